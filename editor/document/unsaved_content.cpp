#include "editor/document/unsaved_content.h"

#include <algorithm>
#include <ranges>

#include "formats/level_json/entity_json.h"
#include "formats/native/fragment_text.h"

namespace earshot {
namespace {

void rename_in_rules(const TypeRename& rename, Rules& rules) {
    rename.apply(TypeKind::Enemy, rules.player.figure_clips);
    for (EnemyRules& enemy : rules.enemies) {
        rename.apply(TypeKind::Enemy, enemy.name);
        for (Drop& drop : enemy.drops) rename.apply(TypeKind::Pickup, drop.pickup);
    }
    for (WeaponRules& weapon : rules.weapons) rename.apply(TypeKind::Weapon, weapon.name);
    for (std::string& weapon : rules.gun_race) rename.apply(TypeKind::Weapon, weapon);
    for (PickupRules& pickup : rules.pickups) {
        rename.apply(TypeKind::Pickup, pickup.name);
        rename.apply(TypeKind::Weapon, pickup.weapon);
    }
    for (Difficulty& difficulty : rules.difficulties) rename.apply(TypeKind::Difficulty, difficulty.name);
    if (!entity_kind_of(rename.kind)) return;
    for (PropertyDefinition& property : rules.game.properties) {
        for (std::string& word : property.on) rename.apply(rename.kind, word);
        for (std::string& word : property.to) rename.apply(rename.kind, word);
    }
}

void rename_in_fragment(std::span<const TypeRename> renames, std::string& text) {
    const Result<Fragment> before = parse_fragment(text, "");
    if (!before) return;
    Fragment after = *before;
    apply_renames(renames, after);
    if (after != *before) text = print_fragment(after, FragmentLayout::OneLine);
}

void rename_foreign_key(const TypeRename& rename, std::string& foreign) {
    Json object = foreign_object(foreign);
    if (object.find(rename.from) == nullptr) return;
    rename_key(rename, object);
    foreign = print_json_line(object);
}

std::optional<Tile> wall_of_letter(const std::string& letter) {
    return letter.size() == 1 && kAddedWallLetters.contains(letter) ? any_tile_from_letter(letter.front())
                                                                    : std::nullopt;
}

}  // namespace

std::optional<EntityKind> entity_kind_of(TypeKind kind) {
    if (kind == TypeKind::Enemy) return EntityKind::Enemy;
    if (kind == TypeKind::Pickup) return EntityKind::Pickup;
    return kind == TypeKind::Lamp ? std::optional(EntityKind::Lamp) : std::nullopt;
}

bool defines(const Rules& rules, TypeKind kind, const std::string& name) {
    switch (kind) {
    case TypeKind::Enemy: return rules.enemy(name) != nullptr;
    case TypeKind::Weapon: return rules.weapon(name) != nullptr;
    case TypeKind::Pickup: return rules.pickup(name) != nullptr;
    case TypeKind::Difficulty: return rules.difficulty(name) != nullptr;
    default: return false;
    }
}

TypeRenames inverse_of(std::span<const TypeRename> renames) {
    TypeRenames inverse;
    for (const TypeRename& rename : std::views::reverse(renames)) inverse.push_back(rename.inverse());
    return inverse;
}

TypeRenames net_renames(std::span<const TypeRename> renames) {
    TypeRenames net;
    for (const TypeRename& rename : renames)
        !net.empty() && net.back() == rename.inverse() ? net.pop_back() : net.push_back(rename);
    return net;
}

void apply_renames(std::span<const TypeRename> renames, Tile& tile) {
    for (const TypeRename& rename : renames) {
        if (rename.kind != TypeKind::Wall || !is_added_wall(tile)) continue;
        const std::optional<Tile> from = wall_of_letter(rename.from);
        const std::optional<Tile> to = wall_of_letter(rename.to);
        if (from && to && (tile == from || tile == to)) tile = tile == from ? *to : *from;
    }
}

void rename_key(const TypeRename& rename, Json& object) {
    if (object.find(rename.to) != nullptr) return;
    for (Json& member : object.items) rename.apply(rename.kind, member.key);
}

void apply_renames(std::span<const TypeRename> renames, Entity& entity) {
    for (const TypeRename& rename : renames) {
        rename.apply(TypeKind::MarkerList, entity.list);
        if (is_one_of(entity, rename.on) || std::ranges::count(rename.on, entity.list) > 0)
            rename_foreign_key(rename, entity.foreign);
        if (entity.kind() == EntityKind::Marker) rename.apply(TypeKind::Marker, entity.type);
        if (entity_kind_of(rename.kind) == entity.kind()) rename.apply(rename.kind, entity.type);
    }
    if (info_of(entity.kind()).has_source && !renames.empty()) rename_in_fragment(renames, entity.source);
}

void apply_renames(std::span<const TypeRename> renames, Entities& entities) {
    for (const EntityKind kind : kEntityKinds) {
        for (Entity& entity : entities.of(kind)) apply_renames(renames, entity);
    }
}

void apply_renames(std::span<const TypeRename> renames, LevelSettings& settings) {
    for (const TypeRename& rename : renames) {
        for (PinnedCheck& check : settings.pinned) rename.apply(TypeKind::Weapon, check.weapon);
        if (rename.kind == TypeKind::MarkerList || std::ranges::count(rename.on, kLevelOwner) > 0)
            rename_foreign_key(rename, settings.style.foreign);
    }
}

void apply_renames(std::span<const TypeRename> renames, Level& level) {
    apply_renames(renames, level.entities);
    apply_renames(renames, level.settings);
    if (std::ranges::count(renames, TypeKind::Wall, &TypeRename::kind) == 0) return;
    for_each_cell(level.tiles.bounds(), [&](Cell cell) { apply_renames(renames, level.tiles[cell]); });
}

void apply_renames(std::span<const TypeRename> renames, Fragment& fragment) {
    apply_renames(renames, fragment.entities);
    for_each_cell(fragment.tiles.bounds(), [&](Cell cell) {
        if (std::optional<Tile>& tile = fragment.tiles[cell]) apply_renames(renames, *tile);
    });
}

void apply_renames(std::span<const TypeRename> renames, Rules& rules) {
    for (const TypeRename& rename : renames) {
        if (!defines(rules, rename.kind, rename.to)) rename_in_rules(rename, rules);
    }
}

}  // namespace earshot
