#include "editor/playtest/suggest/thing_edit.h"

#include <fmt/core.h>

#include <array>

#include "editor/analysis/solver/naming.h"

namespace earshot {
namespace {

/// "a demon", "an ammo box".
std::string one_of_type(const Entity& entity, const Rules& rules) {
    const std::string label = one_short_line(label_of(entity, rules));
    return (label.find_first_of("aeiou") == 0 ? "an " : "a ") + label;
}

std::string edit_text(const ThingEdit& edit, const Rules& rules) {
    const std::string at = coordinates_of(edit.thing().at);
    if (!edit.before) return fmt::format("add {} at {}", one_of_type(edit.thing(), rules), at);
    const std::string name = thing_name(*edit.before, rules, Unnamed::Numbered);
    if (!edit.after) return fmt::format("remove {} at {}", name, at);
    if (edit.kind() == ThingEdit::Kind::Move)
        return fmt::format("move {} from {} to {}", name, coordinates_of(edit.before->at), at);
    return fmt::format("swap {} at {} for {}", name, at, one_of_type(*edit.after, rules));
}

}  // namespace

ThingEdit::Kind ThingEdit::kind() const {
    if (!before) return Kind::Add;
    if (!after) return Kind::Remove;
    return before->type == after->type ? Kind::Move : Kind::Swap;
}

std::string_view name_of(ThingEdit::Kind kind) {
    constexpr std::array<std::string_view, 4> kNames{"add", "remove", "move", "swap"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string describe(const ThingEdit& edit, const Rules& rules, const PlaceNames& places) {
    return edit_text(edit, rules) + places.suffix(edit.thing().at);
}

LevelPatch patch_of(std::span<const ThingEdit> edits) {
    LevelPatch patch;
    for (const ThingEdit& edit : edits) {
        if (edit.after) {
            (edit.before ? patch.changed : patch.added).push_back(*edit.after);
        } else {
            patch.removed.push_back(edit.thing().id);
        }
    }
    return patch;
}

Level with_edits(Level level, std::span<const ThingEdit> edits) {
    apply_patch(patch_of(edits), level);
    return level;
}

}  // namespace earshot
