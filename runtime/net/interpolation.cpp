#include "runtime/net/interpolation.h"

#include <algorithm>
#include <utility>

#include "runtime/core/maths.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr std::size_t kSamplesKept = 32;
/// Jitter moves `due_` both ways. Only a gap that lasts this long moves the clock, by one tick.
constexpr int kDriftTicks = 20;

}  // namespace

void set_health(World& world, int slot, const PublicState& state) {
    Player& player = world.players[slot];
    player.present = true;
    player.health = state.health;
    if (player.alive()) {
        player.died_at = kNever;
    } else if (player.died_at == kNever) {
        player.died_at = world.now();
    }
    // The next tick reads it, and the server says when it ends.
    world.match->fighters[slot].shield_ticks = state.shielded ? 1 : 0;
}

void Interpolation::add(const Update& update, const ReplicatedStateCopy& replicated) {
    due_ = update.tick - kInterpolationTicks - 1;
    if (samples_.empty()) clock_ = due_;
    if (samples_.size() == kSamplesKept) samples_.pop_front();
    Sample& sample = samples_.emplace_back();
    sample.tick = update.tick;
    for (int slot = 0; slot < kMaxPlayers; ++slot)
        sample.players[slot] = {update.others[slot], replicated.public_state(slot)};
}

int Interpolation::shown() const {
    return samples_.empty() ? 0 : std::clamp(clock_, samples_.front().tick, samples_.back().tick);
}

void Interpolation::keep_time() {
    const int gap = ++due_ - ++clock_;
    drift_ = sign_of(gap) == sign_of(drift_) ? drift_ + sign_of(gap) : sign_of(gap);
    if (std::abs(gap) > kInterpolationTicks) {
        clock_ = due_;
    } else if (std::abs(drift_) >= kDriftTicks) {
        clock_ += sign_of(std::exchange(drift_, 0));
    }
}

Interpolation::Sighting Interpolation::sighting_of(int slot) const {
    const auto later = std::ranges::upper_bound(samples_, shown(), {}, &Sample::tick);
    const Sample& earlier = *std::prev(later);
    Sighting sighting = earlier.players[slot];
    const auto same_life = [&](const Sighting& other) {
        return sighting.pose && other.pose && other.state.spawned_at == sighting.state.spawned_at;
    };
    if (later != samples_.end() && same_life(later->players[slot])) {
        const double share = static_cast<double>(shown() - earlier.tick) / (later->tick - earlier.tick);
        sighting.pose = between(*sighting.pose, *later->players[slot].pose, share);
    }
    // Wounds and the shield are not held back: the server does not rewind them either.
    const Sighting& newest = samples_.back().players[slot];
    if (same_life(newest)) sighting.state = newest.state;
    return sighting;
}

void Interpolation::advance(World& world, int own_slot) {
    if (samples_.empty()) return;
    keep_time();
    for (int slot = 0; slot < kMaxPlayers; ++slot) {
        if (slot == own_slot) continue;
        Player& player = world.players[slot];
        const auto [pose, state] = sighting_of(slot);
        if (!pose) {
            player = {};
            continue;
        }
        const bool appears =
            std::exchange(lives_[slot], state.spawned_at) != state.spawned_at || !player.present;
        player.previous = appears ? *pose : player.pose;
        player.pose = *pose;
        player.walked += distance(player.previous.at, pose->at);
        player.loadout = {.held = state.held, .wanted = state.held};
        if (state.held >= 0) player.loadout.owned[state.held] = true;
        set_health(world, slot, state);
    }
}

}  // namespace earshot
