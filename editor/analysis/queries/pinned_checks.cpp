#include "editor/analysis/queries/pinned_checks.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/analysis/queries/spawns.h"
#include "editor/analysis/queries/stealth_report.h"
#include "editor/analysis/queries/walker.h"
#include "formats/model/names.h"
#include "formats/model/weapon_label.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

std::string name_of_end(const Level& level, const Rules& rules, const PinnedEnd& end) {
    if (std::holds_alternative<LevelExit>(end)) return "the exit";
    const auto* id = std::get_if<EntityId>(&end);
    if (!id) return place_text(std::get<Vec2>(end));
    const Entity* entity = level.entities.find(*id);
    return entity ? thing_name(*entity, rules, Unnamed::Numbered)
                  : fmt::format("a deleted {}", name_of(id->kind));
}

std::optional<Vec2> place_of_end(const Level& level, const PinnedEnd& end) {
    if (std::holds_alternative<LevelExit>(end))
        return first_tile(level.tiles, Tile::Exit).transform(centre_of);
    const auto* id = std::get_if<EntityId>(&end);
    if (!id) return std::get<Vec2>(end);
    const Entity* entity = level.entities.find(*id);
    return entity ? std::optional(entity->at) : std::nullopt;
}

/// Keeps the buffers that one check after another can use.
class PinnedCheckEvaluator {
public:
    PinnedCheckEvaluator(const Level& level, const Rules& rules, std::stop_token stop, bool quick)
        : scene_(make_scene(level, rules)), stop_(std::move(stop)), quick_(quick) {}

    PinnedCheckResult judge(const PinnedCheck& check) {
        const Level& level = scene_.level;
        PinnedCheckResult verdict{.description = describe_pinned_check(level, scene_.rules(), check),
                                  .from = place_of_end(level, check.from),
                                  .to = place_of_end(level, check.to)};
        if (!verdict.to && std::holds_alternative<LevelExit>(check.to)) {
            verdict.finding = "the level has no exit";
        } else if (!verdict.from || !verdict.to) {
            const auto gone = std::get<EntityId>(verdict.from ? check.to : check.from);
            verdict.finding =
                fmt::format("its {} was deleted{}", name_of(gone.kind),
                            gone.serial == kDeletedSerial ? ", or moved in the text of the file" : "");
            verdict.orphaned = true;
        } else if (is_about_noise(check.promise)) {
            evaluate_noise(check, verdict);
        } else if (is_about_time(check.promise)) {
            evaluate_time(check, verdict);
        } else if (is_about_stealth(check.promise)) {
            evaluate_stealth(check, verdict);
        } else {
            evaluate_sight(check, verdict);
        }
        return verdict;
    }

private:
    const Terrain& terrain_for(const PinnedCheck& check) {
        if (check.doors.empty()) return scene_.terrain();
        what_if_ = scene_.terrain();
        apply_what_ifs(what_if_, check.doors);
        return what_if_;
    }

    void evaluate_noise(const PinnedCheck& check, PinnedCheckResult& verdict) {
        const WeaponRules* weapon = scene_.rules().weapon(check.weapon);
        if (!weapon) {
            verdict.finding = "the rules have no such weapon";
            verdict.orphaned = true;
            return;
        }
        const Terrain& terrain = terrain_for(check);
        if (terrain.blocked(*verdict.from)) {
            verdict.finding = "the player cannot stand there to fire";
            return;
        }
        flood_.spread(terrain, cell_of(*verdict.from), weapon->noise_range);
        const std::optional<int> steps = flood_.steps_to(cell_of(*verdict.to));
        verdict.holds = steps.has_value() == (check.promise == Promise::MustWake);
        verdict.finding = steps ? fmt::format("it wakes, at step {} of {}", *steps, weapon->noise_range)
                                : "it does not wake";
    }

    void evaluate_sight(const PinnedCheck& check, PinnedCheckResult& verdict) {
        const Terrain& terrain = terrain_for(check);
        const bool seen = either_sees(terrain, *verdict.from, *verdict.to);
        verdict.holds = seen == (check.promise == Promise::MustSee);
        verdict.finding =
            seen ? "the line between them is clear"
                 : fmt::format("the line of sight is blocked at {}",
                               cell_text(*trace_sight(terrain, *verdict.from, *verdict.to).blocked_at));
    }

