#include "runtime/sim/sliced_tick.h"

#include <algorithm>

#include "runtime/sim/systems.h"

namespace earshot {
namespace {

void copy_state(const World& world, Snapshot& into) {
    into.assign(world.arena.used().begin(), world.arena.used().end());
}

/// Enemies' turns move no door or secret. `restore` would move a sliding one on to the tick under way.
void put_back(World& world, const Snapshot& state) {
    std::ranges::copy(state, world.arena.used().begin());
    track_entities(world);
}

}  // namespace

void SlicedTick::reset(const World& world) {
    unfinished_.reset();
    before_.reserve(world.arena.used().size());
    partial_.reserve(world.arena.used().size());
    events_.reserve(world.events.capacity());
}

bool SlicedTick::run(World& world, Command command, const TimeSlice& slice) {
    std::function<bool()> stop;
    if (slice.has_end()) stop = [&slice] { return slice.spent(); };
    const std::span commands(&command, 1);
    if (unfinished_ == command && setup_ == world.setup && std::ranges::equal(before_, world.arena.used())) {
        world.scratch.cheats.front() = command.cheats;
        put_back(world, partial_);
        world.events.assign(events_.begin(), events_.end());
    } else {
        if (stop) copy_state(world, before_);
        next_enemy_ = 0;
        begin_tick(world, commands);
    }
    next_enemy_ = run_enemies(world, next_enemy_, stop);
    if (next_enemy_ == count_of(world.enemies)) {
        unfinished_.reset();
        end_tick(world, commands);
        return true;
    }
    unfinished_ = command;
    setup_ = world.setup;
    copy_state(world, partial_);
    events_.assign(world.events.begin(), world.events.end());
    world.events.clear();
    put_back(world, before_);
    return false;
}

}  // namespace earshot
