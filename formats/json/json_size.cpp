#include "formats/json/json_size.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

/// In bytes. Whatever a shorter text holds, its tree is quick to build and small.
constexpr std::size_t kShortestSurveyed = std::size_t{1} << 19U;
constexpr std::size_t kLongestListPath = 2;

class JsonSurvey {
public:
    JsonSurvey(std::string_view text, std::span<const JsonListLimit> lists)
        : text_(text), lists_(lists), items_(lists.size()) {}

    /// The cause of the first fault; empty if there is none.
    std::string run() {
        for (; at_ < text_.size() && cause_.empty(); ++at_) {
            switch (text_[at_]) {
            case ' ':
            case '\t':
            case '\r':
            case '\n':
            case ':': break;
            case '/': skip_past(text_.substr(at_).starts_with("/*") ? "*/" : "\n"); break;
            case ',': item_due_ = true; break;
            case '"': pass_string(); break;
            case '[':
            case '{': open(); break;
            case ']':
            case '}': close(); break;
            default: count_item();
            }
        }
        return cause_;
    }

    std::size_t line() const { return std::ranges::count(text_.substr(0, at_), '\n') + 1; }

private:
    struct Container {
        std::string_view key;
        const JsonListLimit* limit = nullptr;
    };

    const JsonListLimit* limit() const { return open_.empty() ? nullptr : open_.back().limit; }

    void skip_past(std::string_view end) {
        at_ = std::min(text_.find(end, at_ + 2), text_.size()) + end.size() - 1;
    }

    void count_item() {
        if (!std::exchange(item_due_, false)) return;
        if (++values_ > kMaxJsonValues) cause_ = too_many_json_values(kMaxJsonValues);
        if (limit() != nullptr && ++items_[limit() - lists_.data()] > limit()->most_items)
            cause_ = limit()->cause;
    }

    void pass_string() {
        count_item();
        const std::size_t start = ++at_;
        const std::string_view to_quote = text_.substr(start, text_.find('"', start) - start);
        const bool has_escapes = to_quote.contains('\\');
        if (!has_escapes) at_ += to_quote.size();
        while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
        last_string_ = text_.substr(start, at_ - start);
        if (limit() == nullptr || limit()->longest_text == 0) return;
        // An escape takes up to six bytes for one.
        const auto escapes =
            static_cast<std::size_t>(has_escapes ? std::ranges::count(last_string_, '\\') : 0);
        if (trimmed(last_string_).size() > limit()->longest_text + 6 * escapes) cause_ = limit()->cause;
    }

    void open() {
        const bool in_list = item_due_;
        count_item();
        if (open_.size() == kMaxJsonDepth) cause_ = json_too_deep();
        open_.push_back({in_list ? std::string_view() : last_string_});
        item_due_ = true;
        if (text_[at_] != '[' || in_list || open_.size() < 2 || open_.size() > kLongestListPath + 1) return;
        const std::string path = open_.size() == 2 ? std::string(last_string_)
                                                   : fmt::format("{:.64}.{:.64}", open_[1].key, last_string_);
        for (const JsonListLimit& list : lists_) {
            if (std::ranges::count(list.paths, path) > 0) open_.back().limit = &list;
        }
    }

    void close() {
        item_due_ = false;
        if (!open_.empty()) open_.pop_back();
        if (open_.empty()) at_ = text_.size();
    }

    std::string_view text_;
    std::span<const JsonListLimit> lists_;
    std::vector<std::size_t> items_;  ///< So far, under each limit.
    std::size_t at_ = 0;
    std::size_t values_ = 0;
    bool item_due_ = true;  ///< Whether the next thing met begins an item or a member.
    std::string_view last_string_;
    std::vector<Container> open_;
    std::string cause_;
};

}  // namespace

std::string too_many_json_values(std::size_t most) {
    return fmt::format("more than the limit of {} JSON values", most);
}

std::string json_too_deep() {
    return fmt::format("nested deeper than the limit of {}", kMaxJsonDepth);
}

Result<> check_json_size(std::string_view text, const std::string& file,
                         std::span<const JsonListLimit> lists) {
    text = without_byte_order_mark(text);
    if (text.size() < kShortestSurveyed || trimmed(text).substr(0, 1).find_first_of("{[/") != 0 ||
        is_utf16(text))
        return {};
    JsonSurvey survey(text, lists);
    std::string cause = survey.run();
    if (cause.empty()) return {};
    return fail(file, fmt::format("line {}", survey.line()), std::move(cause));
}

}  // namespace earshot
