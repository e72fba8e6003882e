#include "formats/bundle/masks.h"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/model/hit_mask.h"
#include "formats/model/limits.h"

// A mask is its size, then its rows. A row is the columns at which solid and clear swap. Outlines bend
// slowly, so most rows are half a byte for each swap: how far it has moved since the row above.

namespace earshot {
namespace {

constexpr Colour kSilhouette = rgba(128, 128, 128);
/// Half-bytes below this are moves, centred on kNoMove. It announces a row that is spelt out.
constexpr int kFreshRow = 15;
constexpr int kNoMove = 7;

using Swaps = std::vector<int>;

/// Half-bytes, high half first.
class NibbleWriter {
public:
    void put(int nibble) {
        if (half_) {
            bytes.back() = static_cast<char>(bytes.back() | nibble);
        } else {
            bytes.push_back(static_cast<char>(nibble << 4));
        }
        half_ = !half_;
    }
    /// Three bits a nibble, lowest first.
    void number(int value) {
        for (; value >= 8; value >>= 3) put(8 | (value & 7));
        put(value);
    }

    std::string bytes;

private:
    bool half_ = false;
};

class NibbleReader {
public:
    explicit NibbleReader(ByteReader& in) : in_(&in) {}

    int peek() {
        if (left_ == 0) {
            byte_ = in_->byte();
            left_ = 2;
        }
        return left_ == 2 ? byte_ >> 4 : byte_ & 15;
    }
    int get() {
        const int nibble = peek();
        --left_;
        return nibble;
    }
    int number() {
        int value = 0;
        for (int shift = 0; shift < 15; shift += 3) {
            const int nibble = get();
            value |= (nibble & 7) << shift;
            if (nibble < 8) break;
        }
        return value;
    }

private:
    ByteReader* in_;
    int byte_ = 0;
    int left_ = 0;
};

Swaps swaps_in_row(const Picture& picture, int y) {
    Swaps swaps;
    const std::span<const Colour> row = picture.values().subspan(picture.index_of({0, y}), picture.size().x);
    const auto solid = [](Colour colour) { return is_solid(colour); };
    for (auto next = std::ranges::find_if(row, solid); next != row.end();
         next = std::ranges::find_if(next, row.end(), solid)) {
        swaps.push_back(static_cast<int>(next - row.begin()));
        next = std::ranges::find_if_not(next, row.end(), solid);
        swaps.push_back(static_cast<int>(next - row.begin()));
    }
    return swaps;
}

void write_mask_row(NibbleWriter& out, const Swaps& row, const Swaps& above) {
    if (std::ranges::equal(row, above, [](int x, int was) { return std::abs(x - was) <= kNoMove; })) {
        if (row.empty()) out.put(kNoMove);
        for (std::size_t i = 0; i < row.size(); ++i) out.put(row[i] - above[i] + kNoMove);
        return;
    }
    out.put(kFreshRow);
    out.number(static_cast<int>(row.size() / 2));
    int last = 0;
    for (const int x : row) out.number(x - std::exchange(last, x));
}

void read_mask_row(NibbleReader& in, Swaps& row, int width) {
    if (in.peek() != kFreshRow) {
        if (row.empty()) in.get();
        for (int& x : row) x += in.get() - kNoMove;
        return;
    }
    in.get();
    row.resize(2 * static_cast<std::size_t>(std::min(in.number(), width)));
    int last = 0;
    for (int& x : row) x = last += in.number();
}

void write_mask(ByteWriter& out, const Picture& picture) {
    out.integer(picture.size().x);
    out.integer(picture.size().y);
    NibbleWriter nibbles;
    Swaps above;
    for (int y = 0; y < picture.size().y; ++y) {
        Swaps row = swaps_in_row(picture, y);
        write_mask_row(nibbles, row, above);
        above = std::move(row);
    }
    out.raw(nibbles.bytes);
}

SharedPicture read_mask(ByteReader& in, std::size_t& pixels) {
    const Cell size{in.integer(1, kMaxPictureSide), in.integer(1, kMaxPictureSide)};
    pixels += static_cast<std::size_t>(size.x) * size.y;
    if (pixels > kMaxMaskPixels || static_cast<std::size_t>(size.y) > 2 * in.left()) in.refuse();
    if (in.failed()) return nullptr;

    Picture picture(size);
    NibbleReader nibbles(in);
    Swaps row;
    for (int y = 0; y < size.y && !in.failed(); ++y) {
        read_mask_row(nibbles, row, size.x);
        if (!row.empty() && (row.front() < 0 || row.back() > size.x || !std::ranges::is_sorted(row)))
            in.refuse();
        for (std::size_t i = 0; i < row.size() && !in.failed(); i += 2)
            std::ranges::fill(picture.values().subspan(picture.index_of({row[i], y}), row[i + 1] - row[i]),
                              kSilhouette);
    }
    return std::make_shared<const Picture>(std::move(picture));
}

bool shows_figure(std::string_view clip, const std::set<std::string>& figures) {
    if (clip.size() > 2 && clip[clip.size() - 2] == '@') clip.remove_suffix(2);
    return std::ranges::any_of(kFigureClipEndings, [&](std::string_view ending) {
        return clip.ends_with(ending) &&
               figures.contains(std::string(clip.substr(0, clip.size() - ending.size())));
    });
}

}  // namespace

bool write_masks(ByteWriter& out, const AssetPack& pack, const std::set<std::string>& figures) {
    const auto wanted = [&](const auto& clip) { return shows_figure(clip.first, figures); };
    out.varint(std::ranges::count_if(pack.clips, wanted));
    // A frame is the number of its mask, which follows where that number first comes up.
    std::map<const Picture*, std::size_t> numbers;
    std::size_t pixels = 0;
    for (const auto& clip : pack.clips) {
        if (!wanted(clip)) continue;
        out.text(clip.first);
        out.varint(clip.second.size());
        for (const SharedPicture& frame : clip.second) {
            const auto [known, is_new] = numbers.try_emplace(frame.get(), numbers.size());
            out.varint(known->second);
            if (!is_new) continue;
            pixels += frame->values().size();
            if (pixels > kMaxMaskPixels) return false;
            write_mask(out, *frame);
        }
    }
    return true;
}

AssetPack read_masks(ByteReader& in) {
    constexpr std::size_t kMaxClips = 50'000;
    constexpr std::size_t kMaxFrames = 200'000;
    AssetPack pack;
    std::vector<SharedPicture> masks;
    std::size_t pixels = 0;
    std::size_t frames = 0;
    for (std::size_t clips = in.count(kMaxClips); clips > 0 && !in.failed(); --clips) {
        const std::string name(in.text());
        Clip clip(in.count(kMaxFrames - frames));
        frames += clip.size();
        if (clip.empty()) in.refuse();
        for (SharedPicture& frame : clip) {
            const auto number = static_cast<std::size_t>(in.varint(masks.size()));
            if (number == masks.size()) masks.push_back(read_mask(in, pixels));
            frame = masks[number];
        }
        pack.clips[name] = std::move(clip);
    }
    return pack;
}

}  // namespace earshot
