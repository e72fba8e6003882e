#include "editor/arena/arena_desk.h"

#include <utility>

namespace earshot {

void ArenaDesk::run_bots(ArenaStudy study, const MatchSettings& match, const std::function<void()>& wake) {
    job_.reset();
    ended_ = 0;
    asked_ = std::clamp(matches, 1, kMostRuns);
    const BotMatchSettings settings{match, std::clamp(players, 2, kMaxPlayers)};
    const Batch batch{.runs = asked_, .on_run = [this, wake] {
                          ++ended_;
                          if (wake) wake();
                      }};
    job_.emplace(
        [study = std::move(study), settings, batch](const std::stop_token& stop) mutable {
            study.terms = describe(settings);
            study.results = play_bot_matches(*study.arena, settings, batch, stop);
            return std::move(study);
        },
        wake);
}

void ArenaDesk::cancel() {
    if (job_) job_->cancel();
}

bool ArenaDesk::update() {
    if (!job_ || !job_->done()) return false;
    ArenaStudy study = job_->take();
    job_.reset();
    if (!study.results.matches.empty()) show(std::move(study));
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
