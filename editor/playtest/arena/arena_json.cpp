#include <fmt/core.h>

#include "editor/playtest/arena/arena_maps.h"
#include "editor/playtest/arena/arena_report.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

Json entry_at(std::size_t index, const Entity& entity) {
    return Json::object()
        .set("index", Json::integer(static_cast<std::int64_t>(index)))
        .set("at", Json::array({Json::real(entity.at.x), Json::real(entity.at.y)}));
}

Json match_json(const MatchRecord& match) {
    return Json::object()
        .set("seed", Json::integer(static_cast<std::int64_t>(match.seed)))
        .set("outcome",
             Json::string(name_of(match.timed_out ? ReplayEnding::Timeout : ReplayEnding::Finished)))
        .set("ticks", Json::integer(match.ticks))
        .set("hash", Json::string(hash_digits(match.hash)))
        .set("replay", Json())
        .set("winner", match.winner.empty() ? Json() : Json::string(match.winner));
}

Json spawns_json(const Level& level, const ArenaResults& results) {
    Json list = Json::array();
    for (std::size_t i = 0; i < results.spawns.size(); ++i) {
        const SpawnStats& spawn = results.spawns[i];
        const std::optional<double> contact = median_seconds(spawn.first_contacts);
        list.items.push_back(entry_at(i, level.spawns()[i])
                                 .set("chosen", Json::integer(spawn.chosen))
                                 .set("first_contact_seconds", contact ? Json::real(*contact) : Json())
                                 .set("deaths_within_5s", Json::integer(spawn.early_deaths)));
    }
    return list;
}

Json pickups_json(const Level& level, const ArenaResults& results) {
    Json list = Json::array();
    for (std::size_t i = 0; i < results.pickups.size(); ++i) {
        const PickupStats& pickup = results.pickups[i];
        Json takers = Json::object();
        for (const auto& [name, count] : pickup.taken_by) takers.set(name, Json::integer(count));
        list.items.push_back(entry_at(i, level.pickups()[i])
                                 .set("type", Json::string(level.pickups()[i].type))
                                 .set("taken", Json::integer(total_of(pickup.taken_by)))
                                 .set("taken_by", std::move(takers))
                                 .set("matches_held", Json::integer(pickup.matches_held))
                                 .set("holder_wins", Json::integer(pickup.holder_wins)));
    }
    return list;
}

}  // namespace

Json arena_json(const Bundle& arena, const ArenaResults& results) {
    Json runs = Json::array();
    for (const MatchRecord& match : results.matches) runs.items.push_back(match_json(match));
    Json players = Json::array();
    for (const auto& [name, player] : results.players) {
        players.items.push_back(Json::object()
                                    .set("name", Json::string(name))
                                    .set("frags", Json::integer(player.frags))
                                    .set("deaths", Json::integer(player.deaths))
                                    .set("wins", Json::integer(player.wins)));
    }
    Json weapons = Json::object();
    for (const auto& [weapon, kills] : results.kills_by_weapon)
        weapons.set(arena.rules.weapons[weapon].name, Json::integer(kills));
    Json heatmaps = Json::object();
    for (const ArenaHeat kind : kArenaHeats) {
        Json cells = Json::array();
        for (const auto& [cell, count] : results.heat_of(kind))
            cells.items.push_back(
                Json::array({Json::integer(cell.x), Json::integer(cell.y), Json::integer(count)}));
        heatmaps.set(lower_case(title_of(kind)), std::move(cells));
    }
    return Json::object()
        .set("level", Json::string(arena.level.settings.name))
        .set("runs", std::move(runs))
        .set("spawns", spawns_json(arena.level, results))
        .set("pickups", pickups_json(arena.level, results))
        .set("players", std::move(players))
        .set("kills_by_weapon", std::move(weapons))
        .set("heatmaps", std::move(heatmaps));
}

}  // namespace earshot
