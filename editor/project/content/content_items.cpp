#include "editor/project/content/content_items.h"

#include <fmt/core.h>

#include <set>

#include "editor/analysis/solver/naming.h"
#include "formats/model/text.h"
#include "formats/model/weapon_label.h"

namespace earshot {
namespace {

using SlotKind = MediaSlot::Kind;
using LabelledSounds = std::vector<std::pair<std::string, std::string>>;

constexpr auto kDoorTextures = std::to_array<std::pair<Tile, const char*>>(
    {{Tile::Door, "door"}, {Tile::GoldDoor, "door_gold"}, {Tile::SilverDoor, "door_silver"}});
constexpr auto kOtherTextures =
    std::to_array<const char*>({"sky", "intel", "secret_mark", "bullet_mark", "crosshair", "damage_taken",
                                "menu_background", "game_over", "win"});
constexpr auto kOtherClips = std::to_array<std::string_view>({"blood_puff", "dust_puff", "digits"});

LabelledSounds sounds_of(const EnemyRules& enemy) {
    const EnemySounds& of = enemy.sounds;
    return {{"Alert sound", of.alert},
            {"Attack sound", of.attack},
            {"Pain sound", of.pain},
            {"Death sound", of.death}};
}

LabelledSounds sounds_of(const WeaponRules& weapon) {
    return {{"Fire sound", weapon.sound},
            {"Hit sound", weapon.hit_sound},
            {"Raise sound", weapon.raise_sound},
            {"Reload sound", weapon.reload_sound},
            {"Burst sound", weapon.projectile ? weapon.projectile->burst_sound : ""}};
}

std::vector<MediaSlot> type_slots(const TypeId& type, const Rules& rules) {
    std::vector<MediaSlot> slots;
    for (const TypeClip& clip : clips_of(rules, type)) {
        slots.push_back({.kind = SlotKind::Frames,
                         .name = clip.name,
                         .label = clip.label,
                         .folder = clip.folder,
                         .has_views = type.kind == TypeKind::Enemy});
    }
    if (type.kind == TypeKind::Pickup)
        slots.push_back({SlotKind::Texture, rules.pickup(type.name)->texture, "Picture"});
    LabelledSounds sounds;
    if (type.kind == TypeKind::Enemy) sounds = sounds_of(*rules.enemy(type.name));
    if (type.kind == TypeKind::Weapon) sounds = sounds_of(*rules.weapon(type.name));
    for (const auto& [label, sound] : sounds) {
        if (!sound.empty()) slots.push_back({SlotKind::Sound, sound, label});
    }
    return slots;
}

std::vector<std::string> content_names(const Project& project, ContentKind kind,
                                       std::span<const std::string> tracks) {
    const Rules& rules = project.rules;
    std::vector<std::string> names;
    const auto add_named = [&](const auto& list) {
        for (const auto& named : list) names.push_back(named.name);
    };
    switch (kind) {
    case ContentKind::Enemy: add_named(rules.enemies); break;
    case ContentKind::Weapon: add_named(rules.weapons); break;
    case ContentKind::Pickup: add_named(rules.pickups); break;
    case ContentKind::Difficulty: add_named(rules.difficulties); break;
    case ContentKind::Lamp:
        for (const auto& [name, clip] : project.pictures->clips) {
            if (is_lamp_name(name) && project.pictures->game_has_clip(name)) names.push_back(name);
        }
        break;
    case ContentKind::Sound:
        names = rule_sounds(rules.game);
        names.insert(names.end(), kFixedSounds.begin(), kFixedSounds.end());
        std::ranges::sort(names);
        break;
    case ContentKind::Track: {
        std::set<std::string> all(tracks.begin(), tracks.end());
        for (const std::string& own : project.files().stems_in("music", ".mp3")) all.insert(own);
        all.insert(rules.menu_music);
        all.erase("");
        names.assign(all.begin(), all.end());
        break;
    }
    case ContentKind::Other:
        names.assign(kOtherTextures.begin(), kOtherTextures.end());
        names.insert(names.end(), kOtherClips.begin(), kOtherClips.end());
        break;
    case ContentKind::Wall: break;
    }
    return names;
}

}  // namespace

std::optional<TypeId> ContentItem::type() const {
    if (kind > ContentKind::Difficulty) return std::nullopt;
    return TypeId{static_cast<TypeKind>(kind), name};
}

std::vector<ContentItem> content_items(const Project& project, ContentKind kind,
                                       std::span<const std::string> tracks) {
    std::vector<ContentItem> items;
    for (std::string& name : content_names(project, kind, tracks)) items.push_back({kind, std::move(name)});
    if (kind != ContentKind::Wall) return items;
    for (const Tile wall : plain_walls(project.rules.game)) items.push_back({kind, "", wall});
    for (const auto& [door, texture] : kDoorTextures) items.push_back({kind, "", door});
    items.push_back({kind, "", Tile::Exit});
    return items;
}

std::string title_of(const ContentItem& item, const Rules& rules) {
    if (item.kind == ContentKind::Wall) return as_title(name_of(item.tile, rules.game));
    if (item.kind == ContentKind::Sound || item.kind == ContentKind::Track) return one_line(item.name);
    const bool may_be_weapon = item.kind == ContentKind::Weapon || item.kind == ContentKind::Pickup;
    return as_title(may_be_weapon ? weapon_label(rules, item.name) : in_words(item.name));
}

std::vector<MediaSlot> slots_of(const ContentItem& item, const Project& project) {
    if (const std::optional<TypeId> type = item.type()) {
        const bool is_there = type->kind == TypeKind::Lamp || defines(project.rules, type->kind, type->name);
        return is_there ? type_slots(*type, project.rules) : std::vector<MediaSlot>();
    }
    if (item.kind == ContentKind::Sound) return {{SlotKind::Sound, item.name, "Sound"}};
    if (item.kind == ContentKind::Track) return {{SlotKind::Track, item.name, "Track"}};
    for (const auto& [door, texture] : kDoorTextures) {
        if (item.tile == door) return {{SlotKind::Texture, texture, "Picture"}};
    }
    if (item.kind == ContentKind::Wall)
        return {{.kind = SlotKind::Wall, .label = "Picture", .wall = item.tile}};
    if (std::ranges::count(kOtherClips, item.name) == 0) return {{SlotKind::Texture, item.name, "Picture"}};
    return {{.kind = SlotKind::Frames,
             .name = item.name,
             .label = "Frames",
             .folder = frames_folder("effects", item.name)}};
}

Clip frames_of(const MediaSlot& slot, const AssetPack& pictures) {
    if (const Clip* clip = slot.kind == SlotKind::Frames ? pictures.clip(slot.name) : nullptr) return *clip;
    if (slot.kind == SlotKind::Texture && pictures.textures.contains(slot.name))
        return {pictures.textures.at(slot.name)};
    if (slot.kind == SlotKind::Wall && pictures.wall(slot.wall)) return {pictures.wall(slot.wall)};
    return {};
}

std::string describe(const MediaSlot& slot, const Project& project) {
    if (slot.is_audio()) {
        const std::string file =
            slot.kind == SlotKind::Sound ? "sounds/" + slot.name + ".wav" : "music/" + slot.name + ".mp3";
        return one_line(project.files().has(file) ? file : slot.name + ", built in");
    }
    const Clip frames = frames_of(slot, *project.pictures);
    if (frames.empty()) return "None";
    std::string size = fmt::format("{} × {}", frames.front()->size().x, frames.front()->size().y);
    if (slot.kind != SlotKind::Frames) return size;
    return fmt::format("{}, {}{}", counted(frames.size(), "frame"),
                       project.pictures->clip(slot.name + "@2") ? "8 views, " : "", size);
}

std::vector<std::string> sounds_played_by(const Rules& rules, const TypeId& type) {
    std::vector<std::string> sounds;
    for (const MediaSlot& slot : type_slots(type, rules)) {
        if (slot.is_audio()) sounds.push_back(slot.name);
    }
    return sounds;
}

std::vector<std::string> users_of_sound(const Rules& rules, const std::string& sound) {
    std::vector<std::string> users;
    const auto plays_it = [&](const auto& type) {
        return std::ranges::count(sounds_of(type), sound, &LabelledSounds::value_type::second) > 0;
    };
    for (const EnemyRules& enemy : rules.enemies) {
        if (plays_it(enemy)) users.push_back(in_words(enemy.name));
    }
    for (const WeaponRules& weapon : rules.weapons) {
        if (plays_it(weapon)) users.push_back(weapon_label(weapon));
    }
    return users;
}

std::optional<Material> material_of(const ContentItem& item, const Rules& rules) {
    if (item.kind == ContentKind::Wall) return item.tile;
    const std::optional<TypeId> type = item.type();
    if (const auto kind = type ? entity_kind_of(type->kind) : std::nullopt)
        return Entity{.id = {*kind}, .type = item.name};
    const auto pickup = std::ranges::find(rules.pickups, item.name, &PickupRules::weapon);
    if (item.kind != ContentKind::Weapon || pickup == rules.pickups.end()) return std::nullopt;
    return Entity{.id = {EntityKind::Pickup}, .type = pickup->name};
}

std::optional<ContentItem> content_item_of(const Material& material) {
    if (const Tile* tile = std::get_if<Tile>(&material))
        return *tile == Tile::Floor ? std::nullopt : std::optional(ContentItem{ContentKind::Wall, "", *tile});
    const auto& thing = std::get<Entity>(material);
    for (const TypeKind kind : {TypeKind::Enemy, TypeKind::Pickup, TypeKind::Lamp}) {
        if (entity_kind_of(kind) == thing.kind())
            return ContentItem{static_cast<ContentKind>(kind), thing.type};
    }
    return std::nullopt;
}

}  // namespace earshot
