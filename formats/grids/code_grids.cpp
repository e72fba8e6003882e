// Finds grids in source code. It knows no language, only what C, JavaScript, Python, Lua and their kin share.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/grids/text_grid.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

struct CodeToken {
    enum class Kind : std::uint8_t { End, Word, Quoted, Open, Close, Comma, Assign, Other };

    Kind kind = Kind::End;
    std::string_view text;  ///< Without its quotes.
    int line = 0;
};

constexpr bool is_word_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
}

/// NumPy prints them with no commas between.
bool is_number(const CodeToken& token) {
    return token.kind == CodeToken::Kind::Word && token.text.front() <= '9';
}

class CodeScanner {
public:
    explicit CodeScanner(std::string_view text) : rest_(text), line_end_(text.contains('\n') ? '\n' : '\r') {}

    CodeToken next() {
        skip_spaces_and_comments();
        if (rest_.empty()) return {};
        const char first = rest_.front();
        if (first == '"' || first == '\'') return quoted();
        if (is_word_letter(first) || (first == '-' && rest_.size() > 1 && is_word_letter(rest_[1])))
            return token(CodeToken::Kind::Word,
                         std::find_if_not(rest_.begin() + 1, rest_.end(), is_word_letter) - rest_.begin());
        if (std::string_view("[{(").contains(first)) return token(CodeToken::Kind::Open, 1);
        if (std::string_view("]})").contains(first)) return token(CodeToken::Kind::Close, 1);
        if (first == '=' || first == ':') return token(CodeToken::Kind::Assign, 1);
        return token(first == ',' ? CodeToken::Kind::Comma : CodeToken::Kind::Other, 1);
    }

private:
    std::string_view skip(std::size_t count) {
        const std::string_view skipped = rest_.substr(0, count);
        rest_.remove_prefix(skipped.size());
        line_ += static_cast<int>(std::ranges::count(skipped, line_end_));
        return skipped;
    }
    CodeToken token(CodeToken::Kind kind, std::size_t length) { return {kind, skip(length), line_}; }

    void skip_spaces_and_comments() {
        while (true) {
            skip(rest_.find_first_not_of(" \t\r\n\\"));
            if (rest_.starts_with("/*")) {
                skip(rest_.find("*/", 2));
                skip(2);
            } else if (rest_.starts_with("//") || rest_.starts_with('#') || rest_.starts_with("-- ")) {
                skip(rest_.find(line_end_));
            } else {
                return;
            }
        }
    }

    /// A quote that its line does not close takes the rest of that line with it.
    CodeToken quoted() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != rest_.front() && rest_[end] != line_end_)
            end += rest_[end] == '\\' ? 2 : 1;
        if (end >= rest_.size() || rest_[end] == line_end_) return token(CodeToken::Kind::Other, end);
        CodeToken found = token(CodeToken::Kind::Quoted, end + 1);
        found.text = found.text.substr(1, end - 1);
        if (found.text.ends_with("\\n")) found.text.remove_suffix(2);
        return found;
    }

    std::string_view rest_;
    char line_end_;
    int line_ = 1;
};

/// The width at which a flat list has walls all round, or else is square. 0 if there is none, or several.
std::size_t width_of_flat_list(const std::vector<std::string_view>& values) {
    const std::size_t count = values.size();
    std::vector<std::size_t> closed;
    std::size_t square = 0;
    for (std::size_t width = kMinGridSide; width * kMinGridSide <= count && width <= kMaxMapSide; ++width) {
        if (count % width != 0) continue;
        if (width * width == count) square = width;
        bool walled = true;
        for (std::size_t i = 0; i < width; ++i)
            walled = walled && values[i] != "0" && values[count - 1 - i] != "0";
        for (std::size_t i = 0; i < count; i += width)
            walled = walled && values[i] != "0" && values[i + width - 1] != "0";
        if (walled) closed.push_back(width);
    }
    // Twice the width joins two rows, and so has walls at its ends as well.
    const bool clear = !closed.empty() && std::ranges::all_of(closed, [&](std::size_t width) {
        return width % closed.front() == 0;
    });
    return clear ? closed.front() : square;
}

