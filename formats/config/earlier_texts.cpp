#include "formats/config/earlier_texts.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "formats/config/json_changes.h"
#include "formats/config/json_spans.h"
#include "formats/config/json_splice.h"
#include "formats/json/json_comments.h"
#include "formats/json/json_reader.h"

namespace earshot {
namespace {

/// What stands for it in a path: a member's key, or what an item of a list is named or drops.
std::optional<std::string> step_to(const Json& container, const Json& item) {
    if (container.kind == Json::Kind::Object) return item.key;
    for (const char* key : {"name", "pickup"}) {
        if (const Json* name = item.find(key)) return name->text;
    }
    return std::nullopt;
}

/// Of two with one step the last, as that is the one that a reader takes.
std::optional<std::size_t> index_of_step(const Json& container, const std::string& step) {
    for (std::size_t i = container.items.size(); i-- > 0;) {
        if (step_to(container, container.items[i]) == step) return i;
    }
    return std::nullopt;
}

JsonPath path_with(JsonPath path, const std::string& step) {
    path.push_back(step);
    return path;
}

bool lies_under(const JsonPath& path, const JsonPath& outer) {
    return std::ranges::mismatch(outer, path).in1 == outer.end();
}

void collect_texts(std::string_view text, const JsonSpan& span, const Json& known, const JsonPath& path,
                   std::map<JsonPath, EarlierTexts::Entry>& entries) {
    for (const Json& item : known.items) {
        const std::optional<std::string> step = item.items.empty() ? std::nullopt : step_to(known, item);
        const std::optional<std::size_t> index = step ? index_of_step(*span.value, *step) : std::nullopt;
        if (!index) continue;
        const JsonSpan& own = span.items[*index];
        const std::string_view whole = text.substr(own.begin, own.end - own.begin);
        entries[path_with(path, *step)] = {without_comments(whole, find_json_comments(whole)),
                                           line_start_in(text, own), item};
        collect_texts(text, own, item, path_with(path, *step), entries);
    }
}

/// Puts the earlier texts of what is new into a text, and those values into what was read from it.
class TextRestorer {
public:
    TextRestorer(const EarlierTexts& earlier, std::string_view text) : earlier_(earlier), text_(text) {}

    void restore(const JsonSpan& span, Json& before, const Json& after, const JsonPath& path) {
        const bool is_list = after.kind == Json::Kind::Array;
        if (span.items.empty() || span.value->kind != after.kind ||
            (is_list && span.items.size() != before.items.size()))
            return;
        std::multimap<std::size_t, const Json*> added;
        std::size_t place = 0;
        for (const Json& wanted : after.items) {
            const std::optional<std::string> step = step_to(after, wanted);
            if (!step) continue;
            const std::optional<std::size_t> own = index_of_step(*span.value, *step);
            const std::optional<std::size_t> old = index_of_step(before, *step);
            if (own) place = *own + 1;
            if (old && !before.items[*old].items.empty()) {
                if (own) restore(span.items[*own], before.items[*old], wanted, path_with(path, *step));
            } else if (add_text(span, own, place, wanted, path_with(path, *step))) {
                added.emplace(place, &wanted);
            }
        }
        for (const auto& [index, value] : std::views::reverse(added)) {
            if (is_list) {
                before.items.insert(before.items.begin() + static_cast<std::ptrdiff_t>(index), *value);
            } else {
                before.set(value->key, *value);
            }
        }
    }

