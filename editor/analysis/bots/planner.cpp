#include "editor/analysis/bots/planner.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "editor/analysis/bots/weapon_choice.h"
#include "editor/analysis/solver/progression.h"
#include "editor/analysis/solver/puzzle.h"
#include "runtime/core/maths.h"
#include "runtime/sim/outcome.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

// Walks, in cells.
constexpr double kFirstSearch = 24;
constexpr double kChaseWorth = 14;
constexpr double kNewWeaponWorth = 3;  ///< Times the bot's detour, as are the next two.
constexpr double kScarceAmmoWorth = 3;
constexpr double kDireHealthWorth = 9;
constexpr double kSeenKeyWorth = 20;  ///< To a bot that has other places to explore.
constexpr double kUrgentWalk = 9;
constexpr double kFiringRange = 6;

constexpr double kDireHealth = 35;
constexpr double kAmmoComfort = 1.3;
/// In a match, it wants rounds enough for this much.
constexpr double kMatchHealth = 400;
constexpr int kPostponeTicks = 3 * kTicksPerSecond;
constexpr int kPatientTries = 2;
/// The purposes that a task can have.
constexpr auto kTaskKinds = static_cast<std::uint64_t>(BotGoal::NoWayOn);
/// What the solver costs, against searching one spot.
constexpr int kSolverWorkPerCell = 10;

/// In a match, or with no way for the level to end, there is nothing to finish.
bool is_endless(const BotContext& now) {
    return now.world.match != nullptr || (!now.nav.exit && now.world.setup->enemy_count == 0);
}

bool must_be_killed(const BotContext& now, const Enemy& enemy) {
    return earshot::must_be_killed(enemy.target, now.world.setup->settings, now.nav.exit.has_value());
}

bool lacks_key(const BotContext& now, KeyColour colour) {
    return now.nav.locks[static_cast<std::size_t>(colour)] && !now.self().has_key(colour);
}

bool may_drop_key(const BotContext& now, const Enemy& enemy) {
    const KeySet keys = keys_dropped(now.world.rules_of(enemy), now.rules());
    return std::ranges::any_of(kKeyColours, [&](KeyColour colour) {
        return (keys & key_set(colour)) != 0 && lacks_key(now, colour);
    });
}

/// Whether a body is still to drop what it carries, or a wall to come to rest.
bool is_settling(const World& world) {
    return std::ranges::any_of(world.enemies,
                               [](const Enemy& enemy) { return enemy.living && !enemy.standing(); }) ||
           std::ranges::find(world.terrain.secrets(), SecretPhase::Sliding, &Secret::phase) !=
               world.terrain.secrets().end();
}

/// How much of the most that it can carry for the gun it lacks.
double room_in(const BotContext& now, int weapon) {
    const WeaponRules& rules = now.rules().weapons[weapon];
    if (!now.self().loadout.owned[weapon] || rules.is_melee() || rules.reserve.max <= 0) return 0;
    return std::max(0.0,
                    1 - static_cast<double>(now.self().loadout.guns[weapon].reserve) / rules.reserve.max);
}

Vec2 point_along(const std::vector<Vec2>& line, double walked) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double leg = distance(line[i - 1], line[i]);
        if (walked < leg) return between(line[i - 1], line[i], std::max(walked, 0.0) / leg);
        walked -= leg;
    }
    return line.back();
}

}  // namespace

Planner::Planner(const NavData& nav, const BotProfile& profile)
    : profile_(profile), ways_(profile), entered_(nav.rooms.list.size()) {}

void Planner::postpone(const Task& task, int now) {
    if (roaming_ && roaming_->identity() == task.identity()) {
        roaming_.reset();
        return;
    }
    Cooldown& cooldown = postponed_[task.identity()];
    cooldown.until = now + (kPostponeTicks << std::min(cooldown.times++, 6));
}

bool Planner::is_postponed(const Task& task, int now) const {
    const auto found = postponed_.find(task.identity());
    return found != postponed_.end() && now < found->second.until;
}

void Planner::note_place(const BotContext& now) {
    const int room = now.nav.rooms.at(cell_of(now.at()));
    if (room != kNoRoom) entered_[room] = true;
}

void Planner::want(const BotContext& now, const Candidate& wanted) {
    if (!is_postponed(wanted.task, now.now)) candidates_.push_back(wanted);
}

