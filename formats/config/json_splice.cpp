#include "formats/config/json_splice.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "formats/config/json_changes.h"
#include "formats/config/json_spans.h"
#include "formats/json/json_comments.h"

namespace earshot {
namespace {

/// Of an object that the text lacks altogether, only what is no longer at its default.
Json changed_part(const Json* before, const Json& after) {
    if (before == nullptr || after.kind != Json::Kind::Object) return after;
    Json part = Json::object();
    for (const Json& member : after.items) {
        const Json* old = before->find(member.key);
        if (old == nullptr || !same_json(*old, member)) part.set(member.key, changed_part(old, member));
    }
    return part;
}

/// The comments of one value's text that another's lacks.
std::vector<JsonComment> removed_comments(std::string_view before, std::string_view after) {
    std::vector<JsonComment> lost = find_json_comments(before);
    for (const JsonComment& kept : find_json_comments(after)) {
        const auto found = std::ranges::find(lost, kept.text, &JsonComment::text);
        if (found != lost.end()) lost.erase(found);
    }
    return lost;
}

/// A reader leaves out a list that is empty, which the text may be required to have.
enum class LostLists : std::uint8_t { Emptied, Removed };

class JsonSplicer {
public:
    JsonSplicer(std::string_view text, const JsonSpan& root, LostLists lost_lists)
        : text_(text),
          lost_lists_(lost_lists),
          ascii_only_(std::ranges::none_of(between(root.begin, root.end),
                                           [](char c) { return static_cast<unsigned char>(c) > 127; })) {
        const std::string first = root.items.empty() ? "" : line_start_of(root.items.front());
        indent_ = first.substr(std::min(first.find_first_of(" \t"), first.size()));
    }

    std::string_view between(std::size_t begin, std::size_t end) const {
        return text_.substr(begin, end - begin);
    }

    std::string patched(const JsonSpan& span, const Json& before, const Json& after) const {
        const std::string_view old = between(span.begin, span.end);
        if (same_json(before, after)) return std::string(old);
        const std::string text = rewritten(span, before, after);
        return with_comments(text, removed_comments(old, text), span);
    }

private:
    struct Piece {
        std::string text;
        std::size_t origin = 0;  ///< The item that it was; 0 too for a new one.
    };

    /// Puts the comments last inside a container, or in front of any other value.
    std::string with_comments(std::string text, const std::vector<JsonComment>& comments,
                              const JsonSpan& span) const {
        if (comments.empty()) return text;
        std::string line_start = line_start_of(span);
        if (line_start.empty()) line_start = text_.contains("\r\n") ? "\r\n" : "\n";
        std::string lines;
        for (const JsonComment& comment : comments)
            lines.append(line_start).append(indent_).append(comment.text);
        if (!text.ends_with(']') && !text.ends_with('}')) return lines + line_start + text;
        return text.substr(0, text.find_last_not_of(kJsonSpace, text.size() - 2) + 1) + lines + line_start +
               text.back();
    }

    std::string rewritten(const JsonSpan& span, const Json& before, const Json& after) const {
        const Json& own = *span.value;
        if (own.kind == after.kind && !own.items.empty()) {
            if (own.kind == Json::Kind::Object) return joined(span, members(span, before, after));
            if (own.items.size() == before.items.size()) return joined(span, items(span, before, after));
        }
        const bool stays_whole = own.kind == Json::Kind::Number && after.kind == Json::Kind::Number &&
                                 own.text.find_first_of(".eE") == std::string::npos &&
                                 std::abs(after.number) < 1e15 && after.number == std::floor(after.number);
        if (stays_whole) return std::to_string(static_cast<std::int64_t>(after.number));
        return printed(changed_part(&before, after), line_start_of(span));
    }

    std::string line_start_of(const JsonSpan& span) const { return line_start_in(text_, span); }

    /// On one line if `line_start` is empty or it is a list of plain values.
    std::string printed(const Json& value, const std::string& line_start) const {
        if (line_start.empty() || value.items.empty() ||
            (value.kind == Json::Kind::Array && value.depth() == 1)) {
            std::string line = print_json(value, {.one_line_from = 0, .ascii_only = ascii_only_});
            line.pop_back();
            return line;
        }
        const bool is_object = value.kind == Json::Kind::Object;
        const std::string inner = line_start + indent_;
        std::string out;
        for (const Json& item : value.items) {
            out += out.empty() ? (is_object ? '{' : '[') : ',';
            out += inner;
            out += is_object ? printed_member(item.key, item, inner) : printed(item, inner);
        }
        return out + line_start + (is_object ? '}' : ']');
    }

