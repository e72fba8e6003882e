#include "tests/checks/rule_cases.h"

#include <iterator>

#include "formats/properties/custom_keys.h"

namespace earshot {
namespace {

using enum FixKind;

std::string nested(int lists) {
    return R"({"extra": )" + std::string(lists, '[') + std::string(lists, ']') + "}";
}

void repeat(int times, const std::function<void(int)>& action) {
    for (int i = 0; i < times; ++i) action(i);
}

/// A 3 by 3 room under the clean level's, with its secret at 4,6.
void dig_secret_room(Scene& s) {
    s.fill({3, 7}, {5, 9}, Tile::Floor);
    s.on_wall(EntityKind::Secret, {4, 6}, {0, 1});
}

/// A wall across the clean level at x = 11, with `gap` in it at y = 3.
void partition(Scene& s, Tile gap) {
    s.fill({11, 1}, {11, 5}, Tile::Brick);
    s.level.tiles[{11, 3}] = gap;
}

std::vector<RuleCase> tile_cases() {
    return {
        {"door-frame", "one_jamb", ByFix,
         [](Scene& s, bool bad) {
             partition(s, Tile::Door);
             s.level.tiles[{11, 2}] = bad ? Tile::Floor : Tile::Exit;
         }},
        {"door-frame", "double_door", ByFix,
         [](Scene& s, bool bad) {
             partition(s, Tile::Door);
             s.level.tiles[{11, bad ? 2 : 1}] = Tile::Door;
         }},
        {"door-frame", "in_the_open", ByFix,
         [](Scene& s, bool bad) {
             s.level.tiles[{5, 3}] = Tile::Door;
             if (!bad) s.level.tiles[{5, 2}] = s.level.tiles[{5, 4}] = Tile::Moss;
         }},
        {"door-frame", "leads_nowhere", ByFix,
         [](Scene& s, bool bad) {
             s.level.tiles[{8, 6}] = Tile::GoldDoor;
             if (!bad) s.level.tiles[{8, 7}] = Tile::Floor;
         }},
        {"second-exit", "two", ByFix,
         [](Scene& s, bool bad) { s.level.tiles[{6, 0}] = bad ? Tile::Exit : Tile::Banner; }},
    };
}

std::vector<RuleCase> type_cases() {
    return {
        {"unknown-type", "enemy", ByFix,
         [](Scene& s, bool bad) { s.soldier().type = bad ? "solider" : "demon"; }},
        {"unknown-type", "pickup", ByFix,
         [](Scene& s, bool bad) { s.add(EntityKind::Pickup, bad ? "Shotgun" : "shotgun", {7.5, 5.5}); }},
        {"unknown-type", "lamp", ByFix,
         [](Scene& s, bool bad) { s.add(EntityKind::Lamp, bad ? "red light" : "red_light", {7.5, 5.5}); }},
        {"unknown-type", "objective", ByFix,
         [](Scene& s, bool bad) {
             s.level.settings.objectives[0].type = bad ? "kill_target" : "kill_targets";
         }},
        {"no-pictures", "enemy", ByHand,
         [](Scene& s, bool bad) {
             s.rules.enemies.push_back(*s.rules.enemy("soldier"));
             s.rules.enemies.back().name = "ghost";
             if (bad) s.soldier().type = "ghost";
         }},
        {"unknown-type", "drop", ByHand,
         [](Scene& s, bool bad) {
             s.rules.enemies[index_named(s.rules.enemies, bad ? "soldier" : "demon")].drops[0].pickup =
                 "cake";
         }},
    };
}

std::vector<RuleCase> wall_fitting_cases() {
    return {
        {"secret-blocked", "one_cell_behind", ByFix,
         [](Scene& s, bool bad) {
             s.fill({4, 7}, {4, bad ? 7 : 8}, Tile::Floor);
             s.on_wall(EntityKind::Secret, {4, 6}, {0, 1});
         }},
        {"secret-blocked", "diagonal", ByFix,
         [](Scene& s, bool bad) { s.on_wall(EntityKind::Secret, {4, 6}, {bad ? 1 : 0, -1}); }},
        {"secret-blocked", "on_floor", ByHand,
         [](Scene& s, bool bad) { s.on_wall(EntityKind::Secret, {bad ? 12 : 13, 3}, {-1, 0}); }},
        {"secret-blocked", "outside", ByHand,
         [](Scene& s, bool bad) {
             s.level.tiles[{0, 2}] = bad ? Tile::Floor : Tile::Brick;
             s.on_wall(EntityKind::Secret, {bad ? -1 : 0, 2}, {1, 0});
         }},
        {"intel-blocked", "faces_rock", ByFix,
         [](Scene& s, bool bad) { s.on_wall(EntityKind::Intel, {4, 6}, {0, bad ? 1 : -1}); }},
        {"intel-blocked", "outside_is_wall", ByHand,
         [](Scene& s, bool bad) {
             s.level.tiles[{0, 2}] = Tile::Floor;
             s.on_wall(EntityKind::Intel, {bad ? 0 : -1, 2}, {1, 0});
         }},
        {"too-much-intel", "nine", ByHand,
         [](Scene& s, bool bad) {
             repeat(bad ? 9 : 8, [&](int i) { s.on_wall(EntityKind::Intel, {i + 2, 0}, {0, 1}); });
         }},
    };
}

std::vector<RuleCase> file_cases() {
    return {
        {"merge-conflict", "unresolved", ByHand,
         [](Scene& s, bool bad) {
             s.level.entities.add(bad ? EntityKind::Conflict : EntityKind::Note,
                                  {.at = {1.5, 1.5}, .text = "Both"});
         }},
        {"shared-map", "copy", ByHand,
         [](Scene& s, bool bad) { s.facts.files.share_its_map.assign(bad ? 1 : 0, "one.json"); }},
        {"stale-export", "beside", ByHand,
         [](Scene& s, bool bad) {
             s.facts.files = {.source = "a.earshot", .stale_export = bad ? "a.json" : ""};
         }},
        {"negative-patrol", "below_zero", ByFix,
         [](Scene& s, bool bad) { s.soldier().patrol_radius = bad ? -0.1 : 0; }},
        {"stray-theta", "lamp", ByFix,
         [](Scene& s, bool bad) {
             s.add(EntityKind::Lamp, "red_light", {7.5, 5.5}).foreign =
                 bad ? R"({"position": {"theta": 0}})" : R"({"theta": 0})";
         }},
        {"missing-list", "lamps", ByFix,
         [](Scene& s, bool bad) {
             s.level.settings.style.foreign = bad ? R"({"pickups": null})" : R"({"dynamicObjects": null})";
         }},
        {"json-depth", "root", ByHand,
         [](Scene& s, bool bad) { s.level.settings.style.foreign = nested(bad ? 8 : 7); }},
        {"json-depth", "enemy", ByHand,
         [](Scene& s, bool bad) { s.soldier().foreign = nested(bad ? 6 : 5); }},
        {"json-depth", "player", ByHand,
         [](Scene& s, bool bad) {
             s.level.entities.of(EntityKind::Player)[0].foreign = nested(bad ? 7 : 6);
         }},
        {"json-depth", "objective", ByHand,
         [](Scene& s, bool bad) { s.level.settings.objectives[0].foreign = nested(bad ? 6 : 5); }},
        {"file-form", "remark", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.remarks.push_back({"a.txt", "line 1", "ends in CR"});
         }},
    };
}

std::vector<RuleCase> reach_cases() {
    return {
        {"unwinnable", "key_behind_its_door", ByHand,
         [](Scene& s, bool bad) {
             partition(s, Tile::GoldDoor);
             s.add(EntityKind::Pickup, "gold_key", {bad ? 12.5 : 10.5, 1.5});
         }},
        {"unproven", "harmless_weapon", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.rules.weapons[0].damage = {};
         }},
        {"unreachable", "pickup", ByHand,
         [](Scene& s, bool bad) {
             s.fill({9, bad ? 7 : 6}, {9, 8}, Tile::Floor);
             s.add(EntityKind::Pickup, "medkit", {9.5, 8.5});
         }},
        {"unreachable", "lamp", ByHand,
         [](Scene& s, bool bad) {
             s.fill({9, bad ? 7 : 6}, {9, 8}, Tile::Floor);
             s.lamp({9.5, 8.5});
         }},
        {"unreachable", "exit_in_a_corner", ByHand,
         [](Scene& s, bool bad) {
             s.level.tiles[{13, 3}] = Tile::Brick;
             s.level.tiles[{13, bad ? 0 : 1}] = Tile::Exit;
         }},
        {"soft-lock", "key_left_behind", ByHand,
         [](Scene& s, bool bad) {
             partition(s, Tile::GoldDoor);
             s.fill({7, 6}, {7, 8}, Tile::Floor);
             s.level.tiles[{7, 4}] = Tile::Brick;
             s.on_wall(EntityKind::Secret, {7, 4}, {0, 1});
             s.add(EntityKind::Pickup, "gold_key", {7.5, bad ? 8.5 : 1.5});
         }},
        {"in-wall", "enemy", ByFix, [](Scene& s, bool bad) { s.soldier().at = {8.5, bad ? 6.0 : 5.99}; }},
        {"in-wall", "outside", ByHand,
         [](Scene& s, bool bad) { s.add(bad ? EntityKind::Pickup : EntityKind::Note, "medkit", {-20, 3}); }},
        {"open-border", "gap", ByFix,
         [](Scene& s, bool bad) { s.fill({4, bad ? 0 : 6}, {6, bad ? 0 : 9}, Tile::Floor); }},
        {"sealed-room", "cave", ByHand,
         [](Scene& s, bool bad) {
             s.fill({3, 7}, {5, 9}, Tile::Floor);
             if (!bad) s.level.tiles[{4, 6}] = Tile::SilverDoor;
         }},
    };
}