double Planner::worth_of(const BotContext& now, const PickupRules& item) const {
    const Player& self = now.self();
    double worth = 0;
    if (item.health > 0 && self.health < profile_.heals_below) {
        const double need = 1 - self.health / kFullHealth;
        const double used =
            std::min(1.0, (kFullHealth - self.health) / (item.health * now.world.setup->difficulty.supplies));
        worth = 1 + kDireHealthWorth * need * need * used;
    }
    const int weapon = index_named(now.rules().weapons, item.weapon);
    if (weapon >= 0 && !self.loadout.owned[weapon]) worth = std::max(worth, kNewWeaponWorth);
    for (int i = 0; std::cmp_less(i, now.rules().weapons.size()); ++i) {
        if (item.ammo_boxes <= 0 && i != weapon) continue;
        worth = std::max(worth,
                         room_in(now, i) * (low_on_ammo_ ? kScarceAmmoWorth : std::min(item.box_share, 1.0)));
    }
    return worth * profile_.detour;
}

void Planner::add_pickup_candidates(const BotContext& now) {
    const bool armed = is_armed(now);
    for (int i = 0; std::cmp_less(i, now.world.pickups.size()); ++i) {
        const Pickup& pickup = now.world.pickups[i];
        if (pickup.phase != PickupPhase::Lying) continue;
        const PickupRules& item = now.rules().pickups[pickup.type];
        const double reach = now.nav.body_radius + item.size.width / 2;
        if (item.key && lacks_key(now, *item.key)) {
            const Task task{BotGoal::Key, i, pickup.at};
            want(now, {task, Rank::Detour, profile_.detour, reach});
            want(now, {task, profile_.thorough ? Rank::Sweep : Rank::Need,
                       profile_.knows_map ? 0 : kSeenKeyWorth, reach});
            continue;
        }
        const double worth = worth_of(now, item);
        if (worth <= 0) continue;
        const bool arms = !armed && (item.ammo_boxes > 0 || !item.weapon.empty());
        const Task task{BotGoal::Supplies,
                        i,
                        pickup.at,
                        {},
                        arms || (item.health > 0 && now.self().health < kDireHealth)};
        want(now, {task, Rank::Detour, worth, reach});
        if (profile_.thorough && !is_endless(now)) want(now, {task, Rank::Sweep, 0, reach});
        if (arms) want(now, {task, Rank::Need, 0, reach});
    }
}

void Planner::add_kill_candidates(const BotContext& now, const std::optional<LastSeenFoe>& lead) {
    if (!is_armed(now)) return;
    if (lead && (profile_.stands_to_fight || lead->who.kind == ActorKind::Player)) {
        const int subject = lead->who.kind == ActorKind::Player ? -1 - lead->who.index : lead->who.index;
        want(now, {{BotGoal::Chase, subject, lead->seen_at}, Rank::Detour, kChaseWorth});
    }
    for (int i = 0; std::cmp_less(i, now.world.enemies.size()); ++i) {
        const Enemy& enemy = now.world.enemies[i];
        if (!enemy.standing()) continue;
        const Task task{BotGoal::Kill, i, enemy.pose.at};
        if (profile_.thorough && !low_on_ammo_) want(now, {task, Rank::Sweep});
        const Rank rank = must_be_killed(now, enemy) ? Rank::Need
                          : may_drop_key(now, enemy) ? Rank::Hope
                                                     : Rank::LastResort;
        want(now, {task, rank});
    }
}

void Planner::add_look_candidates(const BotContext& now) {
    const std::span<const Secret> secrets = now.terrain().secrets();
    for (int i = 0; std::cmp_less(i, secrets.size()); ++i) {
        if (!secrets[i].sound || secrets[i].phase != SecretPhase::Hidden) continue;
        const bool sought = profile_.thorough && !std::ranges::binary_search(now.nav.risky, i);
        want(now, {{BotGoal::Secret, i, centre_of(secrets[i].cell), secrets[i].cell},
                   sought ? Rank::Sweep : Rank::LastResort});
    }
    if (!profile_.thorough) return;
    for (int i = 0; std::cmp_less(i, now.world.intel.size()); ++i) {
        const Entity& page = now.world.setup->intel[i];
        if (!now.world.intel[i].read())
            want(now,
                 {{BotGoal::Intel, i, centre_of(page.cell() + page.direction), page.cell()}, Rank::Sweep});
    }
    for (int i = 0; std::cmp_less(i, entered_.size()); ++i) {
        if (!entered_[i])
            want(now, {{BotGoal::Look, i, centre_of(now.nav.rooms.list[i].middle)}, Rank::Sweep, 0, 1});
    }
}

