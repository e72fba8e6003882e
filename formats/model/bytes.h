#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

// The fields of Earshot's binary formats. Bytes are held in strings, as `read_file` gives them.

namespace earshot {

class ByteWriter {
public:
    /// Little-endian.
    template <std::unsigned_integral T>
    void fixed(T value) {
        for (std::size_t i = 0; i < sizeof(T); ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
    }
    void byte(int value) { fixed(static_cast<std::uint8_t>(value)); }
    void flag(bool value) { byte(value ? 1 : 0); }
    /// Seven bits a byte, lowest first.
    void varint(std::uint64_t value) {
        for (; value >= 0x80U; value >>= 7U) fixed(static_cast<std::uint8_t>(value | 0x80U));
        fixed(static_cast<std::uint8_t>(value));
    }
    /// Short for values near zero, of either sign.
    void integer(std::int64_t value) {
        const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
        varint(value < 0 ? ~doubled : doubled);
    }
    /// Every bit of it.
    void real(double value) { fixed(std::bit_cast<std::uint64_t>(value)); }
    void raw(std::string_view value) { bytes.append(value); }
    /// Its length, then its bytes.
    void text(std::string_view value) {
        varint(value.size());
        raw(value);
    }

    std::string bytes;
};

/// Reading past the end, or a value out of range, marks the reader as failed and gives a harmless value from
/// then on. A decoder runs straight through and checks once at its end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <std::unsigned_integral T>
    T fixed() {
        std::uint64_t value = 0;
        const std::string_view bytes = raw(sizeof(T));
        for (std::size_t i = 0; i < bytes.size(); ++i)
            value |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
        return static_cast<T>(value);
    }
    int byte(int max = UINT8_MAX) { return within<int>(fixed<std::uint8_t>(), 0, max); }
    bool flag() { return byte(1) == 1; }
    std::uint64_t varint(std::uint64_t max = UINT64_MAX) {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto part = fixed<std::uint8_t>();
            value |= std::uint64_t{part & 0x7FU} << shift;
            if (part < 0x80U) return within<std::uint64_t>(value, 0, max);
        }
        refuse();
        return 0;
    }
    int integer(int min, int max) {
        const std::uint64_t value = varint();
        const auto half = static_cast<std::int64_t>(value >> 1U);
        return static_cast<int>(within<std::int64_t>((value & 1U) == 0 ? half : -half - 1, min, max));
    }
    /// Never a NaN.
    double real(double min, double max) {
        return within(std::bit_cast<double>(fixed<std::uint64_t>()), min, max);
    }
    /// The length of a list whose items take a byte or more each, so never more than the bytes left.
    std::size_t count(std::size_t max = SIZE_MAX) {
        const std::uint64_t length = varint(max);
        return static_cast<std::size_t>(within<std::uint64_t>(length, 0, rest_.size()));
    }
    /// A view into the bytes being read.
    std::string_view raw(std::size_t length) {
        if (length > rest_.size()) refuse();
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::string_view text(std::size_t max_length = SIZE_MAX) { return raw(count(max_length)); }

    void refuse() {
        failed_ = true;
        rest_ = {};
    }
    bool failed() const { return failed_; }
    std::size_t left() const { return rest_.size(); }
    /// Whether all was read without a fault, and nothing trails it.
    bool finished() const { return !failed_ && rest_.empty(); }

private:
    template <class T>
    T within(T value, T min, T max) {
        if (value >= min && value <= max) return value;
        refuse();
        return min;
    }

    std::string_view rest_;
    bool failed_ = false;
};

}  // namespace earshot
