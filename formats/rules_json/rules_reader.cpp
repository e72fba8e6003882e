#include <fmt/format.h>

#include <algorithm>

#include "formats/json/json_comments.h"
#include "formats/json/json_reader.h"
#include "formats/rules_json/game_json.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {
namespace {

// The game checks few of its figures. These bounds are far beyond any playable value, and keep every loop of
// the tick short and every count inside an int. docs/project-files.md lists them for users.
constexpr double kMinPositive = 0.001;
constexpr double kMaxBodySpeed = 30;
constexpr double kMaxProjectileSpeed = 1000;
constexpr double kMaxRadius = 2;
constexpr double kMaxSpriteSide = 16;
constexpr int kMaxRange = 1000;
constexpr double kMaxSeconds = 3600;
constexpr int kMaxAmount = 1'000'000;
constexpr double kMaxFactor = 100;
constexpr int kMaxPellets = 100;
constexpr int kMaxBoxes = 1000;
constexpr std::size_t kMaxNamed = 1000;
/// The game joins a name and a clip's ending in a buffer of 64 bytes, and "_outofammo" is the longest.
constexpr std::size_t kMaxClipPrefixBytes = 54;

double rule_seconds(const JsonReader& value) {
    return value.number(kMinPositive, kMaxSeconds);
}

int rule_noise_range(const JsonReader& owner) {
    return owner["noise_range"].integer_or(0, 0, kMaxRange);
}

SpriteSize read_sprite_size(const JsonReader& owner, const std::string& prefix = {}) {
    return {owner[prefix + "width"].number(kMinPositive, kMaxSpriteSide),
            owner[prefix + "height"].number(kMinPositive, kMaxSpriteSide)};
}

Damage read_near_and_far(const JsonReader& pair, double max) {
    const std::vector<JsonReader> items = pair.items();
    if (items.size() == 2) return {items[0].number(0, max), items[1].number(0, max)};
    pair.refuse(fmt::format("must hold two numbers, near and far, not {}", items.size()));
    return {};
}

using SoundNames = std::span<const std::string_view>;

std::string read_sound_name(const JsonReader& value, SoundNames sounds, std::string_view absent = {}) {
    std::string name = value.present() ? value.word(sounds) : std::string(absent);
    if (value.present() && std::ranges::find(sounds, name) == sounds.end()) {
        value.refuse(fmt::format("the game has no sound \"{:.40}\"", name),
                     fmt::format("Use one of: {}.", fmt::join(sounds, ", ")));
    }
    return name;
}

std::string checked_clip_prefix(const JsonReader& place, std::string name) {
    if (name.size() > kMaxClipPrefixBytes)
        place.refuse(fmt::format("is too long to name clips: at most {} bytes", kMaxClipPrefixBytes));
    return name;
}

std::string read_clip_prefix(const JsonReader& value) {
    return checked_clip_prefix(value, value.string());
}

std::vector<JsonReader> optional_items(const JsonReader& list) {
    return list.present() ? list.items() : std::vector<JsonReader>{};
}

template <class Read>
auto read_each(const std::vector<JsonReader>& items, Read read) {
    std::vector<decltype(read(items.front()))> values;
    for (const JsonReader& item : items) {
        if (item.failed()) break;
        values.push_back(read(item));
    }
    return values;
}

std::vector<std::string> read_names(const std::vector<JsonReader>& items) {
    return read_each(items, [](const JsonReader& item) { return item.string(); });
}

/// An object of types by name. Of two with one name, the later counts.
template <class Read>
auto read_types(const JsonReader& object, Read read) {
    const std::vector<JsonReader> members = object.members();
    if (members.size() > kMaxNamed) object.refuse(fmt::format("may hold at most {} types", kMaxNamed));
    decltype(read_each(members, read)) types;
    for (auto& type : read_each(members, read)) {
        const int earlier = index_named(types, type.name);
        (earlier < 0 ? types.emplace_back() : types[earlier]) = std::move(type);
    }
    return types;
}

PlayerRules read_player_rules(const JsonReader& player) {
    const JsonReader figure = player["figure"];
    return {.speed = player["t_speed"].number(kMinPositive, kMaxBodySpeed),
            .turn_speed = player["r_speed"].number(0, kMaxAmount),
            .body = {player["width"].number(kMinPositive, 2 * kMaxRadius),
                     player["height"].number(kMinPositive, kMaxSpriteSide)},
            .figure_clips = read_clip_prefix(figure["clips"]),
            .figure = read_sprite_size(figure)};
}

Difficulty read_difficulty(const JsonReader& item) {
    return {.name = item["name"].string(),
            .label = item["label"].string(),
            .description = item["description"].string(),
            .enemy_damage = item["enemy_damage"].number(0, kMaxFactor),
            .enemy_health = item["enemy_health"].number(kMinPositive, kMaxFactor),
            .supplies = item["supplies"].number(0, kMaxFactor),
            .attackers = item["attackers"].integer_or(Difficulty{}.attackers, 0, kMaxAmount)};
}

ProjectileRules read_projectile(const JsonReader& item, SoundNames sounds) {
    const JsonReader splash = item["splash_damage"];
    return {.name = read_clip_prefix(item["name"]),
            .speed = item["speed"].number(kMinPositive, kMaxProjectileSpeed),
            .size = read_sprite_size(item),
            .burst_size = read_sprite_size(item, "burst_"),
            .radius = item["radius"].number_or(ProjectileRules{}.radius, 0, kMaxRadius),
            .splash_radius = item["splash_radius"].number_or(0, 0, kMaxRange),
            .splash_damage = splash.present() ? read_near_and_far(splash, kMaxAmount) : Damage{},
            .burst_sound = read_sound_name(item["burst_sound"], sounds),
            .noise_range = rule_noise_range(item)};
}

Falloff read_falloff(const JsonReader& value) {
    const std::string name = value.word(std::array<std::string_view, 2>{"linear", "exponential"});
    if (name == "exponential") return Falloff::Exponential;
    if (name != "linear")
        value.refuse(fmt::format(R"(must be "linear" or "exponential", not "{:.40}")", name));
    return Falloff::Linear;
}

WeaponRules read_weapon(const JsonReader& item, SoundNames sounds) {
    const WeaponRules defaults;
    const JsonReader reserve = item["reserve"];
    const JsonReader projectile = item["projectile"];
    return {.name = read_clip_prefix(item["name"]),
            .label = item["label"].string(),
            .magazine = item["ammo"].integer(0, kMaxAmount),
            .reserve = {reserve["start"].integer(0, kMaxAmount), reserve["max"].integer(0, kMaxAmount),
                        reserve["box"].integer(0, kMaxAmount)},
            .damage = read_near_and_far(item["damage"], kMaxAmount),
            .range = item["range"].number(kMinPositive, kMaxRange),
            .shot_seconds = rule_seconds(item["attack_speed"]),
            .reload_seconds = item["reload_speed"].number(0, kMaxSeconds),
            .falloff = read_falloff(item["falloff"]),
            .start = item["start"].boolean_or(false),
            .kick = item["kick"].number_or(0, 0, 1),
            .pellets = item["pellets"].integer_or(1, 1, kMaxPellets),
            .spread_degrees = item["spread"].number_or(0, 0, 360),
            .raise_seconds = item["raise_seconds"].number_or(defaults.raise_seconds, 0, kMaxSeconds),
            .lower_seconds = item["lower_seconds"].number_or(defaults.lower_seconds, 0, kMaxSeconds),
            .noise_range = rule_noise_range(item),
            .reload_after_shot = item["reload_after_shot"].boolean_or(false),
            .sound = read_sound_name(item["sound"], sounds),
            .hit_sound = read_sound_name(item["hit_sound"], sounds),
            .raise_sound = read_sound_name(item["raise_sound"], sounds),
            .reload_sound = read_sound_name(item["reload_sound"], sounds),
            .projectile =
                projectile.present() ? std::optional(read_projectile(projectile, sounds)) : std::nullopt};
}

HitZones read_hit_zones(const JsonReader& zones, const HitZones& defaults) {
    if (!zones.present()) return defaults;
    return {zones["head_share"].number_or(defaults.head_share, 0, 1),
            zones["head_damage"].number_or(defaults.head_damage, 0, kMaxFactor),
            zones["leg_share"].number_or(defaults.leg_share, 0, 1),
            zones["leg_damage"].number_or(defaults.leg_damage, 0, kMaxFactor)};
}

EnemyWeapon read_enemy_weapon(const JsonReader& item) {
    return {.name = item["name"].string(),
            .damage = read_near_and_far(item["damage"], kMaxAmount),
            .range = item["range"].number(kMinPositive, kMaxRange),
            .attack_seconds = rule_seconds(item["attack_speed"]),
            .interval_seconds = item["attack_rate"].number(0, kMaxSeconds),
            .noise_range = rule_noise_range(item)};
}

EnemyAi read_enemy_ai(const JsonReader& item) {
    EnemyAi ai;
    ai.idle_frame_seconds = rule_seconds(item["idle_frame_seconds"]);
    ai.follow_range = item["follow_range"].number(0, kMaxRange);
    if (const JsonReader range = item["range"]; range.present()) {
        const Damage band = read_near_and_far(range, kMaxRange);
        if (band.near > band.far) range.refuse("the near distance must not be more than the far one");
        ai.near = band.near;
        ai.far = band.far;
    }
    ai.pain_cooldown_seconds =
        item["pain_cooldown_seconds"].number_or(ai.pain_cooldown_seconds, 0, kMaxSeconds);
    ai.alert_seconds = item["alert_seconds"].number_or(ai.alert_seconds, 0, kMaxSeconds);
    ai.patrol_pace = item["patrol_pace"].number_or(ai.patrol_pace, kMinPositive, kMaxFactor);
    ai.cry_range = item["cry_range"].integer_or(ai.cry_range, 0, kMaxRange);
    ai.sidestep = item["sidestep"].number_or(0, 0, kMaxRange);
    ai.retreat_below = item["retreat_below"].number_or(0, 0, 1);
    return ai;
}

EnemySounds read_enemy_sounds(const JsonReader& item, SoundNames sounds) {
    EnemySounds defaults;
    if (!item.present()) return defaults;
    return {read_sound_name(item["attack"], sounds, defaults.attack),
            read_sound_name(item["alert"], sounds, defaults.alert),
            read_sound_name(item["pain"], sounds, defaults.pain),
            read_sound_name(item["death"], sounds, defaults.death)};
}

std::vector<Drop> read_drops(const JsonReader& list) {
    const std::vector<JsonReader> items = optional_items(list);
    if (items.size() > kMaxDrops) list.refuse(fmt::format("may hold at most {} drops", kMaxDrops));
    return read_each(items, [](const JsonReader& item) {
        return Drop{item["pickup"].string(), item["chance"].number_or(1, 0, 1)};
    });
}

EnemyRules read_enemy_rules(const JsonReader& item, const HitZones& zones, SoundNames sounds) {
    const SpriteSize size = read_sprite_size(item);
    if (!item["radius"].present()) item["width"].number(kMinPositive, 2 * kMaxRadius);
    return {.name = checked_clip_prefix(item, item.json()->key),
            .speed = item["t_speed"].number(kMinPositive, kMaxBodySpeed),
            .size = size,
            .radius = item["radius"].number_or(size.width / 2, kMinPositive, kMaxRadius),
            .health = item["health"].number_or(EnemyRules{}.health, kMinPositive, kMaxAmount),
            .weapon = read_enemy_weapon(item["weapon"]),
            .ai = read_enemy_ai(item["ai"]),
            .hit_zones = read_hit_zones(item["hit_zones"], zones),
            .sounds = read_enemy_sounds(item["sounds"], sounds),
            .drops = read_drops(item["drops"])};
}

std::string read_weapon_name(const JsonReader& value, const Rules& rules) {
    std::vector<std::string_view> names;
    names.reserve(rules.weapons.size());
    for (const WeaponRules& weapon : rules.weapons) names.emplace_back(weapon.name);
    std::string name = value.word(names);
    if (!rules.weapon(name)) value.refuse(fmt::format("there is no weapon \"{:.40}\" under weapons", name));
    return name;
}

std::optional<KeyColour> read_key_colour(const JsonReader& value) {
    if (!value.present()) return std::nullopt;
    const std::string name = value.word(std::array<std::string_view, 2>{"gold", "silver"});
    if (name == "gold") return KeyColour::Gold;
    if (name != "silver") value.refuse(fmt::format(R"(must be "gold" or "silver", not "{:.40}")", name));
    return KeyColour::Silver;
}

PickupRules read_pickup_rules(const JsonReader& item, const Rules& rules) {
    PickupRules pickup{.name = item.json()->key,
                       .texture = item["texture"].string(),
                       .size = read_sprite_size(item),
                       .health = item["health"].number_or(0, 0, kMaxAmount),
                       .ammo_boxes = item["ammo_boxes"].integer_or(0, 0, kMaxBoxes),
                       .box_share = item["box_share"].number_or(1, 0, kMaxFactor),
                       .key = read_key_colour(item["key"]),
                       .weapon = item["weapon"].present() ? read_weapon_name(item["weapon"], rules) : ""};
    if (pickup.health == 0 && pickup.ammo_boxes == 0 && !pickup.key && pickup.weapon.empty())
        item.refuse("gives nothing", "Give it health, ammo_boxes, a key or a weapon.");
    return pickup;
}

LampRules read_lamp_rules(const JsonReader& item) {
    return {rule_seconds(item["animation_speed"]), read_sprite_size(item),
            item["radius"].number(0, kMaxRadius)};
}

std::vector<std::string> read_level_files(const JsonReader& list) {
    std::vector<std::string> files = read_names(list.items());
    if (files.empty()) list.refuse("must name at least one level");
    return files;
}

std::vector<StoryPage> read_story(const JsonReader& list) {
    return read_each(optional_items(list), [](const JsonReader& page) {
        return StoryPage{page["title"].string_or(""), page["text"].string()};
    });
}

Campaign read_campaign_rules(const JsonReader& root) {
    const JsonReader item = root["campaign"];
    if (!item.present()) return {.chapters = {{.levels = read_level_files(root["levels"])}}};
    const auto read_chapter = [](const JsonReader& chapter) {
        return Chapter{chapter["title"].string(), chapter["name"].string(), chapter["text"].string_or(""),
                       read_level_files(chapter["levels"])};
    };
    Campaign campaign{read_story(item["opening"]), read_each(item["chapters"].items(), read_chapter),
                      read_story(item["ending"])};
    if (campaign.chapters.empty()) item["chapters"].refuse("must hold at least one chapter");
    return campaign;
}

Rules read_all_rules(const JsonReader& root, const GameDefinition& game) {
    Rules rules{.game = root[kGameFile].present() ? read_game_json(root[kGameFile]) : game};
    const std::vector<std::string> sound_names = rule_sounds(rules.game);
    const std::vector<std::string_view> sounds(sound_names.begin(), sound_names.end());
    rules.player = read_player_rules(root["player_config"]);
    rules.difficulties = read_each(root["difficulties"].items(), read_difficulty);
    if (!rules.difficulty(kNormalDifficulty)) root["difficulties"].refuse("must hold one named \"normal\"");
    const std::vector<JsonReader> weapons = root["weapons"].items();
    if (weapons.empty() || weapons.size() > kMaxWeapons)
        root["weapons"].refuse(
            fmt::format("must hold from 1 to {} weapons, not {}", kMaxWeapons, weapons.size()));
    rules.weapons = read_each(weapons, [&](const JsonReader& item) { return read_weapon(item, sounds); });
    rules.hit_zones = read_hit_zones(root["hit_zones"], {});
    rules.enemies = read_types(root["config_enemy"], [&](const JsonReader& item) {
        return read_enemy_rules(item, rules.hit_zones, sounds);
    });
    rules.pickups =
        read_types(root["pickups"], [&](const JsonReader& item) { return read_pickup_rules(item, rules); });
    rules.lamp = read_lamp_rules(root["config_dynamic"]["light"]);
    rules.campaign = read_campaign_rules(root);
    rules.arenas = read_names(optional_items(root["arenas"]));
    rules.gun_race = read_each(optional_items(root["gun_race"]),
                               [&](const JsonReader& item) { return read_weapon_name(item, rules); });
    rules.benchmark_level = root["benchmark_level"].string();
    rules.menu_music = root["menu_music"].string_or("");
    return rules;
}

}  // namespace

Result<Rules> rules_from_json(const Json& root, const std::string& file, const GameDefinition& game) {
    FirstError fault{file};
    Rules rules = read_all_rules(JsonReader(root, fault), game);
    if (fault.error) return std::unexpected(*fault.error);
    return rules;
}

std::vector<Error> rules_remarks(std::string_view text, const std::string& file, const GameDefinition& game) {
    const Result<JsonFile> json = parse_json(text, file);
    if (!json) return {};
    FirstError fault{file};
    read_all_rules(JsonReader(json->root, fault), game);
    // Earshot also opens the rules of the game's early layout, which lack what today's game requires.
    if (fault.error)
        fault.respelled.push_back(
            {file, fault.error->place, "the game refuses these rules: this " + fault.error->cause});
    if (auto remark = comment_remark(*json, file)) fault.respelled.push_back(std::move(*remark));
    return std::move(fault.respelled);
}

Result<Rules> parse_rules(std::string_view text, const std::string& file, const GameDefinition& game) {
    const Result<JsonFile> json = parse_json(text, file);
    if (!json) return fail(json);
    return rules_from_json(json->root, file, game);
}

}  // namespace earshot