/// It makes for gunfire that it hears, and otherwise for anywhere.
void Planner::add_roam_candidate(const BotContext& now, BotRandom& rng) {
    for (const Player& other : now.world.players) {
        if (&other == &now.self() || !other.alive() || other.weapon_phase != WeaponPhase::Firing ||
            other.loadout.held < 0)
            continue;
        if (distance(other.pose.at, now.at()) < now.rules().weapons[other.loadout.held].noise_range)
            roaming_ = {BotGoal::Look, -1, other.pose.at};
    }
    if (!roaming_ || distance(roaming_->at, now.at()) < 1) {
        ways_.spread(now, 2 * kFirstSearch);
        if (ways_.reached().empty()) return;
        roaming_ = {BotGoal::Look, -1,
                    now.nav.ground.middle_of(ways_.reached()[rng.below(ways_.reached().size())])};
    }
    candidates_.push_back({*roaming_, Rank::Need, 0, 0.5});
}

std::optional<Planner::Choice> Planner::weigh(const BotContext& now, const Candidate& wanted,
                                              double limit) const {
    const Task& task = wanted.task;
    if (wanted.rank == Rank::Detour) limit = std::min(limit, wanted.worth);
    if (distance(now.at(), task.at) > limit + 2) return std::nullopt;
    const Ground& ground = now.nav.ground;
    std::optional<Choice> best;
    const auto consider = [&](Spot spot, double handicap) {
        const std::optional<double> walk = ways_.walk_to(spot);
        if (walk && *walk <= limit && (!best || *walk + handicap < best->score))
            best = {wanted, spot, *walk + handicap};
    };
    if (task.from_any_side()) {
        // Square on is surest, but a lamp or a corner may leave only a slant.
        for (const Spot spot : ground.spots_using(*task.use)) {
            const Cell offset = ground.cell_at(spot) - *task.use;
            consider(spot, std::abs(offset.x) + std::abs(offset.y) == 1 ? 0 : kFirstSearch);
        }
    } else {
        for (const Spot spot :
             wanted.reach > 0 ? ground.spots_near(task.at, wanted.reach) : ground.spots_under(task.at))
            consider(spot, ground.cell_at(spot) == cell_of(task.at) ? 0 : 2);
    }
    if (!best) return best;
    best->want.task.urgent = task.urgent && (best->score < kUrgentWalk || !is_armed(now));
    const auto thing =
        static_cast<std::uint64_t>(task.subject) * kTaskKinds + static_cast<std::uint64_t>(task.purpose);
    best->score -= wanted.worth;
    if (wanted.rank != Rank::Detour) best->score += profile_.goal_variance * bias_for(profile_, thing);
    return best;
}

/// Searches ever farther, until nothing beyond could be better.
std::optional<Planner::Choice> Planner::choose(const BotContext& now) {
    Rank first = Rank::LastResort;
    double limit = kFirstSearch;
    for (const Candidate& wanted : candidates_) {
        if (wanted.rank != Rank::Detour) first = std::min(first, wanted.rank);
        limit = std::max(limit, wanted.worth);
    }
    for (;; limit *= 3) {
        ways_.spread(now, limit);
        std::optional<Choice> best;
        for (const Candidate& wanted : candidates_) {
            if (best && wanted.rank > best->want.rank) continue;
            const std::optional<Choice> choice = weigh(now, wanted, limit);
            if (choice &&
                (!best || std::tie(wanted.rank, choice->score) < std::tie(best->want.rank, best->score)))
                best = choice;
        }
        if (ways_.exhausted() || (best && best->want.rank <= first)) return best;
    }
}

