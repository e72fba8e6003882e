#include "editor/analysis/queries/arguments.h"

#include <fmt/format.h>

#include <utility>

namespace earshot {

Result<> require_on_map(const Level& level, Vec2 at) {
    const Cell size = level.tiles.size();
    if (at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y) return {};
    return fail("", "", fmt::format("{:g},{:g} is outside the map", at.x, at.y),
                fmt::format("Give an x from 0 to below {} and a y from 0 to below {}.", size.x, size.y));
}

Result<> require_enemy(const Level& level, int index) {
    const std::size_t count = level.enemies().size();
    if (index >= 0 && std::cmp_less(index, count)) return {};
    return fail(
        "", "", fmt::format("there is no enemy {}", index),
        count == 0 ? "The level has no enemies." : fmt::format("Give an index from 0 to {}.", count - 1));
}

Result<const WeaponRules*> require_weapon(const Rules& rules, std::string_view name) {
    if (const WeaponRules* weapon = rules.weapon(name)) return weapon;
    std::vector<std::string_view> names;
    names.reserve(rules.weapons.size());
    for (const WeaponRules& weapon : rules.weapons) names.emplace_back(weapon.name);
    return fail("", "", fmt::format("the rules have no weapon named \"{}\"", name),
                fmt::format("Use one of {}.", fmt::join(names, ", ")));
}

}  // namespace earshot