std::vector<RuleCase> content_cases() {
    return {
        {"missing-music", "none", ByHand,
         [](Scene& s, bool bad) { s.level.settings.music = bad ? "" : "anything"; }},
        {"missing-music", "no_file", ByHand,
         [](Scene& s, bool bad) { s.facts.tracks = {{bad ? "level3" : "level2"}}; }},
        {"too-many-pickups", "with_drops", ByHand,
         [](Scene& s, bool bad) {
             repeat(bad ? 61 : 60, [&](int) { s.add(EntityKind::Pickup, "clip", {7.5, 5.5}); });
         }},
        {"too-many-pickups", "arena", ByHand,
         [](Scene& s, bool bad) {
             s.level = clean_arena();
             repeat(bad ? 64 : 63, [&](int) { s.add(EntityKind::Pickup, "clip", {7.5, 5.5}); });
         }},
        {"no-exit", "none", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.level.tiles[{13, 3}] = Tile::Brick;
         }},
        {"no-enemies", "none", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.level.entities.of(EntityKind::Enemy).clear();
         }},
        {"no-objective", "none", ByFix,
         [](Scene& s, bool bad) {
             if (bad) s.level.settings.objectives.clear();
         }},
        {"no-target", "none", ByHand,
         [](Scene& s, bool bad) {
             s.level.settings.objectives[0].type = kKillTargets;
             s.soldier().target = !bad;
         }},
        {"no-briefing", "none", ByHand,
         [](Scene& s, bool bad) { s.level.settings.briefing = bad ? "" : "."; }},
        {"no-health", "none", ByHand,
         [](Scene& s, bool bad) {
             s.level.entities.of(EntityKind::Pickup)[0].type = bad ? "clip" : "large_medkit";
         }},
        {"no-ammo", "none", ByHand,
         [](Scene& s, bool bad) { s.level.entities.of(EntityKind::Pickup)[1].type = bad ? "mp5" : "clip"; }},
        {"missing-key", "other_colour", ByHand,
         [](Scene& s, bool bad) {
             partition(s, Tile::SilverDoor);
             s.add(EntityKind::Pickup, bad ? "gold_key" : "silver_key", {7.5, 5.5});
         }},
        // On hard the pistol has 8 + 24 + 16 * 0.75 rounds of 14.4, which is 1.5 * 1.3 times 324.9.
        {"low-ammo", "on_hard", ByHand,
         [](Scene& s, bool bad) {
             s.rules.enemies[index_named(s.rules.enemies, "soldier")].health = bad ? 325 : 324.9;
         }},
    };
}

