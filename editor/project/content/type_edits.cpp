#include "editor/project/content/type_edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <deque>
#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/project/project_levels.h"
#include "formats/model/hit_mask.h"
#include "formats/model/lamp_name.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

bool has_type_named(const Rules& rules, const PictureSource& pictures, const TypeId& type) {
    return type.kind == TypeKind::Lamp ? pictures.has(kClipSection, type.name)
                                       : defines(rules, type.kind, type.name);
}

/// Its pictures, once it is known that the type is there.
Result<PictureSource> open_type(const ProjectDraft& draft, const TypeId& type) {
    auto pictures = PictureSource::open(draft.files);
    if (pictures && !has_type_named(draft.rules, *pictures, type))
        return fail("", "", describe(type) + " is no longer there");
    return pictures;
}

Result<std::string> free_type_name(const Rules& rules, const PictureSource& pictures, TypeKind kind,
                                   std::string_view typed) {
    auto name = type_name_from(kind, typed);
    if (!name) return name;
    const bool is_figure = kind == TypeKind::Enemy && *name == rules.player.figure_clips;
    if (!is_figure && !has_type_named(rules, pictures, {kind, *name})) return name;
    return fail("", "", fmt::format("the name {} is taken", in_quotes(*name)), "Choose another.");
}

/// The game's own labels are in capitals.
std::string label_like(std::string_view old, std::string_view typed) {
    std::string label = as_title(in_words(trimmed(typed)));
    if (std::ranges::none_of(old, [](unsigned char c) { return std::islower(c) != 0; }))
        std::ranges::transform(label, label.begin(),
                               [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return label;
}

void set_type_label(Rules& rules, const TypeId& type, std::string_view typed) {
    const auto set = [&](auto& list) {
        std::string& label = list[index_named(list, type.name)].label;
        label = label_like(label, typed);
    };
    if (type.kind == TypeKind::Weapon) set(rules.weapons);
    if (type.kind == TypeKind::Difficulty) set(rules.difficulties);
}

/// Copies types into a project, from itself or from another.
struct TypeCopier {
    const Rules& from;
    Rules& rules;
    const PictureSource& own;  ///< The project's, before any copy.
    Json& list;
    PictureCopier pictures;

    template <class Named>
    Named& add(std::vector<Named> Rules::* types, const std::string& name, const std::string& new_name) {
        Named copy = *find_named(from.*types, name);
        copy.name = new_name;
        return (rules.*types).emplace_back(std::move(copy));
    }

    void add_figures(const TypeId& type, const std::string& name) {
        if (type.kind == TypeKind::Enemy) add(&Rules::enemies, type.name, name);
        if (type.kind == TypeKind::Difficulty) add(&Rules::difficulties, type.name, name);
        if (type.kind == TypeKind::Pickup) {
            add(&Rules::pickups, type.name, name).texture =
                unused_name(name, [&](const std::string& texture) {
                    const Json* textures = list.find(kTextureSection);
                    return own.is_built_in(kTextureSection, texture) ||
                           (textures != nullptr && textures->find(texture) != nullptr);
                });
        }
        if (type.kind != TypeKind::Weapon) return;
        if (std::optional<ProjectileRules>& shot = add(&Rules::weapons, type.name, name).projectile) {
            shot->name = unused_name(name + "_shot", [&](const std::string& taken) {
                return own.has(kClipSection, taken + "_flight");
            });
        }
    }

    Result<> add_pictures(const TypeId& type, const std::string& name) {
        if (type.kind == TypeKind::Pickup)
            return pictures.copy_texture(from.pickup(type.name)->texture, rules.pickup(name)->texture);
        const std::vector<TypeClip> originals = clips_of(from, type);
        const std::vector<TypeClip> copies = clips_of(rules, {type.kind, name});
        std::map<std::string, FrameFolder> folders;
        for (std::size_t i = 0; i < std::min(originals.size(), copies.size()); ++i) {
            if (name == type.name && own.is_own(kClipSection, copies[i].name)) continue;
            FrameFolder& folder = folders.try_emplace(copies[i].folder, copies[i].folder).first->second;
            if (auto copied = pictures.copy_clip(originals[i].name, copies[i].name, folder); !copied)
                return copied;
        }
        return {};
    }

    Result<> copy(const TypeId& type, const std::string& name) {
        if (!defines(rules, type.kind, name)) {
            if (auto room = check_room_for(rules, type.kind); !room) return room;
            add_figures(type, name);
        }
        return add_pictures(type, name);
    }
};

void share_properties(GameDefinition& game, const std::string& original, const std::string& copy) {
    for (PropertyDefinition& property : game.properties) {
        for (std::vector<std::string>* words : {&property.on, &property.to}) {
            if (std::ranges::count(*words, original) > 0 && std::ranges::count(*words, copy) == 0)
                words->push_back(copy);
        }
    }
}

/// Built-in lamps are offered to a partial project until its list gives them no frames.
void remove_type_clip(const PictureSource& pictures, Json& list, TypeKind kind, const std::string& clip) {
    erase_clip(list, clip);
    if (kind == TypeKind::Lamp && !pictures.is_whole() && pictures.is_built_in(kClipSection, clip))
        picture_section(list, kClipSection).set(clip, Json::array());
}

bool has_type_pictures(const Rules& rules, const PictureSource& pictures, const TypeId& type) {
    if (type.kind == TypeKind::Pickup) return pictures.has(kTextureSection, rules.pickup(type.name)->texture);
    return std::ranges::all_of(clips_of(rules, type), [&](const TypeClip& clip) {
        return !clip.is_required || pictures.has(kClipSection, clip.name);
    });
}

/// An enemy's drops, or a pickup's weapon.
std::vector<TypeId> types_needed_by(const Rules& rules, const TypeId& type) {
    std::vector<TypeId> needed;
    if (type.kind == TypeKind::Enemy) {
        for (const Drop& drop : rules.enemy(type.name)->drops)
            needed.push_back({TypeKind::Pickup, drop.pickup});
    }
    if (type.kind == TypeKind::Pickup) needed.push_back({TypeKind::Weapon, rules.pickup(type.name)->weapon});
    return needed;
}

void delete_figures(Rules& rules, const TypeId& type) {
    const auto is_it = [&](const auto& named) { return named.name == type.name; };
    if (type.kind == TypeKind::Enemy) std::erase_if(rules.enemies, is_it);
    if (type.kind == TypeKind::Difficulty) std::erase_if(rules.difficulties, is_it);
    if (type.kind == TypeKind::Weapon) {
        std::erase_if(rules.weapons, is_it);
        std::erase(rules.gun_race, type.name);
    }
    if (type.kind != TypeKind::Pickup) return;
    std::erase_if(rules.pickups, is_it);
    for (EnemyRules& enemy : rules.enemies)
        std::erase_if(enemy.drops, [&](const Drop& drop) { return drop.pickup == type.name; });
}

/// Whether the player's figure or some weapon's projectile shows it.
bool is_shared_clip(const Rules& rules, const std::string& clip) {
    std::vector<TypeClip> shown = clips_of(rules, {TypeKind::Enemy, rules.player.figure_clips});
    for (const WeaponRules& weapon : rules.weapons)
        std::ranges::move(clips_of(rules, {TypeKind::Weapon, weapon.name}), std::back_inserter(shown));
    return find_named(shown, clip) != nullptr;
}

}  // namespace

std::string_view name_of(TypeKind kind) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"enemy", "weapon", "pickup", "lamp", "difficulty", "wall", "list", "property", "marker"});
    return kNames[static_cast<std::size_t>(kind)];
}