/// Which secret to push, and from which side, without shutting the way on.
std::optional<Planner::Choice> Planner::ask_solver(const BotContext& now) {
    const std::tuple when(now.world.progress->kills, now.world.progress->secrets_found, now.self().keys);
    if (asked_when_ != when) {
        asked_when_ = when;
        advice_.reset();
        const Level level = level_as_it_stands(now.world, now.slot);
        work_ += kSolverWorkPerCell * std::ssize(level.tiles.values());
        SolveOptions options{
            .carried = weapons_owned(now.self().loadout), .trick_shots = false, .in_play = &now.terrain()};
        std::optional<WinningRoute> route = solve_progression(level, now.rules(), options).route;
        options.trick_shots = true;
        if (!route) route = solve_progression(level, now.rules(), options).route;
        if (!route) return std::nullopt;
        const auto push = std::ranges::find(route->steps, StepKind::Secret, &RouteStep::kind);
        if (push == route->steps.end()) return std::nullopt;
        const Cell cell = cell_of(push->at);
        double walked = push->distance;
        while (walked > 0 && is_wall(now.terrain().tile(cell_of(point_along(route->points, walked)))))
            walked -= 0.25;
        Vec2 stand = point_along(route->points, walked);
        if (now.nav.in_lamp(stand)) stand = stand + unit(push->at - stand) * now.nav.lamp_reach;
        advice_ = {{BotGoal::Secret, now.terrain().hidden_secret_at(cell), stand, cell}, Rank::Hope};
    }
    if (!advice_ || is_postponed(advice_->task, now.now)) return std::nullopt;
    return weigh(now, *advice_, std::numeric_limits<double>::infinity());
}

/// For an enemy that it cannot walk up to.
std::optional<Planner::Choice> Planner::find_firing_place(const BotContext& now) const {
    for (const Candidate& wanted : candidates_) {
        if (wanted.task.purpose != BotGoal::Kill || wanted.rank == Rank::LastResort) continue;
        std::optional<Choice> best;
        for_each_cell(cells_within(wanted.task.at, kFiringRange), [&](Cell cell) {
            now.nav.ground.for_each_spot(cell, [&](Spot spot) {
                const Vec2 at = now.nav.ground.middle_of(spot);
                const double gap = distance(at, wanted.task.at);
                if (!ways_.walk_to(spot) || (best && gap >= best->score) ||
                    !sees(now.terrain(), at, wanted.task.at))
                    return;
                best = {{{BotGoal::Kill, wanted.task.subject, at, cell_of(wanted.task.at)}}, spot, gap};
            });
        });
        if (best) return best;
    }
    return std::nullopt;
}

/// For when nothing in reach is better than a `last_resort`.
std::optional<Planner::Choice> Planner::find_way_on(const BotContext& now,
                                                    const std::optional<Choice>& last_resort) {
    if (auto place = find_firing_place(now)) return place;
    if (profile_.knows_map) return ask_solver(now);
    // A push cannot be taken back, so a wall that hides nothing waits until all has been searched.
    if (last_resort && last_resort->want.task.purpose != BotGoal::Secret) return last_resort;
    const std::optional<Choice> unsearched = find_unsearched_place(now);
    return unsearched ? unsearched : last_resort;
}

Task Planner::plan(const BotContext& now, BotRandom& rng, const std::optional<LastSeenFoe>& lead,
                   std::vector<Vec2>& way) {
    const bool endless = is_endless(now);
    double to_kill = endless ? kMatchHealth : 0;
    for (const Enemy& enemy : now.world.enemies) {
        if (enemy.standing() && (enemy.engaged() || must_be_killed(now, enemy))) to_kill += enemy.health;
    }
    low_on_ammo_ = firepower(now) < to_kill * kAmmoComfort;

    ways_.begin(now);
    candidates_.clear();
    add_pickup_candidates(now);
    add_kill_candidates(now, lead);
    if (!profile_.knows_map) add_explore_candidates(now);
    if (endless) {
        add_roam_candidate(now, rng);
    } else {
        add_look_candidates(now);
        if (now.nav.exit && objectives_met(now.world))
            want(now, {{BotGoal::Exit, 0, centre_of(*now.nav.exit), now.nav.exit}, Rank::Finish});
    }
    std::optional<Choice> choice = choose(now);
    work_ += effort() + std::ssize(candidates_);
    way.clear();
    if (!choice || choice->want.rank == Rank::LastResort) {
        roaming_.reset();
        if (endless || (profile_.knows_map && is_settling(now.world))) return {};
        const auto other = find_way_on(now, choice);
        // A push cannot be taken back, so what was put off gets its next tries first.
        const auto pending = [&](const auto& entry) {
            return now.now < entry.second.until && entry.second.times <= kPatientTries;
        };
        if (!other && std::ranges::any_of(postponed_, pending)) return {};
        if (other) choice = other;
    }
    if (!choice) return {.purpose = to_kill > 0 && !is_armed(now) ? BotGoal::Unarmed : BotGoal::NoWayOn};
    ways_.trace(now.nav, choice->spot, way);
    way.push_back(choice->want.task.at);
    return choice->want.task;
}

}  // namespace earshot
