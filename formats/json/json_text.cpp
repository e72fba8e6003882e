// JSON text to a tree and back. The only file that includes nlohmann/json, which is slow to compile.

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "formats/json/json_bulk.h"
#include "formats/json/json_comments.h"
#include "formats/json/line_counter.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kTypicalMembers = 3;

/// A pointer into the text that tells the tree builder how far the parser has read, and that it can move on.
struct ReadingHead {
    // NOLINTBEGIN(readability-identifier-naming): names that the standard library looks for
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** at;
    const char** last_read;
    const char* end;
    std::size_t* skipped;

    reference operator*() const { return **at; }
    ReadingHead& operator++() {
        *last_read = (*at)++;
        if (**last_read == '\n' || **last_read == '\r' || **last_read == '\t') skip_blanks();
        return *this;
    }
    bool operator==(const ReadingHead& other) const { return *at == *other.at; }

    /// All but the last of a run. The parser would keep them, and spell each out for its error message. No
    /// string holds a bare tab or line end, but a comment may have a tab before the line end that closes it.
    void skip_blanks() const {
        const auto is_blank = [in_line = **last_read == '\t'](char c) {
            return c == ' ' || c == '\t' || (!in_line && (c == '\n' || c == '\r'));
        };
        const std::ptrdiff_t count =
            std::max<std::ptrdiff_t>(std::find_if_not(*at, end, is_blank) - *at - 1, 0);
        *at += count;
        *skipped += count;
    }
};

/// Whether it stands between quotes just as it is.
bool is_plain_text(std::string_view text) {
    const auto is_special = [](char c) {
        return static_cast<unsigned char>(static_cast<int>(static_cast<unsigned char>(c - ' ') > '~' - ' ') |
                                          static_cast<int>(c == '"') | static_cast<int>(c == '\\'));
    };
    // Blocks of a fixed size, with no branch inside, become vector instructions.
    constexpr std::size_t kBlock = 32;
    unsigned char found = 0;
    for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
        for (std::size_t i = 0; i < kBlock; ++i) found |= is_special(text[i]);
    }
    for (const char c : text) found |= is_special(c);
    return found == 0;
}

