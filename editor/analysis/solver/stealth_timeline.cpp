#include "editor/analysis/solver/stealth_timeline.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

/// By then a secret has come to rest.
constexpr int kSecretRestTicks = ticks_to_reach(1);
/// It never is as it was, so this is more than a few doors' worth.
constexpr int kSecretUnrest = 10 * kDoorOpenTicks;

constexpr int kEmptyTickWork = 30;
constexpr int kEnemyTickWork = 8;
constexpr int kPatrolTickWork = 50;
constexpr int kSightWork = 8;
/// This bounds memory as well as time.
constexpr int kSnapshotBytesPerWork = 2;

std::uint64_t hash_with_place(std::uint64_t hash, Vec2 at) {
    return hash_with(hash_with(hash, std::bit_cast<std::uint64_t>(at.x)), std::bit_cast<std::uint64_t>(at.y));
}

int unrest_of(const DoorState& door) {
    switch (door.phase) {
    case DoorPhase::Closed: return 0;
    case DoorPhase::Opening: return kDoorOpenTicks + static_cast<int>((2 - door.openness) / kDoorStep);
    case DoorPhase::Open:
    case DoorPhase::Closing: break;
    }
    return (door.phase == DoorPhase::Open ? std::max(0, kDoorOpenTicks - door.open_ticks) : 0) +
           static_cast<int>(door.openness / kDoorStep);
}

}  // namespace

StealthTimeline::StealthTimeline(World& world, const StealthMap& map, const GuardFacts& guards,
                                 StealthBudget& budget)
    : world_(world), map_(map), guards_(guards), budget_(budget), undisturbed_(1) {
    moments_.push_back(present_moment());
}

const StealthTimeline::Step& StealthTimeline::undisturbed(int moment) {
    if (undisturbed_[moment] == nullptr) undisturbed_[moment] = &run(0, moment, nullptr, nullptr);
    return *undisturbed_[moment];
}

const StealthTimeline::Step& StealthTimeline::step(int moment, int from, int to, const StealthMap::Use* use) {
    const Step& plain = undisturbed(moment);
    // A stride is too short to reach the doorway of any other.
    const std::span<const int> gates = map_.gates_near(cell_of(map_.place_of(from)));
    if (gates.empty()) return plain;
    const Stride stride = map_.stride(from, to);
    std::uint64_t action = use == nullptr ? 0 : hash_with(1, map_.gate_at(use->cell));
    for (const int gate : gates) {
        if (plain.closing[gate]) action = hash_with_holding(action, gate, stride);
    }
    return action == 0 ? plain : run(action, moment, &stride, use);
}

std::uint64_t StealthTimeline::hash_with_holding(std::uint64_t action, int gate, const Stride& stride) const {
    for (int tick = 1; tick <= map_.step_ticks(); ++tick) {
        const Vec2 offset = stride.after(tick) - centre_of(map_.gates()[gate].cell);
        if (std::max(std::abs(offset.x), std::abs(offset.y)) < kDoorwayReach)
            action = hash_with(hash_with(action, gate), tick);
    }
    return action;
}

const StealthTimeline::Step& StealthTimeline::run(std::uint64_t action, int moment, const Stride* stride,
                                                  const StealthMap::Use* use) {
    const auto [found, fresh] = steps_.try_emplace(hash_with(action, moment));
    Step& made = found->second;
    if (!fresh) return made;

    restore(world_, moments_[moment].state);
    Player& player = world_.players[0];
    player.present = stride != nullptr;
    player.keys = {true, true};
    if (stride != nullptr) player.pose.at = stride->from;
    int work = kEmptyTickWork + count_of(map_.gates());
    for (int i = 0; i < count_of(world_.enemies); ++i) {
        if (world_.enemies[i].living) made.enemies.push_back(i);
        work += world_.enemies[i].state == EnemyState::Patrol ? kPatrolTickWork : kEnemyTickWork;
    }
    budget_.used += std::int64_t{work} * map_.step_ticks();
    made.closing.resize(map_.gates().size());
    record(made);
    for (int done = 0; done < map_.step_ticks(); ++done) {
        Command command{.use = use != nullptr && done == 0, .cheats = {.unseen = true}};
        if (command.use) command.view = ViewAngles{use->theta};
        if (stride != nullptr) command.place = stride->after(done + 1);
        tick(world_, command);
        record(made);
    }
    summarise(made);
    const auto [end, is_new] = next_by_hash_.try_emplace(present_hash(), count_of(next_));
    if (is_new) next_.push_back(present_moment());
    made.end = end->second;
    return made;
}

void StealthTimeline::record(Step& step) const {
    for (const int enemy : step.enemies) step.places.push_back(world_.enemies[enemy].pose.at);
    for (int i = 0; i < count_of(map_.gates()); ++i) {
        const StealthMap::Gate& gate = map_.gates()[i];
        step.blocked.push_back(world_.terrain.blocked(gate.cell) ? 1 : 0);
        if (gate.door >= 0 && world_.doors[gate.door].phase == DoorPhase::Closing &&
            !guards_.held_doors[gate.door])
            step.closing[i] = true;
    }
}