std::vector<RuleCase> limit_cases() {
    return {
        {"too-many-enemies", "65", ByHand,
         [](Scene& s, bool bad) {
             repeat(bad ? 64 : 63, [&](int) { s.add(EntityKind::Enemy, "soldier", {9.5, 3.5}); });
         }},
        {"too-many-secrets", "65", ByHand,
         [](Scene& s, bool bad) { repeat(bad ? 65 : 64, [&](int) { dig_secret_room(s); }); }},
        {"large-map", "2049", ByHand,
         [](Scene& s, bool bad) { s.level = blank_level(bad ? Cell{683, 3} : Cell{64, 32}); }},
    };
}

std::vector<RuleCase> story_cases() {
    return {
        {"objective-text", "empty", ByHand,
         [](Scene& s, bool bad) { s.level.settings.objectives[0].text = bad ? "" : "."; }},
        {"intel-text", "long", ByHand,
         [](Scene& s, bool bad) {
             s.on_wall(EntityKind::Intel, {4, 0}, {0, 1}).text.assign(bad ? 481 : 480, 'a');
         }},
        {"intel-text", "no_title", ByHand,
         [](Scene& s, bool bad) { s.on_wall(EntityKind::Intel, {4, 0}, {0, 1}).title = bad ? "" : "."; }},
        {"story-characters", "curly", ByFix,
         [](Scene& s, bool bad) {
             s.level.settings.briefing = bad ? "It\u2019s cold\u2026\r\nGo." : "-4\u00B0 \u00B7 ~";
         }},
        {"story-characters", "intel", ByFix,
         [](Scene& s, bool bad) {
             s.on_wall(EntityKind::Intel, {4, 0}, {0, 1}).text = bad ? "a\nb" : "a b";
         }},
        {"story-characters", "cyrillic", ByHand,
         [](Scene& s, bool bad) { s.level.settings.debrief = bad ? "\u0414a" : "Da"; }},
        {"intel-place", "exit", ByHand,
         [](Scene& s, bool bad) { s.on_wall(EntityKind::Intel, {13, bad ? 3 : 2}, {-1, 0}); }},
        {"intel-place", "secret", ByHand,
         [](Scene& s, bool bad) {
             dig_secret_room(s);
             s.on_wall(EntityKind::Intel, {bad ? 4 : 5, 6}, {0, -1});
         }},
        {"intel-place", "shared", ByHand,
         [](Scene& s, bool bad) {
             repeat(2, [&](int i) { s.on_wall(EntityKind::Intel, {bad ? 4 : 4 + i, 0}, {0, 1}); });
         }},
        {"intel-place", "lamp", ByHand,
         [](Scene& s, bool bad) {
             s.on_wall(EntityKind::Intel, {4, 0}, {0, 1});
             s.lamp({bad ? 4.5 : 5.5, 1.5});
         }},
        {"intel-place", "wall_end", ByHand,
         [](Scene& s, bool bad) {
             partition(s, Tile::Floor);
             s.on_wall(EntityKind::Intel, {11, bad ? 2 : 1}, {-1, 0});
         }},
    };
}

