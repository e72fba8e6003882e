#include "editor/analysis/bots/bot.h"

#include <algorithm>
#include <utility>

#include "editor/analysis/bots/errands.h"
#include "editor/analysis/bots/legs.h"
#include "editor/analysis/solver/secret_risks.h"
#include "runtime/core/maths.h"
#include "runtime/sim/use.h"
#include "runtime/world/collision.h"

namespace earshot {
namespace {

constexpr int kPlanTicks = 2 * kTicksPerSecond;
/// For a goal that moves, or none.
constexpr int kQuickPlanTicks = 40;
/// On a large map it plans less often: one tick later for this many spots searched.
constexpr int kSpotsATick = 100;
/// How long it stays at a goal where nothing happens.
constexpr int kLoiterTicks = kTicksPerSecond;
/// It puts off a task after failing this often to get past something.
constexpr int kMostHoldUps = 3;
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
/// can still walk out along it, so it may push from there.
bool would_be_walled_in(const Situation& now, Cell used) {
    const int index = now.terrain().hidden_secret_at(used);
    if (index < 0) return false;
    const Secret& secret = now.terrain().secrets()[index];
    const double off_lane = std::abs(dot(now.at() - centre_of(used), right_of(corner_of(secret.direction))));
    return off_lane > 0.5 - now.atlas.body_radius &&
           square_overlaps(now.at(), now.atlas.body_radius, resting_cell(secret));
}

}  // namespace

class Bot::Mind {
public:
    Mind(const World& world, int slot, const Temperament& temperament, Dice dice,
         std::shared_ptr<const Atlas> atlas)
        : atlas_(atlas ? std::move(atlas) : make_atlas(world)),
          slot_(slot),
          dice_(dice),
          temperament_(temperament),
          fight_(world),
          planner_(*atlas_, temperament_) {}

    Purpose purpose() const { return task_.purpose; }
    std::int64_t work() const { return planner_.work() + legs_.work(); }

    Command command(const World& world) {
        const Situation now{world, *atlas_, slot_, ++ticks_};
        if (!now.self().alive()) return lie_dead();
        if (std::exchange(dead_ticks_, 0) > 0 || distance(now.at(), was_at_) > kLeap) break_off();
        was_at_ = now.at();
        planner_.note_place(now);

        const Tactic tactic = fight_.decide(now, temperament_, dice_, planner_.short_of_ammunition());
        if (is_time_to_plan(now, tactic)) plan(now);
        Stride stride{.way = tactic.way};
        if (!tactic.holds_ground || task_.urgent) {
            stride = go_on(now);
        } else {
            break_off();
        }
        return press(now, tactic, stride);
    }

private:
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
        return {.fire = ++dead_ticks_ > kTicksPerSecond + temperament_.reaction_ticks};
    }

    void break_off() {
        legs_.stop();
        off_the_way_ = true;
    }

    bool is_time_to_plan(const Situation& now, const Tactic& tactic) {
        const Progress& progress = *now.world.progress;
        const auto lying = std::ranges::count(now.world.pickups, PickupPhase::Lying, &Pickup::phase);
        const Circumstances present{progress.kills,           progress.secrets_found, progress.intel_read,
                                    now.self().picked_up_at,  now.self().hurt_at,     static_cast<int>(lying),
                                    fight_.lead().has_value()};
        if (legs_.squeezing() ||
            (present == planned_for_ && now.now < plan_at_ && (!off_the_way_ || tactic.holds_ground)))
            return false;
        planned_for_ = present;
        return true;
    }

    void plan(const Situation& now) {
        const Task task = planner_.plan(now, dice_, fight_.lead(), way_);
        if (task.identity() != task_.identity()) loitered_ = hold_ups_ = 0;
        task_ = task;
        legs_.follow(way_);
        off_the_way_ = false;
        const bool quick =
            !task.goes_somewhere() || task.purpose == Purpose::Kill || task.purpose == Purpose::Chase;
        plan_at_ = now.now + (quick ? kQuickPlanTicks : kPlanTicks) + planner_.effort() / kSpotsATick;
    }

    void give_up(const Situation& now) {
        planner_.shun(task_, now.now);
        loitered_ = 0;
        hold_ups_ = 0;
        break_off();
    }