/// Receives the parser's events.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, const std::string& file, const JsonBulk& bulk,
                const JsonListLimit& limit)
        : text_(text),
          file_(file),
          bulk_(bulk),
          limit_(limit),
          next_(text.data()),
          last_read_(text.data()),
          lines_(text) {}

    Result<Json> parse() {
        const char* text_end = text_.data() + text_.size();
        const ReadingHead begin{&next_, &last_read_, text_end, &skipped_};
        const ReadingHead end{&text_end, &last_read_, text_end, &skipped_};
        nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, true,
                                  /*ignore_comments=*/true);
        if (error_) return std::unexpected(*error_);
        return std::move(root_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(Json::boolean(value)); }
    bool number_integer(std::int64_t value) { return add(Json::integer(value)); }
    bool number_unsigned(std::uint64_t value) {
        return number_float(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(double value, const std::string& spelling) {
        return add({.kind = Json::Kind::Number, .number = value, .text = spelling});
    }
    bool string(const std::string& value) { return add(Json::string(value)); }
    static bool binary(const nlohmann::json::binary_t&) { return false; }
    bool key(const std::string& name) {
        // Few objects have fewer members, and growing from one costs two more allocations.
        if (open_.back()->items.empty()) open_.back()->items.reserve(kTypicalMembers);
        key_ = name;
        if (name.empty() || name != bulk_.numbers_key) return true;
        // The parser would hold three copies of it.
        const std::string_view rest(next_, text_.data() + text_.size());
        const std::size_t value = std::min(rest.find_first_not_of(": \r\n\t"), rest.size());
        if (!rest.substr(value).starts_with('"') ||
            std::min(rest.find('"', value + 1), rest.size()) - value <= bulk_.max_packed_bytes)
            return true;
        return stop(
            fmt::format("\"{}\" is longer than the limit of {} MB", name, bulk_.max_packed_bytes >> 20U));
    }
    bool start_object(std::size_t) { return open(Json::object()); }
    bool start_array(std::size_t) {
        Json list = Json::array();
        if (!key_.empty() && key_ == bulk_.numbers_key) list.text = skip_plain_numbers();
        return open(std::move(list));
    }
    bool end_object() {
        Json& object = *open_.back();
        close();
        const bool in_bulk = bulk_.on_object && !open_.empty() && open_.back()->kind == Json::Kind::Array &&
                             open_.back()->key == bulk_.objects_key;
        if (!in_bulk) return true;
        count_ -= values_inside(object);
        if (auto taken = bulk_.on_object(object); !taken) error_ = std::move(taken.error());
        return !error_;
    }
    bool end_array() { return close(); }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& exception) {
        if (trimmed(text_).empty()) return stop("the file is empty");
        if (is_utf16(text_)) {
            return stop("the file is UTF-16", "Save it as UTF-8.");
        }
        if (position + skipped_ > text_.size())
            return stop("the JSON ends unexpectedly", "The file may have been cut off.");
        const std::string_view before = text_.substr(0, last_read_ - text_.data());
        const std::size_t previous = before.find_last_not_of(" \t\r\n");
        if ((*last_read_ == ']' || *last_read_ == '}') && previous != std::string_view::npos &&
            before[previous] == ',') {
            last_read_ = &before[previous];
            return stop("invalid JSON: a comma follows the last item", "Remove the comma.");
        }
        std::string_view reason = exception.what();
        reason = reason.substr(0, reason.find("; last read"));
        const std::size_t dash = reason.find(" - ");
        reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
        if (reason.contains("UTF-8")) return stop("the text is not UTF-8", "Save the file as UTF-8.");
        if (reason == "invalid literal") return stop_at_stray_word();
        return stop(fmt::format("invalid JSON: {:.200}", reason));
    }

private:
    bool stop_at_stray_word() {
        constexpr std::string_view kWordEnds = " \t\r\n,:[]{}";
        const std::size_t at = last_read_ - text_.data();
        std::string_view word = text_.substr(at == 0 ? 0 : text_.find_last_of(kWordEnds, at - 1) + 1, 40);
        word = word.substr(0, word.find_first_of(kWordEnds));
        if (word.starts_with("<<<<<<<"))
            return stop("there are merge conflict markers here", "Keep one side, and remove the markers.");
        const bool ascii = std::ranges::all_of(word, [](char c) { return c > ' ' && c <= '~'; });
        return stop(fmt::format("invalid JSON: {} is not a value", ascii ? word : "a letter outside quotes"),
                    "Text and keys go in straight double quotes.");
    }

    static std::size_t values_inside(const Json& value) {
        std::size_t count = value.items.size();
        for (const Json& item : value.items) count += values_inside(item);
        return count;
    }

    /// Just after a bracket. Moves on to the closing one if there are only digits and commas on the way.
    std::string_view skip_plain_numbers() {
        const char* text_end = text_.data() + text_.size();
        const char* end = std::find_if_not(next_, text_end, [](char c) {
            return (c >= '0' && c <= '9') || c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
        });
        const std::string_view numbers(next_, end);
        if (end == text_end || *end != ']' || trimmed(numbers).ends_with(',')) return {};
        skipped_ += numbers.size();
        next_ = end;
        return numbers;
    }

    int line() { return lines_.line_at(last_read_ - text_.data()); }

    bool stop(std::string cause, std::string advice = {}) {
        error_ = Error{file_, fmt::format("line {}", line()), std::move(cause), std::move(advice)};
        return false;
    }

    bool add(Json&& value) {
        if (++count_ > bulk_.max_values)
            return stop(fmt::format("more than the limit of {} JSON values", bulk_.max_values));
        if (!open_.empty() && open_.back() == limited_list_ && ++limited_items_ > limit_.max_items)
            return stop(limit_.cause);
        value.line = line();
        Json& added =
            open_.empty() ? root_ = std::move(value) : open_.back()->items.emplace_back(std::move(value));
        added.key = std::move(key_);
        key_.clear();
        return true;
    }

    bool open(Json&& container) {
        if (open_.size() == kMaxJsonDepth)
            return stop(fmt::format("nested deeper than the limit of {}", kMaxJsonDepth));
        if (!add(std::move(container))) return false;
        open_.push_back(open_.empty() ? &root_ : &open_.back()->items.back());
        if (is_limited_list()) limited_list_ = open_.back();
        return true;
    }

    bool is_limited_list() const {
        if (open_.back()->kind != Json::Kind::Array || open_.size() < 2 || open_.size() > 3) return false;
        const std::string path =
            open_.size() == 2 ? open_[1]->key : fmt::format("{:.64}.{:.64}", open_[1]->key, open_[2]->key);
        return std::ranges::count(limit_.paths, path) > 0;
    }

    bool close() {
        Json& closed = *open_.back();
        if (&closed == limited_list_) limited_list_ = nullptr;
        // Unused room in a million objects would double the memory that a file can take. Without exceptions,
        // shrink_to_fit does nothing.
        if (closed.items.size() == 1 && closed.items.capacity() > 1)
            closed.items = {std::make_move_iterator(closed.items.begin()),
                            std::make_move_iterator(closed.items.end())};
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const std::string& file_;
    const JsonBulk& bulk_;
    const JsonListLimit& limit_;
    const char* next_;
    std::size_t skipped_ = 0;
    const char* last_read_;
    LineCounter lines_;
    std::size_t count_ = 0;
    const Json* limited_list_ = nullptr;  ///< The open list that `limit_` names, if any.
    std::size_t limited_items_ = 0;
    Json root_;
    std::vector<Json*> open_;
    std::string key_;
    std::optional<Error> error_;
};

void print_string(std::string& out, const std::string& text, bool ascii_only) {
    if (is_plain_text(text)) {
        out += '"';
        out += text;
        out += '"';
    } else {
        out += nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
    }
}

void print_value(std::string& out, const Json& value, const JsonLayout& layout, int depth);

void print_container(std::string& out, const Json& value, const JsonLayout& layout, int depth) {
    const bool object = value.kind == Json::Kind::Object;
    if (object && depth >= layout.one_line_objects_from) depth = layout.one_line_from;
    const bool one_line = depth >= layout.one_line_from || value.items.empty();
    const auto new_line = [&](int level) { out.append(1, '\n').append(level * layout.indent, ' '); };
    out += object ? '{' : '[';
    for (const Json& item : value.items) {
        if (&item != value.items.data()) out += one_line ? ", " : ",";
        if (!one_line) new_line(depth + 1);
        if (object) {
            print_string(out, item.key, layout.ascii_only);
            out += ": ";
        }
        print_value(out, item, layout, depth + 1);
    }
    if (!one_line) new_line(depth);
    out += object ? '}' : ']';
}

void print_value(std::string& out, const Json& value, const JsonLayout& layout, int depth) {
    switch (value.kind) {
    case Json::Kind::Null: out += "null"; break;
    case Json::Kind::Bool: out += value.number != 0 ? "true" : "false"; break;
    case Json::Kind::Number: out += value.text; break;
    case Json::Kind::String: print_string(out, value.text, layout.ascii_only); break;
    case Json::Kind::Array:
    case Json::Kind::Object: print_container(out, value, layout, depth); break;
    }
}

}  // namespace