std::vector<RuleCase> placement_cases() {
    return {
        {"crowded-start", "enemy", ByHand,
         [](Scene& s, bool bad) { s.soldier().at = {bad ? 5.49 : 5.5, 4.5}; }},
        {"crowded-start", "lamp", ByHand, [](Scene& s, bool bad) { s.lamp({bad ? 2.49 : 2.5, 1.5}); }},
        {"crowded-start", "pickup", ByHand,
         [](Scene& s, bool bad) { s.add(EntityKind::Pickup, "clip", {1.5, bad ? 2.49 : 2.5}); }},
        {"wide-patrol", "over_6", ByFix,
         [](Scene& s, bool bad) { s.soldier().patrol_radius = bad ? 6.1 : 6; }},
        {"enemy-spacing", "start", ByHand,
         [](Scene& s, bool bad) { s.soldier().at = {bad ? 7.1 : 7.2, 3.5}; }},
        {"enemy-spacing", "pair", ByHand,
         [](Scene& s, bool bad) { s.add(EntityKind::Enemy, "demon", {bad ? 9.99 : 10, 3.5}); }},
        {"enemy-spacing", "wall", ByHand,
         [](Scene& s, bool bad) { s.level.tiles[{bad ? 9 : 10, 4}] = Tile::Moss; }},
        {"patrol-style", "near_start", ByFix,
         [](Scene& s, bool bad) { s.soldier().patrol_radius = bad ? 3.4 : 3.3; }},
        {"patrol-style", "tiny", ByFix,
         [](Scene& s, bool bad) { s.soldier().patrol_radius = bad ? 1.4 : 1.5; }},
        {"patrol-style", "over_5", ByFix,
         [](Scene& s, bool bad) {
             s.add(EntityKind::Enemy, "demon", {11.5, 3.5}).patrol_radius = bad ? 5.1 : 5;
         }},
        {"patrol-style", "target", ByFix,
         [](Scene& s, bool bad) {
             s.soldier().patrol_radius = 2;
             s.soldier().target = bad;
         }},
        {"patrol-style", "heavy", ByFix,
         [](Scene& s, bool bad) {
             s.add(EntityKind::Enemy, bad ? "cyber_demon" : "caco_demon", {11.5, 3.5}).patrol_radius = 2;
         }},
    };
}

