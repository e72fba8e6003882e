#include "formats/level_json/comment_notes.h"

#include <algorithm>
#include <map>
#include <optional>

#include "formats/json/json_comments.h"
#include "formats/level_json/level_json.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

/// From the corner of a cell, so that a note does not hide what stands in the middle.
constexpr Vec2 kNoteInCell{0.875, 0.125};

/// Of an entity, a position or a pinned check.
std::optional<Cell> cell_named_by(const Json& value) {
    if (value.kind != Json::Kind::Object) return std::nullopt;
    for (const std::string_view key : {"position", "from"}) {
        if (const Json* inner = value.find(key)) return cell_named_by(*inner);
    }
    const Json* x = value.find("x");
    const Json* y = value.find("y");
    if (!x || !y) return std::nullopt;
    return cell_of({std::clamp<double>(x->number, 0, kMaxMapSide - 1),
                    std::clamp<double>(y->number, 0, kMaxMapSide - 1)});
}

struct CommentSubject {
    Cell cell;
    std::string_view key;  ///< Of the value whose line the comment shares, if it has one.
};

/// `cells` remembers `cell_named_by`, which is slow for an object of many members.
CommentSubject subject_of(const JsonComment& comment, const Json& root,
                          std::map<const Json*, std::optional<Cell>>& cells) {
    std::optional<Cell> cell;
    const Json* value = &root;
    while (value->line < comment.subject_line) {
        const auto after = std::ranges::upper_bound(value->items, comment.subject_line, {}, &Json::line);
        if (after == value->items.begin()) break;
        const auto row = static_cast<int>(after - value->items.begin()) - 1;
        if (!cell && value->key == "grid") cell = Cell{0, row};
        value = &value->items[row];
        if (cell) continue;
        if (!cells.contains(value)) cells[value] = cell_named_by(*value);
        cell = cells[value];
    }
    return {cell.value_or(Cell()), value->line == comment.line ? value->key : std::string_view()};
}

}  // namespace

Result<> add_comments_as_notes(const JsonFile& json, const std::string& file, Level& level) {
    constexpr std::size_t kMaxKeyBytes = 64;
    std::vector<Entity>& notes = level.entities.of(EntityKind::Note);
    std::map<const Json*, std::optional<Cell>> cells;
    std::map<std::pair<int, int>, std::size_t> note_in_cell;
    for (const JsonComment& comment : json.comments) {
        const std::string body = comment_body(comment);
        if (body.empty()) continue;
        const auto [cell, key] = subject_of(comment, json.root, cells);
        const auto [entry, is_new] = note_in_cell.try_emplace({cell.x, cell.y});
        if (is_new) {
            // A full level's last note takes the rest.
            if (level.entities.size() < kMaxEntities)
                level.entities.add(EntityKind::Note, {.at = corner_of(cell) + kNoteInCell});
            if (notes.empty()) return fail(file, "", too_many_entities(), "Comments count as notes.");
            entry->second = notes.size() - 1;
        }
        std::string& text = notes[entry->second].text;
        if (!text.empty()) text += '\n';
        if (!key.empty() && key.size() <= kMaxKeyBytes) text.append(key).append(": ");
        text += body;
    }
    return {};
}

}  // namespace earshot
