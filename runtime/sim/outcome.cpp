#include "runtime/sim/outcome.h"

#include <algorithm>

#include "runtime/sim/systems.h"

namespace earshot {
namespace {

double share_elapsed(const World& world, int since, int ticks, double alpha) {
    return std::clamp((world.now() - since - 1 + alpha) / ticks, 0.0, 1.0);
}

void end_level(World& world, Outcome outcome) {
    world.progress->outcome = outcome;
    world.progress->ended_at = world.now();
}

}  // namespace

Tally objective_tally(const World& world, const Objective& objective) {
    if (objective.type == kKillAll) return {world.progress->kills, world.setup->enemy_count};
    if (objective.type == kKillTargets) return {world.progress->target_kills, world.setup->target_count};
    return {};
}

bool objectives_met(const World& world) {
    return std::ranges::all_of(world.setup->settings.objectives, [&](const Objective& objective) {
        return objective_tally(world, objective).complete();
    });
}

LevelResult result_of(const World& world, int slot) {
    const Progress& progress = *world.progress;
    const Player& player = world.players[slot];
    return {.outcome = progress.outcome,
            .seconds = seconds_of(progress.clock_ticks),
            .kills = {progress.kills, world.setup->enemy_count},
            .secrets = {progress.secrets_found, world.setup->secret_count},
            .intel = {progress.intel_read, count_of(world.intel)},
            .hits = {player.hits, player.shots},
            .damage_taken = player.damage_taken};
}

bool is_complete(const World& world) {
    return world.progress->outcome == Outcome::Finished ||
           (world.setup->ends_when_cleared && world.progress->kills == world.setup->enemy_count);
}

bool is_over(const World& world) {
    const Progress& progress = *world.progress;
    if (progress.outcome == Outcome::Playing) return false;
    const int wait =
        progress.outcome == Outcome::Died ? kGameOverTicks : kFinishPauseTicks + kFinishFadeTicks;
    return world.now() - progress.ended_at >= wait;
}

double fade_of(const World& world, double alpha) {
    if (world.progress->outcome != Outcome::Finished) return 0;
    return share_elapsed(world, world.progress->ended_at + kFinishPauseTicks, kFinishFadeTicks, alpha);
}

double fall_of(const World& world, const Player& player, double alpha) {
    return player.died_at == kNever ? 0 : share_elapsed(world, player.died_at, kFallTicks, alpha);
}

void count_kill(World& world, const Enemy& enemy) {
    ++world.progress->kills;
    if (enemy.target) ++world.progress->target_kills;
    const std::vector<Objective>& objectives = world.setup->settings.objectives;
    for (int i = 0; i < count_of(objectives); ++i) {
        const bool counts =
            objectives[i].type == kKillAll || (objectives[i].type == kKillTargets && enemy.target);
        if (!counts || !objective_tally(world, objectives[i]).complete()) continue;
        emit(world,
             {.kind = EventKind::ObjectiveMet, .who = enemy.hit_by, .at = enemy.pose.at, .subject = i});
        for (Player& player : world.players) {
            if (player.present) show_extra_notice(player, Notice::ObjectiveMet, i);
        }
    }
}

void finish_level(World& world, Actor by, Vec2 at) {
    if (world.progress->outcome != Outcome::Playing) return;
    end_level(world, Outcome::Finished);
    emit(world, {.kind = EventKind::LevelFinished, .who = by, .at = at});
}

void run_outcome(World& world) {
    if (world.progress->outcome != Outcome::Playing) return;
    if (std::ranges::none_of(world.players, &Player::alive)) {
        end_level(world, Outcome::Died);
    } else if (is_complete(world)) {
        finish_level(world, {}, world.players[0].pose.at);
    }
}

}  // namespace earshot