    std::string printed_member(const std::string& key, const Json& value,
                               const std::string& line_start) const {
        return printed(Json::string(key), "") + ": " + printed(value, line_start);
    }

    std::vector<Piece> items(const JsonSpan& span, const Json& before, const Json& after) const {
        const auto origins = origins_of_items(before, after);
        std::vector<Piece> pieces;
        pieces.reserve(origins.size());
        for (std::size_t i = 0; i < origins.size(); ++i) {
            const std::optional<std::size_t> old = origins[i];
            pieces.push_back({old ? patched(span.items[*old], before.items[*old], after.items[i])
                                  : printed(after.items[i], line_start_of(span.items.front())),
                              old.value_or(0)});
        }
        return pieces;
    }

    std::vector<Piece> members(const JsonSpan& span, const Json& before, const Json& after) const {
        const Json empty_list = Json::array();
        std::vector<const Json*> added;
        for (const Json& member : after.items) {
            const Json* old = before.find(member.key);
            if (span.value->find(member.key) == nullptr && (old == nullptr || !same_json(*old, member)))
                added.push_back(&member);
        }
        std::vector<Piece> pieces;
        for (std::size_t i = 0; i < span.items.size(); ++i) {
            const JsonSpan& member = span.items[i];
            const Json& own = *member.value;
            const Json* old = before.find(own.key);
            const Json* wanted = after.find(own.key);
            if (old != nullptr && wanted == nullptr) {
                const auto renamed = std::ranges::find_if(added, [&](const Json* other) {
                    return before.find(other->key) == nullptr && same_json(*old, *other);
                });
                if (renamed != added.end()) {
                    pieces.push_back({with_key(member, (*renamed)->key), i});
                    added.erase(renamed);
                    continue;
                }
                if (old->kind != Json::Kind::Array || lost_lists_ == LostLists::Removed) continue;
                wanted = &empty_list;
            }
            std::string piece(between(member.start, member.begin));
            // Of repeated keys, the last is the one that was read.
            if (wanted != nullptr && span.value->find(own.key) == &own) {
                piece += patched(member, old ? *old : own, *wanted);
            } else {
                piece += between(member.begin, member.end);
            }
            pieces.push_back({std::move(piece), i});
        }
        for (const Json* member : added) {
            pieces.push_back({printed_member(member->key, changed_part(before.find(member->key), *member),
                                             line_start_of(span.items.back()))});
        }
        return pieces;
    }

    std::string with_key(const JsonSpan& member, const std::string& key) const {
        return printed(Json::string(key), "").append(between(member.key_end, member.end));
    }

    /// Between the container's own brackets. A piece keeps the separator that it had before it.
    std::string joined(const JsonSpan& span, const std::vector<Piece>& pieces) const {
        if (pieces.empty()) return {text_[span.begin], text_[span.end - 1]};
        const std::vector<JsonSpan>& old = span.items;
        const std::string defaults = separator_in(text_, span);
        std::string out(between(span.begin, old.front().start));
        for (const Piece& piece : pieces) {
            if (&piece != pieces.data())
                out +=
                    piece.origin > 0 ? between(old[piece.origin - 1].end, old[piece.origin].start) : defaults;
            out += piece.text;
        }
        return out.append(between(old.back().end, span.end));
    }

    std::string_view text_;
    LostLists lost_lists_;
    bool ascii_only_;
    std::string indent_;  ///< One step.
};

std::string spliced_json_text(std::string_view text, const Json& own, const Json& before, const Json& after,
                              LostLists lost_lists) {
    const JsonSpan root = find_json_spans(text, own);
    std::string spliced(text.substr(0, root.begin));
    spliced += JsonSplicer(text, root, lost_lists).patched(root, before, after);
    spliced += text.substr(root.end);
    return spliced;
}

}  // namespace

Result<std::string> splice_json(std::string_view text, const Json& before, const Json& after,
                                const std::string& file) {
    const auto json = parse_json(text, file);
    if (!json) return fail(json);
    return spliced_json_text(text, json->root, before, after, LostLists::Emptied);
}

Result<std::string> json_text_with(std::string_view text, const Json& after, const std::string& file) {
    const auto json = parse_json(text, file);
    if (!json) return fail(json);
    return spliced_json_text(text, json->root, json->root, after, LostLists::Removed);
}

}  // namespace earshot