/// Such as ["wall", "floor", "wall"], whose strings are cells and not rows.
bool is_word_list(const TextRow& list) {
    return std::ranges::all_of(list.cells, [](std::string_view cell) {
        return std::ranges::all_of(cell, [](char c) { return (c >= 'a' && c <= 'z') || c == '_'; }) &&
               cell.find_first_not_of(cell.substr(0, 1)) != std::string_view::npos;
    });
}

class CodeGridFinder {
public:
    Result<std::vector<TextGrid>> find(std::string_view text) {
        CodeScanner scanner(text);
        for (CodeToken token = scanner.next(); token.kind != CodeToken::Kind::End; token = scanner.next()) {
            read(token);
            if (values_ > kMaxTextCells || grids_.size() > kMaxTextLines) return too_many_cells(token.line);
            last_ = token;
        }
        if (depth_ > 0 && rows_.rows.size() >= kMinGridSide && rows_.last_line + 2 >= last_.line) {
            return fail("", fmt::format("line {}", last_.line), "the array is not closed",
                        "The text may have been cut off.");
        }
        finish_rows();
        finish(strings_);
        std::ranges::stable_sort(grids_, {}, &TextGrid::first_line);
        return std::move(grids_);
    }

private:
    using Kind = CodeToken::Kind;

    void read(const CodeToken& token) {
        const bool is_value = token.kind == Kind::Word || token.kind == Kind::Quoted;
        if (token.kind == Kind::Quoted) read_string(token);
        track_variable_name(token);
        if (token.kind == Kind::Open) {
            ++depth_;
            list_.clear();
            in_list_ = true;
        } else if (token.kind == Kind::Close) {
            close_list();
        } else if (is_value && in_list_ &&
                   (last_.kind == Kind::Open || last_.kind == Kind::Comma ||
                    (is_number(last_) && is_number(token)))) {
            if (list_.empty() || list_.back().line != token.line) list_.push_back({.line = token.line});
            list_.back().cells.push_back(token.text);
            ++values_;
        } else if (token.kind != Kind::Comma) {
            in_list_ = false;
        }
    }

    /// The name is the last word before `=` or `:` that is in no further bracket. In `map: number[][] =`, the
    /// first counts.
    void track_variable_name(const CodeToken& token) {
        if (token.line != last_.line || (token.text == ";" && depth_ <= name_depth_)) {
            name_depth_ = depth_;
            has_type_ = false;
        }
        if (token.kind == Kind::Word && depth_ <= name_depth_) word_ = token.text;
        if (token.kind != Kind::Assign || (has_type_ && token.text == "=")) return;
        name_ = last_.kind == Kind::Word || last_.kind == Kind::Quoted ? last_.text : word_;
        has_type_ = token.text == ":";
    }

    void finish(TextGrid& run) {
        if (run.rows.size() >= kMinGridSide && run.width() >= kMinGridSide) grids_.push_back(std::move(run));
        run = {};
    }

    /// A long list that stands alone may be a whole map on one line.
    void finish_rows() {
        constexpr std::size_t kMinLoneList = 16;
        if (rows_.rows.size() == 1 && rows_.width() >= kMinLoneList) {
            if (const std::size_t width = width_of_flat_list(rows_.rows.front().cells))
                cut_into_rows(rows_, width);
        }
        finish(rows_);
    }

    void add_row(TextGrid& run, TextRow row, int last_line) {
        if (run.rows.empty()) {
            run.name = one_line(as_utf8(name_.substr(0, kMaxNameBytes)));
            run.first_line = row.line;
        }
        run.last_line = last_line;
        run.rows.push_back(std::move(row));
    }

    /// Rows of letters are strings on lines of their own, or one after another in a list.
    void read_string(const CodeToken& token) {
        const bool follows =
            token.line <= strings_.last_line + 2 && depth_ == strings_depth_ &&
            (strings_.name == name_ || last_.kind == Kind::Comma || last_.kind == Kind::Quoted);
        const bool in_table = depth_ == 0 && token.line == strings_.last_line;
        if (!follows || in_table || token.text.size() < kMinGridSide) finish(strings_);
        if (in_table || token.text.size() < kMinGridSide) {
            table_line_ = token.line;
            return;
        }
        if (depth_ == 0 && token.line == table_line_) return;
        strings_depth_ = depth_;
        add_row(strings_, row_of_letters({token.text, token.line}), token.line);
        values_ += strings_.rows.back().cells.size();
    }