    Stride go_on(const Situation& now) {
        if (!task_.goes_somewhere()) return {};
        Stride stride = legs_.stride(now);
        const bool at_hand =
            task_.use && distance(now.at(), task_.at) < (task_.from_any_side() ? kUsingGap : kStandingGap);
        if (const std::optional<Cell> cell = legs_.thwarted(); cell && !at_hand) {
            planner_.avoid(*cell);
            break_off();
            if (++hold_ups_ >= kMostHoldUps) give_up(now);
        }
        if (at_hand && legs_.squeezing() &&
            used_cell(now.terrain(), {now.at(), bearing(centre_of(*task_.use) - now.at())}) == task_.use) {
            legs_.stop();
            stride = {};
        }
        if (task_.use && (at_hand || legs_.arrived()) && !legs_.squeezing() && !stride.use) {
            stride.face = bearing(centre_of(*task_.use) - now.at());
            stride.needs_eyes = task_.purpose != Purpose::Kill;
            if (task_.purpose == Purpose::Exit || task_.purpose == Purpose::Secret) stride.use = task_.use;
            if (stride.use && !stride.way) stride.way = heading(*stride.face);
        }
        if (!at_hand && (!legs_.arrived() || off_the_way_)) return stride;
        if (task_.purpose == Purpose::Chase) fight_.forget();
        if (!task_.use && loitered_ == 0) plan_at_ = now.now;
        if (++loitered_ > kLoiterTicks * (task_.use ? 3 : 1)) give_up(now);
        return stride;
    }

    Command press(const Situation& now, const Tactic& tactic, const Stride& stride) const {
        const Player& self = now.self();
        const ViewAngles view{self.pose.theta, self.pitch};
        const bool aims = tactic.aim && !stride.needs_eyes;
        const ViewAngles wanted = aims ? *tactic.aim : ViewAngles{stride.face.value_or(view.theta), 0};
        const double off = wrap_angle(wanted.theta - view.theta);
        const ViewAngles next{wrap_angle(turned(view.theta, off, temperament_.turn_speed)),
                              turned(view.pitch, std::clamp(wanted.pitch, -kMaxPitch, kMaxPitch) - view.pitch,
                                     temperament_.turn_speed)};
        Command command{
            .view = next,
            .fire = tactic.aim && std::abs(wrap_angle(tactic.aim->theta - view.theta)) < tactic.leeway,
            .reload = tactic.reload,
            .weapon = tactic.weapon == self.loadout.wanted ? -1 : tactic.weapon};
        if (stride.way) press_towards(command, view.theta, *stride.way);
        command.use = stride.use && used_cell(now.terrain(), {now.at(), next.theta}) == stride.use &&
                      !would_be_walled_in(now, *stride.use);
        return command;
    }

    std::shared_ptr<const Atlas> atlas_;
    int slot_;
    Dice dice_;
    Temperament temperament_;
    Fight fight_;
    Planner planner_;
    Legs legs_;
    Task task_;
    std::vector<Vec2> way_;
    Circumstances planned_for_;
    Vec2 was_at_;
    int ticks_ = 0;
    int plan_at_ = 0;
    int dead_ticks_ = 0;
    int loitered_ = 0;
    int hold_ups_ = 0;
    bool off_the_way_ = true;
};

Bot::Bot(const World& world, int slot, BotStyle style, std::uint64_t seed,
         std::shared_ptr<const Atlas> atlas) {
    Dice dice(seed ^ (static_cast<std::uint64_t>(slot) * kSplitMixFactor));
    const Temperament temperament = draw_temperament(style, dice);
    mind_ = std::make_unique<Mind>(world, slot, temperament, dice, std::move(atlas));
}

Bot::Bot(const World& world, int slot, const Temperament& temperament, std::shared_ptr<const Atlas> atlas)
    : mind_(std::make_unique<Mind>(world, slot, temperament, Dice(temperament.taste), std::move(atlas))) {}

Bot::Bot(Bot&&) noexcept = default;
Bot& Bot::operator=(Bot&&) noexcept = default;
Bot::~Bot() = default;

Command Bot::command(const World& world) {
    return mind_->command(world);
}

Purpose Bot::purpose() const {
    return mind_->purpose();
}

std::int64_t Bot::work() const {
    return mind_->work();
}

}  // namespace earshot
