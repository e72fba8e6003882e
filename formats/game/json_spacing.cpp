#include "formats/game/json_spacing.h"

#include <fmt/core.h>

#include <array>
#include <functional>
#include <map>

#include "formats/json/json_comments.h"
#include "formats/level_json/entity_json.h"

namespace earshot {
namespace {

/// Nobody lays out more by hand.
constexpr std::size_t kMaxSpacedBytes = std::size_t{1} << 20U;
constexpr std::size_t kMaxSpacings = 2000;
/// Stands for the spelling of whole numbers with no ".0".
constexpr std::string_view kWhole = "whole";

/// A number, or the spaces and punctuation between two values.
struct Stretch {
    enum class Role : std::uint8_t { Open, Comma, Colon, Close, Empty, End, Number };

    Role role;
    std::string_view text;
    int depth;          ///< How many containers are open.
    std::string place;  ///< Shared by the items of a list: "enemies[].position open".
    std::string exact;  ///< "enemies[3].position open".
};

class StretchWalker {
public:
    using Visit = std::function<void(const Stretch&)>;
    StretchWalker(std::string_view text, Visit visit) : text_(text), visit_(std::move(visit)) {}

    void walk() {
        at_ = text_.find('{');
        value({}, 0);
        emit(Stretch::Role::End, text_.substr(at_), {}, 0);
    }

private:
    struct ValuePath {
        std::string place;
        std::string exact;
    };

    void emit(Stretch::Role role, std::string_view part, const ValuePath& path, int depth) {
        constexpr std::array kNames{"open", "comma", "colon", "close", "empty", "end", "number"};
        const char* name = kNames[static_cast<std::size_t>(role)];
        visit_({role, part, depth, fmt::format("{} {}", path.place, name),
                fmt::format("{} {}!", path.exact, name)});
    }

    std::string_view read_until(std::size_t end) {
        const std::string_view part = text_.substr(at_, end - at_);
        at_ = end;
        return part;
    }
    std::string_view read_gap() { return read_until(text_.find_first_not_of(" \t\r\n,:", at_)); }
    std::string_view read_string() { return read_until(end_of_json_string(text_, at_)); }

    void value(const ValuePath& path, int depth) {
        if (text_[at_] == '"') {
            read_string();
        } else if (text_[at_] == '{' || text_[at_] == '[') {
            container(path, depth + 1);
        } else if (const auto word = read_until(text_.find_first_of(" \t\r\n,]}", at_)); word[0] <= '9') {
            emit(Stretch::Role::Number, word, path, depth);
        }
    }

    void container(const ValuePath& path, int depth) {
        constexpr std::size_t kMaxKeyShown = 40;
        const bool keyed = text_[at_++] == '{';
        for (int index = 0;; ++index) {
            const std::string_view gap = read_gap();
            if (text_[at_] == '}' || text_[at_] == ']') {
                emit(index == 0 ? Stretch::Role::Empty : Stretch::Role::Close, gap, path, depth);
                ++at_;
                return;
            }
            ValuePath inner{path.place + "[]", fmt::format("{}[{}]", path.exact, index)};
            if (keyed) {
                const std::string_view quoted = read_string();
                std::string key(quoted.substr(1, std::min(quoted.size() - 2, kMaxKeyShown)));
                std::erase_if(key, [](char c) { return c < ' ' || c > '~'; });
                inner = {path.place + '.' + key, path.exact + '.' + key};
            }
            emit(index == 0 ? Stretch::Role::Open : Stretch::Role::Comma, gap, {path.place, inner.exact},
                 depth);
            if (keyed) emit(Stretch::Role::Colon, read_gap(), {path.place, inner.exact}, depth);
            value(inner, depth);
        }
    }