    void close_list() {
        depth_ = std::max(depth_ - 1, 0);
        const bool holds_values = std::exchange(in_list_, false);
        // A bracket round one row only is a call that adds it.
        if (depth_ < rows_depth_ && std::exchange(rows_in_list_, 0) > 1) finish_rows();
        if (!holds_values || list_.empty()) return;

        TextRow whole{.line = list_.front().line};
        for (const TextRow& part : list_)
            whole.cells.insert(whole.cells.end(), part.cells.begin(), part.cells.end());
        if (whole.cells.size() < kMinGridSide) return;
        const bool of_strings =
            strings_.last_line >= whole.line && strings_.rows.size() >= whole.cells.size();
        if (of_strings && is_word_list(whole)) strings_ = {};
        if (of_strings && !is_word_list(whole)) {
            finish(strings_);
        } else if (list_.size() >= kMinGridSide && list_.front().cells.size() >= kMinGridSide) {
            add_flat_list(whole);
        } else {
            add_listed_row(std::move(whole));
        }
    }

    void add_listed_row(TextRow row) {
        const bool same_name = rows_.name == name_ ||
                               (!rows_.rows.empty() && rows_.rows.back().cells.size() == row.cells.size() &&
                                row.line == rows_.last_line + 1);
        if (depth_ != rows_depth_ || !same_name || (rows_in_list_ == 0 && row.line > rows_.last_line + 2))
            finish_rows();
        rows_.separated = true;
        rows_depth_ = depth_;
        ++rows_in_list_;
        add_row(rows_, std::move(row), last_.line);
    }

    /// Its lines are its rows, unless they were only wrapped.
    void add_flat_list(const TextRow& whole) {
        TextGrid grid{.separated = true};
        add_row(grid, whole, last_.line);
        const auto is_even = [&](const TextRow& row) {
            return row.cells.size() == list_.front().cells.size();
        };
        const bool even = std::ranges::all_of(list_, is_even);
        const std::size_t width = width_of_flat_list(whole.cells);
        const bool stays =
            width == 0 ||
            (even && (width == list_.front().cells.size() || width * width == whole.cells.size()));
        if (stays) grid.rows = std::move(list_);
        if (!stays) cut_into_rows(grid, width);
        finish(grid);
    }

    static void cut_into_rows(TextGrid& grid, std::size_t width) {
        const TextRow whole = std::move(grid.rows.front());
        grid.rows.clear();
        for (auto cell = whole.cells.begin(); cell != whole.cells.end();
             cell += static_cast<std::ptrdiff_t>(width))
            grid.rows.push_back({{cell, cell + static_cast<std::ptrdiff_t>(width)}, whole.line});
        grid.assumed.push_back(fmt::format("the list has {} values a row", width));
    }

    static constexpr std::size_t kMaxNameBytes = 60;

    std::vector<TextGrid> grids_;
    std::size_t values_ = 0;
    CodeToken last_;
    int depth_ = 0;

    std::string_view word_;  ///< The last that could be a variable's name.
    int name_depth_ = 0;     ///< Words inside further brackets are sizes.
    bool has_type_ = false;  ///< A colon has followed the name on this line.
    std::string_view name_;  ///< What was last assigned to.

    bool in_list_ = false;       ///< Only values and commas have come since the last opening bracket.
    std::vector<TextRow> list_;  ///< Those values, by line.
    TextGrid rows_;              ///< Such lists, one after another.
    int rows_depth_ = 0;
    std::size_t rows_in_list_ = 0;  ///< How many of them the innermost open bracket holds.
    TextGrid strings_;
    int strings_depth_ = 0;
    int table_line_ = 0;  ///< The last with several strings outside any bracket, as a table's rows have.
};

}  // namespace

Result<std::vector<TextGrid>> grids_in_code(std::string_view text) {
    if (std::ranges::none_of(std::string_view("[{(\"'"), [text](char mark) { return text.contains(mark); }))
        return {};
    return CodeGridFinder().find(without_byte_order_mark(text));
}

}  // namespace earshot
