#include "editor/analysis/bots/bot.h"

#include <algorithm>
#include <utility>

#include "editor/analysis/bots/path_follower.h"
#include "editor/analysis/bots/planner.h"
#include "editor/analysis/bots/senses.h"
#include "editor/analysis/solver/secret_risks.h"
#include "runtime/core/maths.h"
#include "runtime/sim/use.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

constexpr int kPlanTicks = 2 * kTicksPerSecond;
/// For a goal that moves, or none.
constexpr int kQuickPlanTicks = 40;
/// A bot that has seen what it was going to see walks on for this long before it thinks again, and one tick
/// longer for this many cells of its map.
constexpr int kExplorePlanTicks = 30;
constexpr int kCellsATick = 400;
/// On a large map it plans less often: one tick later for this many spots searched.
constexpr int kSpotsATick = 100;
/// How long it stays at a goal where nothing happens.
constexpr int kLoiterTicks = kTicksPerSecond;
/// It puts off a task after failing this often to get past something.
constexpr int kMaxHoldUps = 3;
/// It faces what it is to use from this near its centre.
constexpr double kUsingGap = 1.7;
/// And from this near the place to stand, if that matters.
constexpr double kStandingGap = 0.6;
/// A player that has come farther than this in a tick has been put there.
constexpr double kLeap = 0.4;
/// The share of the angle to go that it turns in a tick, and the angle that it closes at once.
constexpr double kTurnShare = 0.4;
constexpr double kLastTurn = 0.03;

double turned(double from, double gap, double speed) {
    if (std::abs(gap) <= kLastTurn) return from + gap;
    return from + std::copysign(std::clamp(std::abs(gap) * kTurnShare, kLastTurn, speed), gap);
}

/// The keys whose step is nearest to that direction.
void press_towards(Command& command, double theta, Vec2 way) {
    constexpr double kSineOfHalfOctant = 0.3826834323650898;
    const Vec2 ahead = heading(theta);
    const auto key = [](double share) {
        return std::abs(share) < kSineOfHalfOctant ? 0 : share > 0 ? 1 : -1;
    };
    command.forward = key(dot(way, ahead));
    command.strafe = key(dot(way, right_of(ahead)));
}

/// Whether using the cell would bring a secret to rest on the bot. A body that is square in the secret's lane
/// can still walk out along it, so a bot that knows this may push from there.
bool would_be_walled_in(const BotContext& now, Cell used) {
    // A crack does not show which way its wall slides.
    if (now.memory != nullptr && now.memory->cracks().contains(used)) {
        return std::ranges::any_of(kSides, [&](Cell way) {
            return square_overlaps(now.at(), now.nav.body_radius, used + way * kSecretTravel);
        });
    }
    const int index = now.terrain().hidden_secret_at(used);
    if (index < 0) return false;
    const Secret& secret = now.terrain().secrets()[index];
    const double off_lane = std::abs(dot(now.at() - centre_of(used), right_of(corner_of(secret.direction))));
    return off_lane > 0.5 - now.nav.body_radius &&
           square_overlaps(now.at(), now.nav.body_radius, resting_cell(secret));
}

/// Whether the task was to see or search a cell, and that is done.
bool has_looked(const BotContext& now, const Task& task) {
    return (task.purpose == BotGoal::Explore && now.memory->knows(*task.use)) ||
           (task.purpose == BotGoal::Search && now.memory->has_searched(*task.use));
}

}  // namespace

/// What a bot has in place of the map.
struct Knowledge {
    Knowledge(const World& world, int slot, const BotProfile& profile)
        : senses(world, slot, profile), memory(*world.setup) {}

    Senses senses;
    Memory memory;
};

class Bot::Impl {
public:
    Impl(const World& world, int slot, const BotProfile& profile, BotRandom rng,
         std::shared_ptr<const NavData> nav)
        : knowledge_(profile.knows_map ? nullptr : std::make_unique<Knowledge>(world, slot, profile)),
          nav_(knowledge_ ? nullptr
               : nav      ? std::move(nav)
                          : make_nav_data(world)),
          slot_(slot),
          rng_(rng),
          profile_(profile),
          planner_(knowledge_ ? knowledge_->memory.nav() : *nav_, profile_) {}