std::string describe(const TypeId& type) {
    return fmt::format("the {} {}", name_of(type.kind), one_line(type.name));
}

std::vector<TypeClip> clips_of(const Rules& rules, const TypeId& type) {
    std::vector<TypeClip> clips;
    const auto add = [&](std::string_view group, const std::string& owner, std::string_view ending,
                         std::string label, bool is_required = true) {
        clips.push_back(
            {owner + std::string(ending), std::move(label), frames_folder(group, owner), is_required});
    };
    if (type.kind == TypeKind::Lamp) add("lamps", type.name, "", "Picture");
    if (type.kind == TypeKind::Enemy) {
        for (const std::string_view ending : kFigureClipEndings)
            add("enemies", type.name, ending, as_title(ending.substr(1)));
    }
    if (type.kind != TypeKind::Weapon) return clips;
    add("weapons", type.name, "_loaded", "Fire");
    add("weapons", type.name, "_outofammo", "Out of ammo");
    add("weapons", type.name, "_reload", "Reload");
    add("weapons", type.name, "_raise", "Raise", false);
    add("weapons", type.name, "_lower", "Lower", false);
    if (const WeaponRules* weapon = rules.weapon(type.name); weapon != nullptr && weapon->projectile) {
        add("projectiles", weapon->projectile->name, "_flight", "Projectile");
        add("projectiles", weapon->projectile->name, "_burst", "Burst");
    }
    return clips;
}

