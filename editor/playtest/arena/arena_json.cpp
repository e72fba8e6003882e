#include <fmt/core.h>

#include <algorithm>

#include "editor/playtest/arena/arena_batch.h"
#include "editor/playtest/arena/arena_maps.h"
#include "editor/playtest/runs/batch_json.h"
#include "editor/playtest/runs/skill_file.h"
#include "formats/model/text.h"
#include "runtime/replay/replay_file.h"

namespace earshot {
namespace {

constexpr std::string_view kGunRaceName = "gun-race";
constexpr std::string_view kDeathmatchName = "deathmatch";

Json seconds_or_null(std::optional<double> seconds) {
    return seconds ? Json::real(*seconds) : Json();
}

Json entry_at(std::size_t index, const Entity& entity) {
    return Json::object()
        .set("index", Json::integer(static_cast<std::int64_t>(index)))
        .set("at", position_json(entity.at));
}

Json match_json(const MatchRecord& match) {
    return Json::object()
        .set("seed", Json::integer(static_cast<std::int64_t>(match.seed)))
        .set("outcome",
             Json::string(name_of(match.timed_out ? ReplayEnding::Timeout : ReplayEnding::Finished)))
        .set("ticks", Json::integer(match.ticks))
        .set("hash", Json::string(hash_digits(match.hash)))
        .set("replay", Json())
        .set("winner", text_or_null(match.winner))
        .set("kills", Json::integer(match.kills))
        .set("lives", Json::integer(match.lives))
        .set("deaths_within_5s", Json::integer(match.early_deaths))
        .set("first_contact_seconds", seconds_or_null(match.first_contact_seconds));
}

Json spawns_json(const Level& level, const ArenaResults& results) {
    Json list = Json::array();
    for (std::size_t i = 0; i < results.spawns.size(); ++i) {
        const SpawnStats& spawn = results.spawns[i];
        Json contacts = Json::array();
        for (const auto& [ticks, lives] : spawn.first_contacts)
            contacts.items.push_back(totals_json(std::to_array<std::int64_t>({ticks, lives})));
        list.items.push_back(
            entry_at(i, level.spawns()[i])
                .set("chosen", Json::integer(spawn.chosen))
                .set("first_contact_seconds", seconds_or_null(median_seconds(spawn.first_contacts)))
                .set("deaths_within_5s", Json::integer(spawn.early_deaths))
                .set("first_contacts", std::move(contacts)));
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
                                 .set("holder_wins", Json::integer(pickup.holder_wins))
                                 .set("ticks_waited", Json::integer(pickup.ticks_waited)));
    }
    return list;
}

Json match_settings_json(const BotMatchSettings& settings) {
    Json json = Json::object();
    json.set("players", Json::integer(settings.players))
        .set("bot", settings.style ? Json::string(name_of(*settings.style)) : Json())
        .set("mode", Json::string(settings.match.mode == MatchMode::GunRace ? kGunRaceName : kDeathmatchName))
        .set("frags", Json::integer(settings.match.frag_limit))
        .set("seconds", Json::integer(settings.match.seconds));
    if (settings.skill) set_skill(json, *settings.skill);
    return json;
}

BotMatchSettings read_match_settings(const JsonReader& json) {
    const std::string mode = json["mode"].string();
    if (mode != kGunRaceName && mode != kDeathmatchName)
        json["mode"].refuse("must be deathmatch or gun-race");
    const std::string bot = read_text_or_null(json["bot"]);
    if (!bot.empty() && !bot_style_named(bot)) json["bot"].refuse("is not a style of bot");
    return {
        {mode == kGunRaceName ? MatchMode::GunRace : MatchMode::Deathmatch,
         json["frags"].integer(1, kMaxFrags), json["seconds"].integer(1, kMaxReplayTicks / kTicksPerSecond)},
        json["players"].integer(2, kMaxPlayers),
        bot_style_named(bot),
        is_given(json["skill"]) ? std::optional(read_skill(json)) : std::nullopt};
}

MatchRecord read_match(const JsonReader& json) {
    const std::string outcome = json["outcome"].string();
    const bool timed_out = outcome == name_of(ReplayEnding::Timeout);
    if (!timed_out && outcome != name_of(ReplayEnding::Finished))
        json["outcome"].refuse("must be finished or timeout");
    const JsonReader contact = json["first_contact_seconds"];
    return {read_seed(json),
            json["ticks"].integer(0, kMaxReplayTicks),
            read_hash(json),
            timed_out,
            one_line(read_text_or_null(json["winner"])),
            json["kills"].integer(0, kMaxReplayTicks * kMaxPlayers),
            json["lives"].integer(0, kMaxBatchCount),
            json["deaths_within_5s"].integer(0, kMaxBatchCount),
            is_given(contact) ? std::optional(contact.number(0, seconds_of(kMaxReplayTicks))) : std::nullopt};
}

SpawnStats read_spawn_stats(const JsonReader& json) {
    SpawnStats spawn{.chosen = read_total(json["chosen"]),
                     .early_deaths = read_total(json["deaths_within_5s"])};
    for (const JsonReader& contact : json["first_contacts"].items()) {
        const std::vector<std::int64_t> row = read_totals(contact, 2);
        if (row[0] > kMaxReplayTicks || row[1] > kMaxBatchCount)
            contact.refuse("is more than any matches give");
        spawn.first_contacts[static_cast<int>(row[0])] = row[1];
    }
    return spawn;
}

PickupStats read_pickup_stats(const JsonReader& json) {
    PickupStats pickup{{},
                       read_total(json["ticks_waited"]),
                       read_total(json["matches_held"]),
                       read_total(json["holder_wins"])};
    for (const JsonReader& taker : json["taken_by"].members())
        pickup.taken_by[one_line(taker.json()->key)] = taker.integer(0, kMaxBatchCount);
    return pickup;
}

ArenaResults read_arena_results(const JsonReader& root, const Rules& rules) {
    ArenaResults results{.ticks = read_total(root["ticks"])};
    for (const JsonReader& match : root["runs"].items()) results.matches.push_back(read_match(match));
    std::ranges::sort(results.matches, {}, &MatchRecord::seed);
    if (std::ranges::adjacent_find(results.matches, {}, &MatchRecord::seed) != results.matches.end())
        root["runs"].refuse("has a seed twice");
    for (const JsonReader& spawn : root["spawns"].items()) results.spawns.push_back(read_spawn_stats(spawn));
    for (const JsonReader& pickup : root["pickups"].items())
        results.pickups.push_back(read_pickup_stats(pickup));
    for (const JsonReader& player : root["players"].items())
        results.players[one_line(player["name"].string())] = {
            player["frags"].integer(-kMaxBatchCount, kMaxBatchCount), read_total(player["deaths"]),
            read_total(player["wins"])};
    for (const JsonReader& kills : root["kills_by_weapon"].members()) {
        if (const int weapon = index_named(rules.weapons, kills.json()->key); weapon >= 0)
            results.kills_by_weapon[weapon] = read_total(kills);
    }
    for (const ArenaHeat kind : kArenaHeats) {
        for (const JsonReader& cell : root["heatmaps"][lower_case(title_of(kind))].items()) {
            const std::vector<std::int64_t> row = read_totals(cell, 3);
            results.heat_of(kind)[leading_cell(cell, row)] = row[2];
        }
    }
    return results;
}

}  // namespace