void StealthTimeline::summarise(Step& step) const {
    const std::size_t enemies = step.enemies.size();
    step.reaches.resize(enemies);
    for (std::size_t i = 0; i < step.places.size(); ++i) {
        const std::size_t enemy = i % enemies;
        step.reaches[enemy] = std::max(step.reaches[enemy], guards_.ranges[step.enemies[enemy]] +
                                                                distance(step.places[i], step.places[enemy]));
    }
    step.open_areas.resize(map_.area_count());
    for (std::size_t i = 0; i < step.blocked.size(); ++i) {
        const std::size_t gate = i % map_.gates().size();
        step.gates_move = step.gates_move || step.blocked[i] != step.blocked[gate];
        if (step.blocked[i] != 0) continue;
        for (const int area : map_.gates()[gate].areas) step.open_areas[area] = true;
    }
}

std::uint64_t StealthTimeline::present_hash() const {
    std::uint64_t hash = 0;
    for (const Enemy& enemy : world_.enemies) {
        hash = hash_with_place(hash, enemy.pose.at);
        if (enemy.state != EnemyState::Patrol) continue;
        hash = hash_with(hash_with_place(hash, enemy.patrol_spot), enemy.random);
        for (const SubCell sub : enemy.route.view()) hash = hash_with(hash_with(hash, sub.x), sub.y);
    }
    for (int i = 0; i < count_of(world_.doors); ++i) {
        const DoorState& door = world_.doors[i];
        hash = hash_with(hash, std::bit_cast<std::uint64_t>(door.openness));
        // A held door's timer runs round and round to no effect.
        if (!guards_.held_doors[i])
            hash = hash_with(hash_with(hash, std::to_underlying(door.phase)), unrest_of(door));
    }
    for (const SecretState& secret : world_.secrets) {
        const int age = std::min(world_.now() - secret.pushed_at, kSecretRestTicks);
        hash = hash_with(hash, secret.pushed_at == kNever ? -1 : age);
    }
    return hash;
}

StealthTimeline::GatePhase StealthTimeline::phase_of(const StealthMap::Gate& gate) const {
    if (gate.secret >= 0) {
        const Secret& secret = world_.terrain.secrets()[gate.secret];
        if (secret.phase == SecretPhase::Sliding) return GatePhase::Opening;
        return secret.phase == SecretPhase::Moved ? GatePhase::Open : GatePhase::Shut;
    }
    const DoorPhase phase = gate.door < 0 ? DoorPhase::Closed : world_.doors[gate.door].phase;
    if (phase == DoorPhase::Closed) return GatePhase::Shut;
    if (phase == DoorPhase::Closing) return GatePhase::Closing;
    return world_.terrain.blocked(gate.cell) ? GatePhase::Opening : GatePhase::Open;
}

StealthTimeline::Moment StealthTimeline::present_moment() const {
    Moment made{snapshot(world_), present_hash()};
    budget_.used += count_of(made.state) / kSnapshotBytesPerWork;
    for (const StealthMap::Gate& gate : map_.gates()) {
        made.phases.push_back(phase_of(gate));
        if (gate.door >= 0 && !guards_.held_doors[gate.door])
            made.unrest += unrest_of(world_.doors[gate.door]);
        if (gate.secret < 0 || made.phases.back() == GatePhase::Shut) continue;
        made.unrest +=
            kSecretUnrest - std::min(world_.now() - world_.secrets[gate.secret].pushed_at, kSecretRestTicks);
    }
    return made;
}

void StealthTimeline::advance() {
    moments_ = std::exchange(next_, {});
    next_by_hash_.clear();
    steps_.clear();
    undisturbed_.assign(moments_.size(), nullptr);
}

std::span<const std::uint8_t> StealthTimeline::blocked_after(const Step& step, int tick) const {
    return std::span(step.blocked).subspan(tick * map_.gates().size(), map_.gates().size());
}

bool StealthTimeline::bars(const Step& step, const Stride& stride) const {
    const Cell cell = cell_of(stride.to);
    const int gate = map_.gate_at(cell);
    for (int tick = 1; gate >= 0 && tick <= map_.step_ticks(); ++tick) {
        if (blocked_after(step, tick - 1)[gate] != 0 &&
            square_overlaps(stride.after(tick), world_.rules().player.radius(), cell))
            return true;
    }
    return false;
}

std::optional<Sighting> StealthTimeline::sighting(const Step& step, const Stride& stride,
                                                  bool at_best) const {
    const int area = map_.area_at(cell_of(stride.to));
    const bool sealed = area >= 0 && area == map_.area_at(cell_of(stride.from)) && !step.open_areas[area];
    const std::size_t enemies = step.enemies.size();
    budget_.used += count_of(step.enemies) / 4;
    for (std::size_t i = 0; i < enemies; ++i) {
        // No stride is as long as a cell.
        const double reach = step.reaches[i] + 1;
        if (distance_squared(step.places[i], stride.to) > reach * reach) continue;
        if (sealed && map_.area_at(cell_of(step.places[i])) != area) continue;
        const double range = guards_.ranges[step.enemies[i]];
        const bool still = stride.ticks == 0 && !step.gates_move && step.reaches[i] == range;
        // The last tick is the likeliest.
        for (int tick = map_.step_ticks(); tick >= (still ? map_.step_ticks() : 1); --tick) {
            const Sighting seen{step.enemies[i], step.places[tick * enemies + i], stride.after(tick)};
            if (distance_squared(seen.enemy_at, seen.player_at) > range * range) continue;
            budget_.used += kSightWork;
            if (map_.in_sight(seen.enemy_at, seen.player_at, blocked_after(step, tick), at_best)) return seen;
        }
    }
    return std::nullopt;
}

}  // namespace earshot