Result<Json> parse_bulk_json(std::string_view text, const std::string& file, const JsonBulk& bulk) {
    return TreeBuilder(text, file, bulk, {}).parse();
}

Result<JsonFile> parse_json(std::string_view text, const std::string& file, const JsonListLimit& limit) {
    auto root = TreeBuilder(text, file, {}, limit).parse();
    if (!root) return fail(root);
    std::vector<JsonComment> comments = find_json_comments(text);
    // The parser would end the comment there, and take the rest of its line for JSON.
    if (!comments.empty() && comments.back().offset + comments.back().text.size() == text.find('\0'))
        return fail(file, fmt::format("line {}", comments.back().line), "a comment holds a zero byte");
    if (comments.size() > kMaxJsonValues) {
        return fail(file, fmt::format("line {}", comments.back().line),
                    fmt::format("more than the limit of {} comments", kMaxJsonValues));
    }
    return JsonFile{std::move(*root), std::move(comments)};
}

std::string print_json(const Json& value, const JsonLayout& layout) {
    std::string out;
    print_value(out, value, layout, 0);
    out += '\n';
    return out;
}

std::string print_json_line(const Json& value) {
    std::string out;
    print_value(out, value, {.one_line_from = 0}, 0);
    return out;
}

}  // namespace earshot
