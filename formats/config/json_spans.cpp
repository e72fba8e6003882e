#include "formats/config/json_spans.h"

#include <algorithm>

#include "formats/json/json_comments.h"

namespace earshot {
namespace {

/// Walks a text that has been parsed, and so is valid, beside its tree.
struct SpanFinder {
    std::string_view text;
    std::size_t at = 0;

    /// Over spaces, commas, colons, comments and a byte order mark.
    void skip() {
        while (true) {
            at = text.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", at);
            if (text[at] != '/') return;
            at = end_of_json_comment(text, at);
        }
    }
    JsonSpan span_of(const Json& value, bool keyed) {
        skip();
        JsonSpan span{&value, at};
        if (keyed) {
            at = end_of_json_string(text, at);
            span.key_end = at;
            skip();
        }
        span.begin = at;
        if (value.kind == Json::Kind::Array || value.kind == Json::Kind::Object) {
            ++at;
            span.items.reserve(value.items.size());
            for (const Json& item : value.items)
                span.items.push_back(span_of(item, value.kind == Json::Kind::Object));
            skip();
            ++at;
        } else if (value.kind == Json::Kind::String) {
            at = end_of_json_string(text, at);
        } else {
            at = std::min(text.find_first_of(" \t\r\n,]}/", at), text.size());
        }
        span.end = at;
        return span;
    }
};

}  // namespace

JsonSpan find_json_spans(std::string_view text, const Json& root) {
    return SpanFinder{text}.span_of(root, false);
}

std::string line_start_in(std::string_view text, const JsonSpan& span) {
    const std::string_view before = text.substr(0, span.start);
    const std::size_t last = before.find_last_not_of(" \t");
    if (last == std::string_view::npos || !kJsonSpace.contains(before[last])) return {};
    return std::string(before.substr(before.substr(0, last + 1).ends_with("\r\n") ? last - 1 : last));
}

std::string separator_in(std::string_view text, const JsonSpan& container) {
    const JsonSpan& last = container.items.back();
    const std::string line_start = line_start_in(text, last);
    return line_start.empty() && text[last.start - 1] != ',' ? ", " : "," + line_start;
}

}  // namespace earshot