    std::string restored_text() const {
        std::string out;
        std::size_t done = 0;
        for (const auto& [range, piece] : pieces_) {
            out.append(text_.substr(done, range.first - done)).append(piece);
            done = range.second;
        }
        return out.append(text_.substr(done));
    }

private:
    /// In place of item `own` of the container, which is then an empty list, or else as a new item at
    /// `place`.
    bool add_text(const JsonSpan& container, std::optional<std::size_t> own, std::size_t place,
                  const Json& wanted, const JsonPath& path) {
        const EarlierTexts::Entry* entry = earlier_.find(path);
        // A list that holds something else by now must not get the unknown keys of what it held.
        if (entry == nullptr || (wanted.kind == Json::Kind::Array && !same_json(entry->known, wanted)))
            return false;
        const JsonSpan& beside = container.items[own.value_or(container.items.size() - 1)];
        std::string piece = moved_to_line(splice_json(entry->text, entry->known, wanted, "").value_or(""),
                                          entry->line_start, line_start_in(text_, beside));
        if (piece.empty()) return false;
        if (own) {
            pieces_.emplace(std::pair(beside.begin, beside.end), std::move(piece));
            return true;
        }
        if (container.value->kind == Json::Kind::Object)
            piece.insert(0, print_json_line(Json::string(wanted.key)) + ": ");
        const std::string separator = separator_in(text_, container);
        const std::size_t at = place == 0 ? container.items.front().start : container.items[place - 1].end;
        pieces_.emplace(std::pair(at, at), place == 0 ? piece + separator : separator + piece);
        return true;
    }

    static std::string moved_to_line(std::string piece, const std::string& from, const std::string& to) {
        if (from.empty() || to.empty()) return piece;
        for (std::size_t at = piece.find(from); at != std::string::npos;
             at = piece.find(from, at + to.size()))
            piece.replace(at, from.size(), to);
        return piece;
    }

    const EarlierTexts& earlier_;
    std::string_view text_;
    /// By the part of the text that each replaces.
    std::multimap<std::pair<std::size_t, std::size_t>, std::string> pieces_;
};

}  // namespace

void EarlierTexts::read(std::string_view text, const Json& known) {
    if (const auto json = parse_json(text, ""))
        collect_texts(text, find_json_spans(text, json->root), known, {}, entries_);
}

EarlierTexts::Entries EarlierTexts::moved(const JsonPath& from, const JsonPath& to) const {
    Entries found;
    for (const auto& [path, entry] : entries_) {
        if (!lies_under(path, from)) continue;
        JsonPath other = to;
        other.insert(other.end(), path.begin() + std::ssize(from), path.end());
        found[other] = entry;
    }
    return found;
}

void EarlierTexts::replace(const JsonPath& path, Entries entries) {
    std::erase_if(entries_, [&](const auto& entry) { return lies_under(entry.first, path); });
    entries_.merge(entries);
}

void EarlierTexts::copy(const JsonPath& from, const JsonPath& to) {
    replace(to, moved(from, to));
}

void EarlierTexts::exchange(const JsonPath& a, const JsonPath& b) {
    Entries back = moved(b, a);
    copy(a, b);
    replace(a, std::move(back));
}

void EarlierTexts::add(const EarlierTexts& other) {
    for (const auto& [path, entry] : other.entries_) entries_[path] = entry;
}

const EarlierTexts::Entry* EarlierTexts::find(const JsonPath& path) const {
    const auto found = entries_.find(path);
    return found == entries_.end() ? nullptr : &found->second;
}

Result<std::string> EarlierTexts::splice(std::string_view text, Json before, const Json& after,
                                         const std::string& file) const {
    if (entries_.empty()) return splice_json(text, before, after, file);
    const auto json = parse_json(text, file);
    if (!json) return fail(json);
    TextRestorer restorer(*this, text);
    restorer.restore(find_json_spans(text, json->root), before, after, {});
    return splice_json(restorer.restored_text(), before, after, file);
}

Json EarlierTexts::to_json() const {
    Json list = Json::array();
    for (const auto& [path, entry] : entries_) {
        Json steps = Json::array();
        std::ranges::transform(path, std::back_inserter(steps.items), Json::string);
        list.items.push_back(Json::object()
                                 .set("path", std::move(steps))
                                 .set("text", Json::string(entry.text))
                                 .set("line_start", Json::string(entry.line_start))
                                 .set("known", entry.known));
    }
    return list;
}

EarlierTexts EarlierTexts::from_json(const std::vector<JsonReader>& items) {
    EarlierTexts texts;
    for (const JsonReader& item : items) {
        JsonPath path;
        for (const JsonReader& step : item.list("path")) path.push_back(step.string());
        if (const Json* known = item["known"].json())
            texts.entries_[path] = {item["text"].string(), item["line_start"].string(), *known};
    }
    return texts;
}

}  // namespace earshot