    BotGoal purpose() const { return task_.purpose; }
    std::int64_t work() const { return planner_.work() + follower_.work(); }
    int discoveries() const { return knowledge_ ? knowledge_->memory.discoveries() : 0; }

    Command command(const World& world) {
        ++ticks_;
        if (!knowledge_) return decide({world, *nav_, slot_, ticks_});
        Memory& memory = knowledge_->memory;
        knowledge_->senses.update(world, task_.purpose == BotGoal::Search, memory);
        return decide({memory.world(), memory.nav(), kHuntedSlot, ticks_, &memory});
    }

private:
    Command decide(const BotContext& now) {
        if (!now.self().alive()) return lie_dead();
        if (std::exchange(dead_ticks_, 0) > 0 || distance(now.at(), was_at_) > kLeap) break_off();
        was_at_ = now.at();
        planner_.note_place(now);

        const CombatInput combat = fight_.decide(now, profile_, rng_, planner_.is_low_on_ammo());
        if (is_time_to_plan(now, combat)) plan(now);
        MoveInput stride{.way = combat.way};
        if (!combat.holds_ground || task_.urgent) {
            stride = next_move(now);
        } else {
            break_off();
        }
        return press(now, combat, stride);
    }

    /// A plan is made afresh when any of this changes.
    struct Circumstances {
        int kills = 0;
        int secrets = 0;
        int pages = 0;
        int picked_up_at = 0;
        int hurt_at = 0;
        int lying = 0;
        bool has_lead = false;

        bool operator==(const Circumstances&) const = default;
    };

    /// In a match, fire asks for a respawn.
    Command lie_dead() {
        fight_.forget();
        return {.fire = ++dead_ticks_ > kTicksPerSecond + profile_.reaction_ticks};
    }

    void break_off() {
        follower_.stop();
        off_the_way_ = true;
    }

    bool is_time_to_plan(const BotContext& now, const CombatInput& combat) {
        const Progress& progress = *now.world.progress;
        const auto lying = std::ranges::count(now.world.pickups, PickupPhase::Lying, &Pickup::phase);
        const Circumstances present{progress.kills,           progress.secrets_found, progress.intel_read,
                                    now.self().picked_up_at,  now.self().hurt_at,     static_cast<int>(lying),
                                    fight_.lead().has_value()};
        if (has_looked(now, task_) && !combat.holds_ground) {
            if (follower_.unsticking()) follower_.stop();
            plan_at_ = std::min(plan_at_, follower_.arrived() ? now.now : look_again_at_);
        }
        if (follower_.unsticking() ||
            (present == planned_for_ && now.now < plan_at_ && (!off_the_way_ || combat.holds_ground)))
            return false;
        planned_for_ = present;
        return true;
    }

    void plan(const BotContext& now) {
        if (knowledge_) knowledge_->memory.update_nav();
        const Task task = planner_.plan(now, rng_, fight_.lead(), way_);
        if (task.identity() != task_.identity()) loitered_ = hold_ups_ = 0;
        task_ = task;
        follower_.follow(way_);
        off_the_way_ = false;
        const bool quick =
            !task.goes_somewhere() || task.purpose == BotGoal::Kill || task.purpose == BotGoal::Chase;
        plan_at_ = now.now + (quick ? kQuickPlanTicks : kPlanTicks) + planner_.effort() / kSpotsATick;
        look_again_at_ = now.now + kExplorePlanTicks + now.nav.ground.spot_limit() / kCellsATick;
    }

    void give_up(const BotContext& now) {
        planner_.postpone(task_, now.now);
        loitered_ = 0;
        hold_ups_ = 0;
        break_off();
    }

