#include "runtime/net/prediction.h"

#include <algorithm>
#include <utility>

#include "runtime/net/command_queue.h"
#include "runtime/net/interpolation.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr std::size_t kCommandsKept = 128;

void tick_alone(World& world, int slot, const Command& command) {
    std::array<Command, kMaxPlayers> commands{};
    commands[slot] = effective_command(command, world.players[slot]);
    tick(world, commands);
}

/// What the server decides about a player. The rest, such as the kick and the count of steps, is for show.
void copy_decided(const Player& from, Player& to) {
    to.pose = from.pose;
    to.pitch = from.pitch;
    to.loadout = from.loadout;
    to.keys = from.keys;
    to.weapon_phase = from.weapon_phase;
    to.weapon_ticks = from.weapon_ticks;
}

}  // namespace

void Prediction::run(World& world, int slot, const SentCommand& sent) {
    if (commands_.size() == kCommandsKept) commands_.pop_front();
    commands_.push_back(sent);
    ++newest_;
    tick_alone(world, slot, sent.command);
}

Input Prediction::input(int round, int seen) const {
    return {round,
            newest_,
            seen,
            {commands_.end() - std::min(count_of(commands_), kCommandsInAnInput), commands_.end()}};
}

double Prediction::reconcile(World& world, int slot, const Update& update,
                             const ReplicatedStateCopy& replicated) {
    Player& own = world.players[slot];
    const PublicState state = replicated.public_state(slot);
    const bool same_life = std::exchange(life_, state.spawned_at) == state.spawned_at;
    if (!same_life) own = {};
    set_health(world, slot, state);
    const Vec2 predicted = own.pose.at;

    // The second run must not sound or show again, so all but its outcome is put back.
    std::array<Player, kMaxPlayers> players;
    std::ranges::copy(world.players, players.begin());
    const Progress progress = *world.progress;
    const int unapplied = std::clamp(newest_ - update.applied, 0, count_of(commands_));
    world.progress->tick -= unapplied;
    world.progress->projectiles = {};

    copy_decided({.pose = update.own.pose,
                  .pitch = update.own.pitch,
                  .weapon_phase = update.own.weapon_phase,
                  .weapon_ticks = update.own.weapon_ticks},
                 own);
    replicated.set_inventory(world, slot);
    replicated.set_map_state(world);
    for (auto sent = commands_.end() - unapplied; sent != commands_.end(); ++sent)
        tick_alone(world, slot, sent->command);

    copy_decided(own, players[slot]);
    std::ranges::copy(players, world.players.begin());
    *world.progress = progress;
    return same_life && own.alive() ? distance(predicted, own.pose.at) : 0;
}

}  // namespace earshot