std::vector<RuleCase> furnishing_cases() {
    return {
        {"lamp-spacing", "open", ByHand, [](Scene& s, bool bad) { s.lamp({4.5, bad ? 2.5 : 1.5}); }},
        {"lamp-spacing", "start", ByHand, [](Scene& s, bool bad) { s.lamp({bad ? 2.9 : 3, 1.5}); }},
        {"lamp-spacing", "enemy", ByHand,
         [](Scene& s, bool bad) {
             s.soldier().at.y = 3;
             s.lamp({8.5, bad ? 1.6 : 1.5});
         }},
        {"pickup-spacing", "pickup", ByHand,
         [](Scene& s, bool bad) { s.add(EntityKind::Pickup, "clip", {bad ? 6.4 : 6.5, 5.5}); }},
        {"pickup-spacing", "lamp", ByHand, [](Scene& s, bool bad) { s.lamp({bad ? 6.4 : 6.5, 5.5}); }},
        {"secret-room", "shape", ByHand,
         [](Scene& s, bool bad) {
             dig_secret_room(s);
             s.add(EntityKind::Pickup, "large_medkit", {3.5, 8.5});
             s.add(EntityKind::Pickup, "ammo_box", {5.5, 8.5});
             s.level.tiles[{bad ? 6 : 7, 8}] = Tile::Floor;
         }},
        {"secret-room", "reward", ByHand,
         [](Scene& s, bool bad) {
             dig_secret_room(s);
             s.add(EntityKind::Pickup, "large_medkit", {3.5, 8.5});
             s.add(EntityKind::Pickup, bad ? "medkit" : "clip", {5.5, 8.5});
         }},
    };
}

std::vector<RuleCase> spawn_cases() {
    return {
        {"few-spawns", "seven", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.level.entities.of(EntityKind::Spawn).pop_back();
         }},
        {"spawn-spacing", "close", ByHand, [](Scene& s, bool bad) { s.spawn(1).at.x = bad ? 5.4 : 5.5; }},
        // Along the sides 12 of the 28 pairs see each other. A cross-shaped passage adds 2, and a diagonal
        // one more.
        {"spawn-sight", "passages", ByHand,
         [](Scene& s, bool bad) {
             s.fill({8, 4}, {8, 12}, Tile::Floor);
             s.fill({4, 8}, {12, 8}, Tile::Floor);
             for (int i = 4; bad && i <= 12; ++i) s.fill({i - 1, i}, {i + 1, i}, Tile::Floor);
         }},
        {"no-pickups", "none", ByHand,
         [](Scene& s, bool bad) {
             if (bad) s.level.entities.of(EntityKind::Pickup).clear();
         }},
        {"spawn-clearance", "pillar", ByHand,
         [](Scene& s, bool bad) { s.fill({9, 2}, {bad ? 9 : 10, 2}, Tile::Moss); }},
        {"spawn-clearance", "lamp", ByHand, [](Scene& s, bool bad) { s.lamp({bad ? 2.5 : 3.5, 2.5}); }},
        {"spawn-clearance", "door", ByHand,
         [](Scene& s, bool bad) { s.level.tiles[{bad ? 2 : 3, 1}] = Tile::Door; }},
        {"spawn-facing", "aside", ByFix, [](Scene& s, bool bad) { s.spawn(1).theta += bad ? 0.8 : 0.7; }},
        {"first-spawn", "apart", ByFix, [](Scene& s, bool bad) { s.spawn(bad ? 0 : 1).at.x += 1; }},
    };
}

std::vector<RuleCase> arena_cases() {
    return {
        {"arena-contents", "enemy", ByHand,
         [](Scene& s, bool bad) {
             s.add(bad ? EntityKind::Enemy : EntityKind::Pickup, "demon", {8.5, 8.5});
         }},
        {"arena-contents", "lock", ByHand,
         [](Scene& s, bool bad) { s.level.tiles[{8, 8}] = bad ? Tile::GoldDoor : Tile::Door; }},
        {"arena-size", "257", ByHand,
         [](Scene& s, bool bad) { s.level.tiles = blank_level({17, bad ? 257 : 256}).tiles; }},
        {"arena-name", "title", ByHand,
         [](Scene& s, bool bad) { s.level.settings.name.assign(bad ? 33 : 32, 'A'); }},
        {"arena-name", "taken", ByHand,
         [](Scene& s, bool bad) {
             s.project = "game";
             s.rules.campaign.chapters = {{.levels = {"one.json"}}};
             s.facts.listed_name = bad ? "one.json" : "two.json";
         }},
        {"arena-name", "map_taken", ByHand,
         [](Scene& s, bool bad) {
             s.project = "game";
             s.facts = {
                 .listed_name = "pit.json",
                 .campaign_maps = std::make_shared<CampaignMaps>(CampaignMaps{{"one.txt", {"one.json"}}})};
             s.level.settings.map_file = bad ? "one.txt" : "pit.txt";
         }},
        {"arena-rotation", "ninth", ByHand,
         [](Scene& s, bool bad) {
             s.project = "game";
             s.rules.arenas.assign(bad ? 8 : 7, "other.json");
             s.rules.arenas.push_back(s.facts.listed_name = "pit.json");
         }},
    };
}