Result<std::string> type_name_from(TypeKind kind, std::string_view typed) {
    if (trimmed(typed).empty()) return fail("", "", "enter a name");
    if (typed.find_first_of("@\"*?<>|") != std::string_view::npos)
        return fail("", "", "a name cannot hold any of @ \" * ? < > |");
    const std::string name = file_name_from(typed);
    return kind == TypeKind::Lamp && !is_lamp_name(name) ? name + "_lamp" : name;
}

Result<> check_room_for(const Rules& rules, TypeKind kind) {
    if (kind != TypeKind::Weapon || rules.weapons.size() < kMaxWeapons) return {};
    return fail("", "", fmt::format("the game takes at most {} weapons", kMaxWeapons), "Delete one first.");
}

Result<> check_is_optional(const TypeId& type) {
    if (type.kind != TypeKind::Difficulty || type.name != kNormalDifficulty) return {};
    return fail("", "", "the game needs a difficulty named \"normal\"");
}

std::string unused_name(const std::string& wanted, const std::function<bool(const std::string&)>& is_taken) {
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) name = fmt::format("{}_{}", wanted, number);
    return name;
}

Result<std::string> duplicate_type(ProjectDraft& draft, const TypeId& type, std::string_view typed,
                                   Colour tint) {
    const auto pictures = open_type(draft, type);
    auto name = pictures ? free_type_name(draft.rules, *pictures, type.kind, typed) : fail(pictures);
    if (!name) return name;
    const Rules original = draft.rules;
    Json list = pictures->own_list();
    TypeCopier copier{original, draft.rules, *pictures, list, {*pictures, draft.files, list, true, tint}};
    if (const auto copied = copier.copy(type, *name); !copied) return fail(copied);
    set_type_label(draft.rules, {type.kind, *name}, typed);
    draft.copies.push_back({type.kind, type.name, *name});
    if (entity_kind_of(type.kind)) share_properties(draft.rules.game, type.name, *name);

    const auto pickup = std::ranges::find(original.pickups, type.name, &PickupRules::weapon);
    if (type.kind == TypeKind::Weapon && pickup != original.pickups.end()) {
        const std::string own =
            unused_name(*name, [&](const std::string& taken) { return original.pickup(taken) != nullptr; });
        if (const auto copied = copier.copy({TypeKind::Pickup, pickup->name}, own); !copied)
            return fail(copied);
        draft.rules.pickups.back().weapon = *name;
        draft.copies.push_back({TypeKind::Pickup, pickup->name, own});
    }
    const Result<> written = write_picture_list(draft.files, std::move(list));
    return written ? name : fail(written);
}

Result<std::string> rename_type(ProjectDraft& draft, const TypeId& type, std::string_view typed) {
    if (type_name_from(type.kind, typed) == type.name) return type.name;
    if (const auto optional = check_is_optional(type); !optional) return fail(optional);
    const auto pictures = open_type(draft, type);
    auto name = pictures ? free_type_name(draft.rules, *pictures, type.kind, typed) : fail(pictures);
    if (!name) return name;

    const std::vector<TypeClip> before = clips_of(draft.rules, type);
    TypeRenames renames{{type.kind, type.name, *name}};
    const PickupRules* pickup = type.kind == TypeKind::Weapon ? draft.rules.pickup(type.name) : nullptr;
    if (pickup != nullptr && pickup->weapon == type.name && !draft.rules.pickup(*name))
        renames.push_back({TypeKind::Pickup, type.name, *name});
    apply_renames(renames, draft.rules);
    std::ranges::copy(renames, std::back_inserter(draft.renames));
    set_type_label(draft.rules, {type.kind, *name}, typed);

    const std::vector<TypeClip> after = clips_of(draft.rules, {type.kind, *name});
    Json list = pictures->own_list();
    PictureCopier copier(*pictures, draft.files, list, true, kOwnColours);
    FrameFolder folder(after.empty() ? "" : after.front().folder);
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (before[i].name == after[i].name) continue;
        if (const auto copied = copier.copy_clip(before[i].name, after[i].name, folder); !copied)
            return fail(copied);
        remove_type_clip(*pictures, list, type.kind, before[i].name);
    }
    const Result<> written = write_picture_list(draft.files, std::move(list));
    return written ? name : fail(written);
}