    void evaluate_time(const PinnedCheck& check, PinnedCheckResult& verdict) {
        const auto* id = std::get_if<EntityId>(&check.from);
        const int enemy =
            id && id->kind == EntityKind::Enemy ? static_cast<int>(*scene_.level.entities.index_of(*id)) : -1;
        if (enemy < 0 || !scene_.world.enemies[enemy].known()) {
            verdict.finding = "the rules have no such enemy";
            return;
        }
        if (is_wall(scene_.terrain().tile(cell_of(*verdict.to)))) {
            verdict.finding = "that spot is blocked";
            return;
        }
        if (!walker_) walker_.emplace(scene_);
        const Route route = route_of_enemy(scene_.world, search_, enemy, *verdict.to);
        if (const Walk walk = walker_->walk(enemy, route, *verdict.to); !walk.arrives) {
            verdict.holds = check.promise == Promise::NeedsAtLeast;
            verdict.finding = route.found() ? "it gets stuck at " + cell_text(cell_of(walk.way.back().at))
                                            : "it has no path there";
        } else {
            const double seconds = walk.seconds();
            verdict.holds =
                check.promise == Promise::NeedsAtLeast ? seconds >= check.seconds : seconds <= check.seconds;
            verdict.finding = fmt::format("it takes {:.1f} s", seconds);
        }
    }

    void evaluate_stealth(const PinnedCheck& check, PinnedCheckResult& verdict) const {
        const Result<StealthRequest> request = stealth_request(scene_.level, verdict.from, verdict.to);
        if (!request) {
            verdict.finding = request.error().cause;
            return;
        }
        if (quick_) {
            verdict.holds = true;
            return;
        }
        const StealthResult result = find_stealth_way(scene_.level, scene_.rules(), *request, stop_);
        const bool wants_way = check.promise == Promise::CanSneak;
        verdict.holds = result.verdict == (wants_way ? StealthVerdict::Found : StealthVerdict::None);
        // Whoever pinned a way wants to be shown one.
        verdict.undecided = !wants_way && result.verdict == StealthVerdict::Unknown;
        verdict.finding = describe_stealth(scene_.level, result);
        verdict.stealth_work = result.work;
    }

    AnalysisScene scene_;
    std::stop_token stop_;
    bool quick_;
    Terrain what_if_;
    NoiseFlood flood_;
    PathSearch search_;
    std::optional<Walker> walker_;
};

}  // namespace

std::string describe_pinned_check(const Level& level, const Rules& rules, const PinnedCheck& check) {
    const std::string from = name_of_end(level, rules, check.from);
    const std::string to = name_of_end(level, rules, check.to);
    if (is_about_stealth(check.promise)) {
        return fmt::format("the player must {}be able to sneak from {} to {}",
                           check.promise == Promise::CanSneak ? "" : "not ", from, to);
    }
    const std::size_t doors = check.doors.size();
    const std::string what_if = doors == 0 ? ""
                                : doors == 1
                                    ? fmt::format(" with the door at {} {}", cell_text(check.doors[0].cell),
                                                  check.doors[0].open ? "open" : "shut")
                                    : fmt::format(" with {} doors set", doors);
    if (is_about_noise(check.promise)) {
        return fmt::format("the {} fired at {} must {}wake {}{}", weapon_label(rules, check.weapon), from,
                           check.promise == Promise::MustWake ? "" : "not ", to, what_if);
    }
    if (is_about_time(check.promise)) {
        return fmt::format("{} must take at {} {:g} s to reach {}", from,
                           check.promise == Promise::NeedsAtLeast ? "least" : "most", check.seconds, to);
    }
    return fmt::format("{} must {}see {}{}", from, check.promise == Promise::MustSee ? "" : "not ", to,
                       what_if);
}

bool has_slow_checks(const Level& level) {
    return std::ranges::any_of(level.settings.pinned, is_about_stealth, &PinnedCheck::promise);
}

std::vector<PinnedCheckResult> evaluate_pinned_checks(const Level& level, const Rules& rules,
                                                      const std::stop_token& stop, bool quick) {
    std::vector<PinnedCheckResult> verdicts;
    if (level.settings.pinned.empty()) return verdicts;
    PinnedCheckEvaluator judge(level, rules, stop, quick);
    for (const PinnedCheck& check : level.settings.pinned) {
        if (stop.stop_requested()) break;
        verdicts.push_back(judge.judge(check));
    }
    return verdicts;
}

}  // namespace earshot
