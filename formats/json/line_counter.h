#pragma once

#include <algorithm>
#include <string_view>

namespace earshot {

/// Turns offsets in a text into line numbers, from 1. It is quick for an offset near the last one.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int line_at(std::ptrdiff_t offset) {
        const auto to = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)));
        const auto [first, last] = std::minmax(at_, to);
        const auto lines = static_cast<int>(std::count(text_.data() + first, text_.data() + last, '\n'));
        line_ += to > at_ ? lines : -lines;
        at_ = to;
        return line_;
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
};

}  // namespace earshot