std::vector<TypeId> types_deleted_with(const Rules& rules, const TypeId& type) {
    std::vector<TypeId> types{type};
    for (const PickupRules& pickup : rules.pickups) {
        if (type.kind == TypeKind::Weapon && pickup.weapon == type.name)
            types.push_back({TypeKind::Pickup, pickup.name});
    }
    return types;
}

std::vector<std::string> uses_in_rules(const Rules& rules, const TypeId& type) {
    std::vector<std::string> uses;
    for (const TypeId& gone : types_deleted_with(rules, type)) {
        if (gone != type) uses.push_back(as_title(describe(gone)) + " gives it, and is deleted too.");
        for (const EnemyRules& enemy : rules.enemies) {
            if (gone.kind == TypeKind::Pickup &&
                std::ranges::count(enemy.drops, gone.name, &Drop::pickup) > 0)
                uses.push_back(
                    fmt::format("The enemy {} drops {}, and loses that drop.", enemy.name, gone.name));
        }
    }
    if (type.kind == TypeKind::Weapon && std::ranges::count(rules.gun_race, type.name) > 0)
        uses.emplace_back("The gun race has it, and loses that step.");
    if (type.kind == TypeKind::Enemy && rules.player.figure_clips == type.name)
        uses.emplace_back("Players in a match look like it, so its pictures stay.");
    return uses;
}

Result<> delete_type(ProjectDraft& draft, const TypeId& type) {
    if (auto optional = check_is_optional(type); !optional) return optional;
    if (type.kind == TypeKind::Weapon && draft.rules.weapons.size() == 1)
        return fail("", "", "the game needs at least one weapon");
    const auto pictures = open_type(draft, type);
    if (!pictures) return fail(pictures);
    Json list = pictures->own_list();
    for (const TypeId& gone : types_deleted_with(draft.rules, type)) {
        const std::vector<TypeClip> clips = clips_of(draft.rules, gone);
        const std::string texture =
            gone.kind == TypeKind::Pickup ? draft.rules.pickup(gone.name)->texture : "";
        delete_figures(draft.rules, gone);
        for (const TypeClip& clip : clips) {
            if (!is_shared_clip(draft.rules, clip.name))
                remove_type_clip(*pictures, list, gone.kind, clip.name);
        }
        // The game draws some of the stock textures whatever its pickups are.
        if (pictures->is_own(kTextureSection, texture) && !pictures->is_built_in(kTextureSection, texture) &&
            std::ranges::count(draft.rules.pickups, texture, &PickupRules::texture) == 0)
            list.find(kTextureSection)->erase(texture);
    }
    return write_picture_list(draft.files, std::move(list));
}

Result<std::vector<TypeId>> types_to_bring(const Level& level, const ProjectDraft& source,
                                           const ProjectDraft& game) {
    const auto mine = PictureSource::open(source.files);
    const auto theirs = PictureSource::open(game.files);
    if (!mine || !theirs) return fail(mine ? theirs : mine);
    std::deque<TypeId> used;
    const auto note = [&](const TypeId& type) {
        if (has_type_named(source.rules, *mine, type) && std::ranges::count(used, type) == 0)
            used.push_back(type);
    };
    for (const TypeKind kind : {TypeKind::Enemy, TypeKind::Pickup, TypeKind::Lamp}) {
        for (const Entity& entity : level.entities.of(*entity_kind_of(kind))) note({kind, entity.type});
    }
    std::vector<TypeId> lacking;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read
    for (std::size_t i = 0; i < used.size(); ++i) {
        const TypeId& type = used[i];
        if (!has_type_named(game.rules, *theirs, type)) {
            lacking.push_back(type);
            std::ranges::for_each(types_needed_by(source.rules, type), note);
        } else if (theirs->is_whole() && !has_type_pictures(game.rules, *theirs, type) &&
                   has_type_pictures(source.rules, *mine, type)) {
            lacking.push_back(type);
        }
    }
    return lacking;
}

Result<> bring_types(std::span<const TypeId> types, const ProjectDraft& source, ProjectDraft& game) {
    const auto mine = PictureSource::open(source.files);
    const auto theirs = PictureSource::open(game.files);
    if (!mine || !theirs) return fail(mine ? theirs : mine);
    Json list = theirs->own_list();
    TypeCopier copier{source.rules, game.rules, *theirs, list, {*mine, game.files, list, false, kOwnColours}};
    for (const TypeId& type : types) {
        if (auto copied = copier.copy(type, type.name); !copied) return copied;
    }
    return write_picture_list(game.files, std::move(list));
}

}  // namespace earshot
