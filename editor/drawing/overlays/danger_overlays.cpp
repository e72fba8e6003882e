#include <fmt/core.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/analysis/queries/exposure.h"
#include "editor/analysis/queries/spawns.h"
#include "editor/drawing/overlays/overlay_query.h"

namespace earshot {
namespace {

// The scales reach at least this far, so that a mild level does not look deadly.
constexpr int kManyWatchers = 6;
constexpr double kHeavyDamage = 20;
constexpr int kFarFromCover = 8;
constexpr Colour kCoverTint = with_alpha(palette::kSkyBlue, 170);

void note_selection(OverlayResult& result, const OverlayQuery& query) {
    const std::size_t selected = query.selected_enemies().size();
    if (selected > 0)
        result.notes.push_back(fmt::format("Selected enemies only: {}.", enemies_text(selected)));
}

/// Tints every cell whose value is above zero, on a scale from `min` to `top` or the most, whichever is
/// higher. Marks the cell with the most, and gives that value.
template <class T>
T add_heat(OverlayResult& result, const Grid<T>& values, double min, double top,
           const palette::Gradient& gradient) {
    const auto peak = std::ranges::max_element(values.values());
    if (*peak <= 0) return 0;
    const double span = std::max<double>(*peak, top) - min;
    result.tints.push_back(make_tint(values.bounds(), 1, [&](Cell cell) {
        return values[cell] > 0 ? palette::shade(gradient, (values[cell] - min) / span) : 0;
    }));
    result.marks.push_back(
        {MarkShape::Diamond, centre_of(values.cell_at(peak - values.values().begin())), palette::kWhite});
    result.keys.push_back({MarkShape::Diamond, palette::kWhite, "worst"});
    return *peak;
}

std::string run_text(const std::optional<SupplyRoute>& run) {
    return run ? fmt::format("{:.1f} s ({:.0f} cells)", run->seconds, run->length) : "none in reach";
}

/// "A weapon is 1.2 to 4.0 s away."
std::string spread_text(const SpawnAnalysis& analysis, std::optional<SupplyRoute> SpawnSupplies::* sort,
                        std::string_view name) {
    std::vector<double> seconds;
    for (const SpawnSupplies& supplies : analysis.supplies) {
        if (supplies.*sort) seconds.push_back((supplies.*sort)->seconds);
    }
    if (seconds.empty()) return fmt::format("{} is out of reach.", name);
    const auto [min, max] = std::ranges::minmax(seconds);
    return fmt::format("{} is {:.1f} to {:.1f} s away{}.", name, min, max,
                       seconds.size() < analysis.supplies.size() ? ", or out of reach" : "");
}

/// For the selected spawn points, or else the nearest pairs that are hidden from each other.
void suggest_spawn_checks(OverlayResult& result, const OverlayQuery& query, const SpawnAnalysis& analysis) {
    const std::vector<Entity>& spawns = query.scene.level.spawns();
    const auto selected = [&](int spawn) {
        return std::ranges::count(query.params.selected, spawns[spawn].id);
    };
    std::vector<std::tuple<std::ptrdiff_t, bool, double, int, int>> pairs;
    for (int a = 0; std::cmp_less(a, analysis.supplies.size()); ++a) {
        for (int b = a + 1; std::cmp_less(b, analysis.supplies.size()); ++b) {
            pairs.emplace_back(-selected(a) - selected(b),
                               std::ranges::binary_search(analysis.in_sight, std::pair{a, b}),
                               distance(spawns[a].at, spawns[b].at), a, b);
        }
    }
    std::ranges::sort(pairs);
    for (const auto& [rank, seen, gap, a, b] : pairs) {
        if (rank == std::get<0>(pairs.front()))
            query.offer(result, {seen ? Promise::MustSee : Promise::MustNotSee, spawns[a].id, spawns[b].id},
                        spawns[a].at, spawns[b].at);
    }
}

}  // namespace

OverlayResult exposure_overlay(const OverlayQuery& query) {
    Grid<int> watchers = count_watchers(query.scene, query.chosen_enemies(), query.stop, query.progress);
    OverlayResult result{.keys = {{MarkShape::Swatch, 0, "unseen"}}};
    const int max = add_heat(result, watchers, 1, kManyWatchers, palette::kViridis);
    if (max == 0) return no_enemies_result();
    result.finding = fmt::format("The most exposed cell is seen by {}.", enemies_text(max));
    result.ramp = {palette::kViridis, "seen by 1", std::to_string(std::max(max, kManyWatchers))};
    note_selection(result, query);
    result.readout = [&scene = query.scene, watchers = std::move(watchers)](Vec2 at) {
        return scene.terrain().blocked(at) ? TextLines{}
                                           : TextLines{"Seen by " + enemies_text(watchers[cell_of(at)])};
    };
    return result;
}

OverlayResult damage_overlay(const OverlayQuery& query) {
    Grid<double> damage = incoming_damage(query.scene, query.chosen_enemies(), query.stop, query.progress);
    OverlayResult result{.keys = {{MarkShape::Swatch, 0, "safe"}}};
    const double max = add_heat(result, damage, 0, kHeavyDamage, palette::kMagma);
    if (max == 0) return {.finding = "No enemy can hurt the player."};
    const Difficulty& difficulty = query.scene.world.setup->difficulty;
    result.finding =
        fmt::format("At worst {:.0f} damage per second: dead in {:.1f} s.", max, kFullHealth / max);
    result.notes.push_back(fmt::format("On {}, with each enemy firing from where it stands, {} at a time.",
                                       difficulty.label, difficulty.attackers));
    result.ramp = {palette::kMagma, "0", fmt::format("{:.0f} per second", std::max(max, kHeavyDamage))};
    note_selection(result, query);
    result.readout = [&scene = query.scene, damage = std::move(damage)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        const double rate = damage[cell_of(at)];
        return TextLines{
            rate > 0 ? fmt::format("{:.1f} damage per second: dead in {:.1f} s", rate, kFullHealth / rate)
                     : "Out of every line of fire"};
    };
    return result;
}

OverlayResult cover_overlay(const OverlayQuery& query) {
    const AnalysisScene& scene = query.scene;
    const std::vector<int> enemies = query.chosen_enemies();
    if (enemies.empty()) return no_enemies_result();
    Grid<int> steps =
        steps_to_cover(scene.terrain(), count_watchers(scene, enemies, query.stop, query.progress));
    constexpr Colour kNoCoverTint = with_alpha(palette::kVermilion, 60);

    OverlayResult result{.keys = {{MarkShape::Swatch, kCoverTint, "cover"},
                                  {MarkShape::Swatch, kNoCoverTint, "no cover in reach"}}};
    result.tints.push_back(make_tint(steps.bounds(), 1, [&](Cell cell) {
        return steps[cell] == 0                                            ? kCoverTint
               : steps[cell] == kNoCover && !scene.terrain().blocked(cell) ? kNoCoverTint
                                                                           : 0;
    }));
    const int max = add_heat(result, steps, 1, kFarFromCover, palette::kCividis);
    int open = 0;
    for_each_cell(steps.bounds(), [&](Cell cell) { open += scene.terrain().blocked(cell) ? 0 : 1; });
    result.finding = fmt::format("{}% of the floor is out of every enemy's sight.",
                                 100 * std::ranges::count(steps.values(), 0) / std::max(open, 1));
    result.ramp = {palette::kCividis, "1 step to cover", std::to_string(std::max(max, kFarFromCover))};
    note_selection(result, query);
    result.readout = [&scene, steps = std::move(steps)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        const int away = steps[cell_of(at)];
        if (away <= 0) return TextLines{away == 0 ? "In cover" : "No cover without opening a door"};
        return TextLines{
            fmt::format("{} to cover, {:.1f} s", counted(away, "step"), away / scene.rules().player.speed)};
    };
    return result;
}

OverlayResult spawns_overlay(const OverlayQuery& query) {
    const std::vector<Entity>& spawns = query.scene.level.spawns();
    if (spawns.empty()) return {.finding = "The level has no spawn points. Placing one makes it an arena."};
    SpawnAnalysis analysis = analyse_spawns(query.scene, query.stop);

    OverlayResult result{.finding = analysis.in_sight.empty()
                                        ? "No spawn point sees another."
                                        : fmt::format("{} of spawn points in sight of each other.",
                                                      counted(analysis.in_sight.size(), "pair"))};
    result.notes = {spread_text(analysis, &SpawnSupplies::weapon, "A weapon") + ' ' +
                    spread_text(analysis, &SpawnSupplies::health, "Health")};
    if (spawns.size() > SpawnAnalysis::kMaxSpawns)
        result.notes.push_back(fmt::format("Only the first {} are shown.", SpawnAnalysis::kMaxSpawns));
    for (std::size_t i = 0; i < analysis.supplies.size(); ++i) {
        const auto& [weapon, health] = analysis.supplies[i];
        if (weapon) result.trails.push_back({weapon->way, palette::kYellow, 1.5, TrailStyle::Dashed});
        if (health) result.trails.push_back({health->way, palette::kSkyBlue, 1.25, TrailStyle::Arrow});
        const auto brief = [](const std::optional<SupplyRoute>& run) {
            return run ? fmt::format("{:.1f} s", run->seconds) : "none";
        };
        result.tags.push_back(
            {spawns[i].at, fmt::format("weapon {}\nhealth {}", brief(weapon), brief(health))});
    }
    for (const auto& [a, b] : analysis.in_sight) {
        result.trails.push_back({{spawns[a].at, spawns[b].at}, palette::kVermilion, 2.5});
        for (const int spawn : {a, b})
            result.marks.push_back({MarkShape::Halo, spawns[spawn].at, palette::kVermilion});
    }
    result.keys = {{MarkShape::Line, palette::kVermilion, "see each other"},
                   {MarkShape::Dashes, palette::kYellow, "to a weapon"},
                   {MarkShape::Line, palette::kSkyBlue, "to health"}};
    suggest_spawn_checks(result, query, analysis);
    result.readout = [&spawns, analysis = std::move(analysis)](Vec2 at) {
        for (int i = 0; std::cmp_less(i, analysis.supplies.size()); ++i) {
            if (distance(spawns[i].at, at) > 0.75) continue;
            const auto seen = std::ranges::count_if(
                analysis.in_sight, [&](auto pair) { return pair.first == i || pair.second == i; });
            return TextLines{fmt::format("Spawn point {} sees {}", i, counted(seen, "other")),
                             "Weapon: " + run_text(analysis.supplies[i].weapon),
                             "Health: " + run_text(analysis.supplies[i].health)};
        }
        return TextLines{};
    };
    return result;
}

}  // namespace earshot
