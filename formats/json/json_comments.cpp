#include "formats/json/json_comments.h"

#include "formats/json/line_counter.h"
#include "formats/model/limits.h"
#include "formats/model/text.h"

namespace earshot {

std::size_t end_of_json_string(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

std::size_t end_of_json_comment(std::string_view text, std::size_t slash) {
    return text[slash + 1] == '*' ? text.find("*/", slash + 2) + 2
                                  : std::min(text.find_first_of("\r\n", slash), text.size());
}

std::vector<JsonComment> find_json_comments(std::string_view text) {
    std::vector<JsonComment> comments;
    if (!text.contains('/')) return comments;
    // The parser takes a zero byte for the end.
    text = text.substr(0, text.find('\0'));
    LineCounter lines(text);
    const auto line_at = [&](std::size_t offset) {
        return lines.line_at(static_cast<std::ptrdiff_t>(offset));
    };
    int last_json_line = 0;
    std::size_t placed = 0;  // How many comments have their subject.
    std::size_t at = text.size() - without_byte_order_mark(text).size();
    while (at < text.size() && comments.size() <= kMaxJsonValues) {
        if (text[at] == '/') {
            const std::size_t end = end_of_json_comment(text, at);
            comments.push_back({std::string(text.substr(at, end - at)), at, line_at(at), last_json_line});
            if (comments.back().line == last_json_line) placed = comments.size();
            at = end;
        } else if (text[at] > ' ') {
            last_json_line = line_at(at);
            while (placed < comments.size()) comments[placed++].subject_line = last_json_line;
            at = text[at] == '"' ? end_of_json_string(text, at) : at + 1;
        } else {
            ++at;
        }
    }
    return comments;
}

std::string comment_body(const JsonComment& comment) {
    std::string_view rest = comment.text;
    const bool block = rest.starts_with("/*");
    rest = rest.substr(2, rest.size() - (block ? 4 : 2));
    std::string body;
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        body.append(trimmed(line)).append("\n");
    }
    return as_utf8(trimmed(body));
}

std::string without_comments(std::string_view text, const std::vector<JsonComment>& comments) {
    std::string kept;
    std::size_t at = 0;
    for (const JsonComment& comment : comments) {
        kept += text.substr(at, comment.offset - at);
        at = comment.offset + comment.text.size();
        const std::size_t line_end = text.substr(at).starts_with("\r\n") ? at + 1 : at;
        if (line_end < text.size() && text[line_end] != '\n') continue;
        kept.erase(kept.find_last_not_of(" \t") + 1);
        if (kept.empty() || kept.ends_with('\n')) at = std::min(line_end + 1, text.size());
    }
    return kept.append(text.substr(at));
}

std::optional<Error> comment_remark(const JsonFile& json, const std::string& file) {
    if (json.comments.empty()) return std::nullopt;
    return Error{file, "line " + std::to_string(json.comments.front().line),
                 "the game refuses comments in JSON"};
}

}  // namespace earshot
