#include "editor/playtest/arena/bot_matches.h"

#include <fmt/core.h>

#include <mutex>

#include "editor/playtest/arena/match_log.h"
#include "formats/model/parallel_for.h"

namespace earshot {
namespace {

std::optional<ArenaResults> play_bot_match(const Bundle& arena, const BotMatchSettings& settings,
                                           const std::shared_ptr<const NavData>& nav, std::uint64_t seed,
                                           const std::stop_token& stop) {
    Match match(arena.level, arena.rules, settings.match, arena.pictures);
    // The slot decides the first spawn point and wins a shared grab, so each bot sits in each in turn.
    const auto first_bot = static_cast<int>(seed % settings.players);
    SlotNames names;
    std::vector<Bot> bots;
    bots.reserve(settings.players);
    for (int slot = 0; slot < settings.players; ++slot) {
        const int number = (first_bot + slot) % settings.players;
        const BotStyle style = settings.style.value_or(kVeteranStyles[number % kVeteranStyles.size()]);
        names[slot] = fmt::format("Bot {} ({})", number + 1, name_of(style));
        match.join(slot);
        bots.emplace_back(match.world(), slot, style, seed * kMaxPlayers + slot, nav, settings.skill);
    }
    MatchLog log(arena.level);
    std::array<Command, kMaxPlayers> commands;
    while (!match.standings().over) {
        if (stop.stop_requested()) return std::nullopt;
        for (int slot = 0; slot < settings.players; ++slot)
            commands[slot] = bots[slot].command(match.world());
        match.tick(commands);
        log.observe(match, names, seed);
    }
    ArenaResults results = log.results();
    const SpawnStats all = all_spawns(results);
    MatchRecord& record = results.matches.front();
    record.kills = static_cast<int>(total_of(results.kills_by_weapon));
    record.lives = static_cast<int>(all.chosen);
    record.early_deaths = static_cast<int>(all.early_deaths);
    record.first_contact_seconds = median_seconds(all.first_contacts);
    return results;
}

}  // namespace

ArenaResults play_bot_matches(const Bundle& arena, const BotMatchSettings& settings, const Batch& batch,
                              const std::stop_token& stop) {
    const auto nav = make_nav_data(Match(arena.level, arena.rules, settings.match, arena.pictures).world());
    ArenaResults total = empty_arena_results(arena.level);
    std::mutex adding;
    parallel_for(batch.runs, batch.jobs, [&](int index) {
        const auto one = play_bot_match(arena, settings, nav, batch.first_seed + index, stop);
        if (!one) return false;
        const std::scoped_lock lock(adding);
        add_results(total, *one);
        if (batch.on_run) batch.on_run();
        return true;
    });
    std::ranges::sort(total.matches, {}, &MatchRecord::seed);
    return total;
}

std::string describe(const MatchSettings& settings) {
    const std::string limit = time_at_tick(settings.seconds * kTicksPerSecond);
    if (settings.mode == MatchMode::GunRace) return fmt::format("Gun race, time limit {}", limit);
    return fmt::format("Deathmatch, frag limit {}, time limit {}", settings.frag_limit, limit);
}

std::string describe(const BotMatchSettings& settings) {
    return fmt::format(
        "{} {}{}. {}.", settings.players,
        settings.style ? fmt::format("{} bots", name_of(*settings.style)) : "bots of mixed styles",
        settings.skill ? fmt::format(" ({})", settings.skill->name) : "", describe(settings.match));
}

}  // namespace earshot
