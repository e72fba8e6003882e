#include "formats/bundle/bundle.h"

#include <algorithm>

#include "formats/bundle/masks.h"
#include "formats/bundle/sounds.h"
#include "formats/bundle/wall_pictures.h"
#include "formats/model/limits.h"
#include "formats/native/native_file.h"
#include "formats/rules_json/rules_json.h"

// A version, the level as .earshot text, the rules as config.json text, and then any masks, walls and sounds.
// The two texts go through the readers that files do, and so meet the same checks.

namespace earshot {
namespace {

constexpr int kBundleVersion = 1;

/// Settings are listed, not removed, so that a new one stays private until play needs it.
Level without_private_data(const Level& level) {
    const LevelSettings& settings = level.settings;
    Level shared{.settings = {.name = settings.name,
                              .briefing = settings.briefing,
                              .debrief = settings.debrief,
                              .music = settings.music,
                              .map_file = settings.map_file},  // It seeds what enemies drop.
                 .tiles = level.tiles,
                 .entities = game_entities(level.entities)};
    for (const Objective& objective : settings.objectives)
        shared.settings.objectives.push_back({objective.type, objective.text});
    shared.entities.of(EntityKind::Marker).clear();
    for (const EntityKind kind : kEntityKinds) {
        for (Entity& entity : shared.entities.of(kind)) entity.foreign.clear();
    }
    return shared;
}

std::set<std::string> figures_in_play(const Level& level, const Rules& rules) {
    std::set<std::string> figures{rules.player.figure_clips};
    for (const Entity& enemy : level.enemies()) figures.insert(enemy.type);
    return figures;
}

/// Lines of a text inside the bytes would mean nothing to a reader.
std::unexpected<Error> nested_error(const std::string& file, std::string part, const Error& error) {
    return fail(file, std::move(part), error.cause, error.advice);
}

}  // namespace

Rules rules_in_play(Rules rules) {
    // The reader of rules requires a campaign with a level.
    rules.campaign = {.chapters = {{.levels = {"level.json"}}}};
    rules.arenas = {};
    rules.benchmark_level = {};
    rules.menu_music = {};
    rules.game = {.sounds = std::move(rules.game.sounds)};
    return rules;
}

bool plays_the_same(const Level& a, const Level& b, SamePlay same) {
    const auto same_entity = [same](const Entity& x, const Entity& y) {
        return x.type == y.type && x.pose() == y.pose() && x.target == y.target &&
               x.patrol_radius == y.patrol_radius && x.direction == y.direction &&
               (same != SamePlay::Content || (x.title == y.title && x.text == y.text));
    };
    const auto same_list = [&](EntityKind kind) {
        return is_passive(kind) || std::ranges::equal(a.entities.of(kind), b.entities.of(kind), same_entity);
    };
    return (same != SamePlay::Results || a.settings.map_file == b.settings.map_file) && a.tiles == b.tiles &&
           std::ranges::all_of(kEntityKinds, same_list) &&
           std::ranges::equal(a.settings.objectives, b.settings.objectives, {}, &Objective::type,
                              &Objective::type);
}

bool plays_the_same(const Rules& a, const Rules& b) {
    return rules_in_play(a) == rules_in_play(b);
}

Result<std::string> encode_bundle(const Level& level, const Rules& rules, const AssetPack* pictures) {
    Result<std::string> level_text = print_native(without_private_data(level), level.settings.name);
    if (!level_text) return level_text;
    ByteWriter out;
    out.byte(kBundleVersion);
    out.text(*level_text);
    out.text(print_json_line(rules_to_json(rules_in_play(rules))));
    out.flag(pictures != nullptr);
    const bool masks_fit = pictures == nullptr || write_masks(out, *pictures, figures_in_play(level, rules));
    if (pictures) write_wall_pictures(out, *pictures, level.tiles);
    if (!masks_fit || out.bytes.size() > kMaxFileBytes) {
        return fail(level.settings.name, "",
                    "the level and the pictures of its figures are too large to carry",
                    "Make the figures' pictures smaller, or use fewer enemy types.");
    }
    return std::move(out.bytes);
}

Result<Bundle> decode_bundle(std::string_view bytes, const std::string& file) {
    ByteReader in(bytes);
    if (in.byte() > kBundleVersion)
        return fail(file, "", "holds a level from a newer Earshot", "Update Earshot to open it.");
    const std::string_view level_text = in.text(kMaxFileBytes);
    const std::string_view rules_text = in.text(kMaxFileBytes);
    if (in.failed()) return fail(file, "its level", "is truncated or damaged");

    Result<Level> level = parse_native(level_text, file);
    if (!level) return nested_error(file, "its level", level.error());
    Result<Rules> rules = parse_rules(rules_text, file);
    if (!rules) return nested_error(file, "its rules", rules.error());
    Bundle bundle{.level = std::move(*level), .rules = std::move(*rules)};
    const auto pictures = in.flag() ? std::make_shared<AssetPack>(read_masks(in)) : nullptr;
    while (in.left() > 0) {
        // With no pictures it has no walls.
        const int tag = in.byte(pictures ? kTileCount - 1 : kSoundsTag);
        if (tag == kSoundsTag) {
            bundle.sounds = read_appended_sounds(in);
        } else {
            read_wall_picture(in, static_cast<Tile>(tag), *pictures);
        }
    }
    bundle.pictures = pictures;
    if (!in.finished()) return fail(file, "its hit masks", "are truncated, damaged or over the limit");
    return bundle;
}

}  // namespace earshot