Result<ArenaBatch> parse_arena_batch(std::string_view text, const std::string& file, const Rules& rules) {
    const auto parsed = parse_batch(text, file, BatchKind::Matches);
    if (!parsed) return fail(parsed);
    FirstError fault{file};
    const JsonReader root(parsed->root, fault);
    ArenaBatch batch{root["level_version"].string(), read_match_settings(root["settings"]),
                     read_arena_results(root, rules), read_provenance(root), read_shard(root)};
    if (fault.error) return std::unexpected(*fault.error);
    return batch;
}

Json arena_json(const Bundle& arena, const ArenaBatch& batch) {
    const ArenaResults& results = batch.results;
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
    Json document = Json::object();
    document.set("playtest", Json::integer(kResultsVersion));
    set_provenance(document, batch.provenance);
    return document.set("level", Json::string(arena.level.settings.name))
        .set("level_version", Json::string(batch.version))
        .set("settings", match_settings_json(batch.settings))
        .set("ticks", Json::integer(results.ticks))
        .set("runs", std::move(runs))
        .set("spawns", spawns_json(arena.level, results))
        .set("pickups", pickups_json(arena.level, results))
        .set("players", std::move(players))
        .set("kills_by_weapon", std::move(weapons))
        .set("heatmaps", std::move(heatmaps));
}

}  // namespace earshot
