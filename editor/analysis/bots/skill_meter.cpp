#include "editor/analysis/bots/skill_meter.h"

#include <algorithm>

#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// A foe farther off than this may well be walked up to before the first shot.
constexpr double kMeetingGap = 8;
/// A shot wider than this was not aimed at a foe.
constexpr double kMaxMissDegrees = 45;
constexpr int kMovementSampleTicks = 12;
/// The player counts as shooting for this long after a shot.
constexpr int kShootingTicks = kTicksPerSecond;
constexpr int kLullTicks = 3 * kTicksPerSecond;

bool has_event(const World& world, EventKind kind) {
    return std::ranges::find(world.events, kind, &Event::kind) != world.events.end();
}

}  // namespace

SkillMeter::SkillMeter(SkillSamples& samples)
    : samples_(samples), expert_(random_profile(BotStyle::FirstTimer, expert_skill(), rng_)) {
    expert_.reaction_ticks = 0;
}

/// The foes are still those of the tick before, as the shot may have killed one.
void SkillMeter::note_shot(const World& world) {
    shot_at_ = ticks_;
    if (met_at_) samples_.reactions.push_back(seconds_of(ticks_ - *met_at_));
    met_at_.reset();
    // A shot goes before its tick's step and turn.
    const Pose shooter = world.players[0].previous;
    double miss = kMaxMissDegrees;
    for (const Foe& foe : fight_.foes()) {
        const double wide =
            wrap_angle(bearing(foe.at + foe.velocity * kTickSeconds - shooter.at) - shooter.theta);
        miss = std::min(miss, std::abs(wide) / radians(1));
    }
    if (miss < kMaxMissDegrees) samples_.aim_errors.push_back(miss);
}

void SkillMeter::watch_lull(const World& world) {
    const Player& player = world.players[0];
    const int quiet = ticks_ - foe_seen_at_;
    if (quiet == 1 && player.loadout.held >= 0) {
        const Gun& gun = player.loadout.guns[player.loadout.held];
        could_reload_ = gun.reserve > 0 && gun.magazine > 0 &&
                        player.weapon_phase != WeaponPhase::Reloading &&
                        gun.magazine < world.rules().weapons[player.loadout.held].magazine;
        reloaded_ = false;
    }
    reloaded_ = reloaded_ || has_event(world, EventKind::ReloadBegan);
    if (quiet == kLullTicks && could_reload_) samples_.reloading.push_back(reloaded_ ? 1 : 0);
}

void SkillMeter::observe(const World& world, const Command& command) {
    ++ticks_;
    if (setup_ != world.setup) {
        setup_ = world.setup;
        nav_ = make_nav_data(world);
        fight_ = {};
        met_at_.reset();
    }
    const Player& player = world.players[0];
    if (!player.alive() || world.progress->outcome != Outcome::Playing) return;
    if (has_event(world, EventKind::Fired)) note_shot(world);
    if (should_step_ && ticks_ % kMovementSampleTicks == 0 && ticks_ - shot_at_ < kShootingTicks)
        samples_.moving.push_back(command.forward != 0 || command.strafe != 0 ? 1 : 0);

    should_step_ = fight_.decide({world, *nav_, 0, ticks_}, expert_, rng_, false).way.has_value();
    const std::span<const Foe> foes = fight_.foes();
    if (foes.empty()) {
        met_at_.reset();
        watch_lull(world);
        return;
    }
    if (ticks_ - foe_seen_at_ > kRememberedTicks && player.weapon_phase == WeaponPhase::Ready &&
        distance(foes.front().at, player.pose.at) < kMeetingGap)
        met_at_ = ticks_;
    foe_seen_at_ = ticks_;
}

}  // namespace earshot