    MoveInput next_move(const BotContext& now) {
        if (!task_.goes_somewhere()) return {};
        MoveInput stride = follower_.stride(now);
        const bool at_hand =
            task_.use && distance(now.at(), task_.at) < (task_.from_any_side() ? kUsingGap : kStandingGap);
        if (const std::optional<Cell> cell = follower_.blocked_cell(); cell && !at_hand) {
            planner_.avoid(*cell);
            break_off();
            if (++hold_ups_ >= kMaxHoldUps) give_up(now);
        }
        if (at_hand && follower_.unsticking() &&
            used_cell(now.terrain(), {now.at(), bearing(centre_of(*task_.use) - now.at())}) == task_.use) {
            follower_.stop();
            stride = {};
        }
        if (task_.use && (at_hand || follower_.arrived()) && !follower_.unsticking() && !stride.use) {
            stride.face = bearing(centre_of(*task_.use) - now.at());
            stride.needs_aim = task_.purpose != BotGoal::Kill && task_.purpose != BotGoal::Explore &&
                               task_.purpose != BotGoal::Search;
            if (task_.purpose == BotGoal::Exit || task_.purpose == BotGoal::Secret) stride.use = task_.use;
            if (stride.use && !stride.way) stride.way = heading(*stride.face);
        }
        if (!at_hand && (!follower_.arrived() || off_the_way_)) return stride;
        if (task_.purpose == BotGoal::Chase) fight_.forget();
        if (!task_.use && loitered_ == 0) plan_at_ = now.now;
        if (++loitered_ > kLoiterTicks * (task_.use ? 3 : 1)) give_up(now);
        return stride;
    }

    Command press(const BotContext& now, const CombatInput& combat, const MoveInput& stride) const {
        const Player& self = now.self();
        const ViewAngles view{self.pose.theta, self.pitch};
        const bool aims = combat.aim && !stride.needs_aim;
        const ViewAngles wanted = aims ? *combat.aim : ViewAngles{stride.face.value_or(view.theta), 0};
        const double off = wrap_angle(wanted.theta - view.theta);
        const ViewAngles next{wrap_angle(turned(view.theta, off, profile_.turn_speed)),
                              turned(view.pitch, std::clamp(wanted.pitch, -kMaxPitch, kMaxPitch) - view.pitch,
                                     profile_.turn_speed)};
        Command command{
            .view = next,
            .fire = combat.aim && std::abs(wrap_angle(combat.aim->theta - view.theta)) < combat.fire_angle,
            .reload = combat.reload,
            .weapon = combat.weapon == self.loadout.wanted ? -1 : combat.weapon};
        if (stride.way) press_towards(command, view.theta, *stride.way);
        command.use = stride.use && used_cell(now.terrain(), {now.at(), next.theta}) == stride.use &&
                      !would_be_walled_in(now, *stride.use);
        return command;
    }

    std::unique_ptr<Knowledge> knowledge_;  ///< Either this or the next is null.
    std::shared_ptr<const NavData> nav_;
    int slot_;
    BotRandom rng_;
    BotProfile profile_;
    Fight fight_;
    Planner planner_;
    PathFollower follower_;
    Task task_;
    std::vector<Vec2> way_;
    Circumstances planned_for_;
    Vec2 was_at_;
    int ticks_ = 0;
    int plan_at_ = 0;
    int look_again_at_ = 0;
    int dead_ticks_ = 0;
    int loitered_ = 0;
    int hold_ups_ = 0;
    bool off_the_way_ = true;
};

Bot::Bot(const World& world, int slot, BotStyle style, std::uint64_t seed, std::shared_ptr<const NavData> nav,
         const std::optional<Skill>& skill) {
    BotRandom rng(seed ^ (static_cast<std::uint64_t>(slot) * kSplitMixFactor));
    const BotProfile profile = random_profile(style, skill.value_or(default_skill(style)), rng);
    impl_ = std::make_unique<Impl>(world, slot, profile, rng, std::move(nav));
}

Bot::Bot(const World& world, int slot, const BotProfile& profile, std::shared_ptr<const NavData> nav)
    : impl_(std::make_unique<Impl>(world, slot, profile, BotRandom(profile.bias_seed), std::move(nav))) {}

Bot::Bot(Bot&&) noexcept = default;
Bot& Bot::operator=(Bot&&) noexcept = default;
Bot::~Bot() = default;

Command Bot::command(const World& world) {
    return impl_->command(world);
}

BotGoal Bot::purpose() const {
    return impl_->purpose();
}

int Bot::discoveries() const {
    return impl_->discoveries();
}

std::int64_t Bot::work() const {
    return impl_->work();
}

}  // namespace earshot
