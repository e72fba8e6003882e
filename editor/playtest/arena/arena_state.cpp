#include "editor/playtest/arena/arena_state.h"

#include <utility>

namespace earshot {

void ArenaState::run_bots(ArenaRun arena_run, const MatchSettings& match, const std::function<void()>& wake) {
    progress_ = std::make_shared<JobProgress>(wake);
    progress_->set_total(std::clamp(matches, 1, kMaxRuns));
    const BotMatchSettings settings{match, std::clamp(players, 2, kMaxPlayers)};
    const Batch batch{.runs = progress_->total(), .on_run = [progress = progress_] { progress->advance(); }};
    job_.set_wake(wake);
    job_.start([arena_run = std::move(arena_run), settings, batch](const std::stop_token& stop) mutable {
        arena_run.terms = describe(settings);
        arena_run.results = play_bot_matches(*arena_run.arena, settings, batch, stop);
        return std::move(arena_run);
    });
}

bool ArenaState::update() {
    std::optional<ArenaRun> arena_run = job_.collect();
    if (!arena_run) return false;
    if (!arena_run->results.matches.empty()) show(std::move(*arena_run));
    return true;
}

void ArenaState::show(ArenaRun arena_run) {
    findings_ = summarise_arena(*arena_run.arena, arena_run.results);
    arena_run_ = std::move(arena_run);
    for (const ArenaHeat kind : kArenaHeats)
        heatmaps_[static_cast<std::size_t>(kind)] =
            arena_heatmap(arena_run_->results, kind, arena_run_->arena->level.tiles.size());
}

}  // namespace earshot