/// Gives the soldier that value of a property.
void give_value(Scene& s, PropertyDefinition property, std::string_view json) {
    property.name = "extra";
    property.on = {"enemy"};
    s.rules.game.properties = {std::move(property)};
    set_custom_key(s.soldier(), "extra", parse_json(json, "").value().root);
}

std::vector<RuleCase> game_cases() {
    const auto value_case = [](std::string name, const PropertyDefinition& property, std::string wrong,
                               std::string right) {
        return RuleCase{
            "property-value", std::move(name), ByFix,
            [property, wrong = std::move(wrong), right = std::move(right)](Scene& s, bool bad) {
                set_custom_key(s.add(EntityKind::Lamp, "red_light", {1.5, 1.5}), "id", Json::string("lamp"));
                set_custom_key(s.add(EntityKind::Pickup, "medkit", {2.5, 1.5}), "id", Json::string("kit"));
                give_value(s, property, bad ? wrong : right);
            }};
    };
    return {
        {"unknown-wall", "sixth", ByFix,
         [](Scene& s, bool bad) {
             s.level.tiles[{6, 0}] = any_tile_from_letter('6').value();
             s.rules.game.walls = {{any_tile_from_letter(bad ? '7' : '6').value(), "pipes"}};
         }},
        {"unknown-marker", "other_list", ByFix,
         [](Scene& s, bool bad) {
             s.rules.game.markers = {{"trigger", "triggers"}};
             s.add(EntityKind::Marker, "trigger", {3.5, 3.5}).list = bad ? "zones" : "triggers";
         }},
        {"unknown-marker", "declared_late", ByFix,
         [](Scene& s, bool bad) {
             s.level.settings.style.foreign = R"({"triggers": [{"position": {"x": 2, "y": 2}}]})";
             s.rules.game.markers = {{"trigger", bad ? "triggers" : "zones"}};
         }},
        value_case("bool", {.type = PropertyType::Bool}, "1", "true"),
        value_case("range", {.type = PropertyType::Number, .min = 0, .max = 5}, "5.5", "5"),
        value_case("text", {.type = PropertyType::Text}, "null", R"("")"),
        value_case("enum", {.type = PropertyType::Enum, .values = {"low", "high"}}, R"("hihg")", R"("high")"),
        value_case("colour", {.type = PropertyType::Rgb}, R"("#12345")", R"("#12345F")"),
        value_case("point", {.type = PropertyType::Point}, R"({"x": -1, "y": 2})", R"({"x": 0, "y": 2})"),
        value_case("lost", {.type = PropertyType::Reference}, R"("gone")", R"("lamp")"),
        value_case("wrong_kind", {.type = PropertyType::Reference, .to = {"lamp"}}, R"("kit")", R"("lamp")"),
        {"crowded-start", "own_figure", ByHand,
         [](Scene& s, bool bad) {
             s.rules.game.design.start_enemy_clearance =
                 distance(s.soldier().at, s.level.player().at) + (bad ? 1 : -1);
         }},
        {"no-briefing", "turned_off", ByHand,
         [](Scene& s, bool bad) {
             s.level.settings.briefing.clear();
             s.rules.game.disabled_rules = {bad ? "no-exit" : "no-briefing"};
         }},
    };
}

}  // namespace

std::vector<RuleCase> rule_cases() {
    std::vector<RuleCase> cases;
    for (const auto& group :
         {tile_cases, type_cases, wall_fitting_cases, file_cases, reach_cases, content_cases, limit_cases,
          story_cases, placement_cases, furnishing_cases, spawn_cases, arena_cases, game_cases})
        std::ranges::move(group(), std::back_inserter(cases));
    return cases;
}

}  // namespace earshot
