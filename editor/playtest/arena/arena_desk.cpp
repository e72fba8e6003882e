#include "editor/playtest/arena/arena_desk.h"

#include <utility>

namespace earshot {

void ArenaDesk::run_bots(ArenaStudy study, const MatchSettings& match, const std::function<void()>& wake) {
    progress_ = std::make_shared<JobProgress>(wake);
    progress_->set_total(std::clamp(matches, 1, kMostRuns));
    const BotMatchSettings settings{match, std::clamp(players, 2, kMaxPlayers)};
    const Batch batch{.runs = progress_->total(), .on_run = [progress = progress_] { progress->advance(); }};
    job_.set_wake(wake);
    job_.start([study = std::move(study), settings, batch](const std::stop_token& stop) mutable {
        study.terms = describe(settings);
        study.results = play_bot_matches(*study.arena, settings, batch, stop);
        return std::move(study);
    });
}

bool ArenaDesk::update() {
    std::optional<ArenaStudy> study = job_.collect();
    if (!study) return false;
    if (!study->results.matches.empty()) show(std::move(*study));
    return true;
}

void ArenaDesk::show(ArenaStudy study) {
    findings_ = find_arena_findings(*study.arena, study.results);
    study_ = std::move(study);
    for (const ArenaHeat kind : kArenaHeats)
        heatmaps_[static_cast<std::size_t>(kind)] =
            arena_heatmap(study_->results, kind, study_->arena->level.tiles.size());
}

}  // namespace earshot