    std::string_view text_;
    Visit visit_;
    std::size_t at_ = 0;
};

std::string printed_gap(const Stretch& gap, int indent) {
    const auto line_start = [indent](int depth) { return '\n' + std::string(depth * indent, ' '); };
    switch (gap.role) {
    case Stretch::Role::Open: return line_start(gap.depth);
    case Stretch::Role::Comma: return ',' + line_start(gap.depth);
    case Stretch::Role::Colon: return ": ";
    case Stretch::Role::Close: return line_start(gap.depth - 1);
    case Stretch::Role::End: return "\n";
    default: return "";
    }
}

std::string without_letters(std::string_view text, std::string_view letters) {
    std::string rest(text);
    std::erase_if(rest, [letters](char c) { return letters.contains(c); });
    return rest;
}

/// Empty for what is not a number.
std::string shortest_spelling(std::string_view number) {
    const auto json = parse_json(number, "");
    const bool plain = json && json->root.kind == Json::Kind::Number && json->comments.empty() &&
                       number.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    return plain ? Json::real(json->root.number).text : "";
}

std::string_view as_whole(std::string_view number) {
    return number.ends_with(".0") && number != "-0.0" ? number.substr(0, number.size() - 2) : number;
}

class SpacingFinder {
public:
    explicit SpacingFinder(int indent) : indent_(indent) {}

    void note(const Stretch& stretch) {
        if (kept_.items.size() >= kMaxSpacings) return;
        const std::string typed = without_letters(stretch.text, "\r");
        std::string expected;
        if (stretch.role == Stretch::Role::Number) {
            expected = shortest_spelling(typed);
            if (as_whole(expected) != expected &&
                usual(stretch, typed == expected ? "" : kWhole, "") == kWhole)
                expected.resize(expected.size() - 2);
        } else {
            expected = usual(stretch, typed, printed_gap(stretch, indent_));
        }
        if (typed != expected) kept_.set(stretch.exact, Json::string(typed));
    }

    std::string text() const { return print_json_line(kept_); }

private:
    /// The first at a place sets what is usual there.
    const std::string& usual(const Stretch& stretch, std::string_view typed, std::string_view printed) {
        const auto [known, is_new] = usual_.try_emplace(stretch.place, typed);
        if (is_new && typed != printed) kept_.set(stretch.place, Json::string(typed));
        return known->second;
    }

    int indent_;
    std::map<std::string, std::string> usual_;
    Json kept_ = Json::object();
};

/// Whether a line both opens a container and has something of it.
bool has_one_line_values(std::string_view text) {
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            quoted = !quoted;
        } else if (!quoted && (text[at] == '{' || text[at] == '[') &&
                   !std::string_view("\r\n]}").contains(text[text.find_first_not_of(" \t", at + 1)])) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string spacing_of(std::string_view text, int indent) {
    if (text.size() > kMaxSpacedBytes || indent == 0 || !has_one_line_values(text)) return {};
    SpacingFinder finder(indent);
    StretchWalker(text, [&](const Stretch& stretch) { finder.note(stretch); }).walk();
    return finder.text();
}

std::string with_spacing(std::string printed, const std::string& spacing) {
    constexpr std::size_t kMaxGap = 200;
    if (spacing.empty() || printed.size() > 4 * kMaxSpacedBytes) return printed;
    std::map<std::string, std::string> kept;
    Json object = foreign_object(spacing);
    for (Json& member : object.items) {
        if (member.text.size() <= kMaxGap) kept[member.key] = std::move(member.text);
    }
    const auto respelled = [&](const Stretch& stretch) -> std::string_view {
        const auto exact = kept.find(stretch.exact);
        const auto usual = kept.find(stretch.place);
        if (stretch.role == Stretch::Role::Number) {
            if (exact != kept.end() && shortest_spelling(exact->second) == shortest_spelling(stretch.text))
                return exact->second;
            return usual != kept.end() ? as_whole(stretch.text) : stretch.text;
        }
        const auto found = exact != kept.end() ? exact : usual;
        const bool fits = found != kept.end() &&
                          without_letters(found->second, " \t\n") == without_letters(stretch.text, " \t\n");
        return fits ? std::string_view(found->second) : stretch.text;
    };
    std::string spaced;
    const char* copied = printed.data();
    StretchWalker(printed, [&](const Stretch& stretch) {
        spaced.append(copied, stretch.text.begin()).append(respelled(stretch));
        copied = stretch.text.end();
    }).walk();
    // A layout with no one-line values is not kept on reading, so the next save would change it again.
    return has_one_line_values(spaced) ? spaced : printed;
}

}  // namespace earshot
