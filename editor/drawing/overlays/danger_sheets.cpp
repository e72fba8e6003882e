#include <fmt/core.h>

#include "editor/analysis/checks/wording.h"
#include "editor/analysis/queries/exposure.h"
#include "editor/analysis/queries/spawns.h"
#include "editor/drawing/overlays/question.h"

namespace earshot {
namespace {

// The scales reach at least this far, so that a mild level does not look deadly.
constexpr int kManyWatchers = 6;
constexpr double kHeavyDamage = 20;
constexpr int kFarFromCover = 8;
constexpr Colour kCoverWash = with_alpha(palette::kSkyBlue, 170);

void note_selection(Sheet& sheet, const Asking& ask) {
    const std::size_t selected = ask.selected_enemies().size();
    if (selected > 0)
        sheet.notes.push_back(fmt::format("Counting only the selection: {}.", enemies_text(selected)));
}

/// Washes every cell whose value is above zero, on a scale from `least` to `top` or the most, whichever is
/// higher. Marks the cell with the most, and gives that value.
template <class T>
T add_heat(Sheet& sheet, const Grid<T>& values, double least, double top, const palette::Gradient& gradient) {
    const auto peak = std::ranges::max_element(values.values());
    if (*peak <= 0) return 0;
    const double span = std::max<double>(*peak, top) - least;
    sheet.washes.push_back(make_wash(values.bounds(), 1, [&](Cell cell) {
        return values[cell] > 0 ? palette::shade(gradient, (values[cell] - least) / span) : 0;
    }));
    sheet.marks.push_back(
        {MarkShape::Diamond, centre_of(values.cell_at(peak - values.values().begin())), palette::kWhite});
    sheet.keys.push_back({MarkShape::Diamond, palette::kWhite, "worst"});
    return *peak;
}

std::string run_text(const std::optional<SupplyRun>& run) {
    return run ? fmt::format("{:.1f} s ({:.0f} cells)", run->seconds, run->length) : "none in reach";
}

/// "A weapon is 1.2 to 4.0 s away."
std::string spread_text(const SpawnSurvey& survey, std::optional<SupplyRun> SpawnSupplies::* sort,
                        std::string_view name) {
    std::vector<double> seconds;
    for (const SpawnSupplies& supplies : survey.supplies) {
        if (supplies.*sort) seconds.push_back((supplies.*sort)->seconds);
    }
    if (seconds.empty()) return fmt::format("{} is out of reach.", name);
    const auto [least, most] = std::ranges::minmax(seconds);
    return fmt::format("{} is {:.1f} to {:.1f} s away{}.", name, least, most,
                       seconds.size() < survey.supplies.size() ? ", or out of reach" : "");
}

/// For the selected spawn points, or else the nearest pairs that are hidden from each other.
void offer_spawn_pairs(Sheet& sheet, const Asking& ask, const SpawnSurvey& survey) {
    const std::vector<Entity>& spawns = ask.scene.level.spawns();
    const auto selected = [&](int spawn) {
        return std::ranges::count(ask.question.selected, spawns[spawn].id);
    };
    std::vector<std::tuple<std::ptrdiff_t, bool, double, int, int>> pairs;
    for (int a = 0; std::cmp_less(a, survey.supplies.size()); ++a) {
        for (int b = a + 1; std::cmp_less(b, survey.supplies.size()); ++b) {
            pairs.emplace_back(-selected(a) - selected(b),
                               std::ranges::binary_search(survey.in_sight, std::pair{a, b}),
                               distance(spawns[a].at, spawns[b].at), a, b);
        }
    }
    std::ranges::sort(pairs);
    for (const auto& [rank, seen, gap, a, b] : pairs) {
        if (rank == std::get<0>(pairs.front()))
            ask.offer(sheet, {seen ? Promise::MustSee : Promise::MustNotSee, spawns[a].id, spawns[b].id},
                      spawns[a].at, spawns[b].at);
    }
}

}  // namespace

Sheet exposure_sheet(const Asking& ask) {
    Grid<int> watchers = count_watchers(ask.scene, ask.chosen_enemies(), ask.stop);
    Sheet sheet{.keys = {{MarkShape::Swatch, 0, "unseen"}}};
    const int most = add_heat(sheet, watchers, 1, kManyWatchers, palette::kViridis);
    if (most == 0) return sheet_without_enemies();
    sheet.finding = fmt::format("The most exposed cell is seen by {}.", enemies_text(most));
    sheet.ramp = {palette::kViridis, "seen by 1", std::to_string(std::max(most, kManyWatchers))};
    note_selection(sheet, ask);
    sheet.readout = [&scene = ask.scene, watchers = std::move(watchers)](Vec2 at) {
        return scene.terrain().blocked(at) ? TextLines{}
                                           : TextLines{"Seen by " + enemies_text(watchers[cell_of(at)])};
    };
    return sheet;
}

Sheet damage_sheet(const Asking& ask) {
    Grid<double> damage = incoming_damage(ask.scene, ask.chosen_enemies(), ask.stop);
    Sheet sheet{.keys = {{MarkShape::Swatch, 0, "safe"}}};
    const double most = add_heat(sheet, damage, 0, kHeavyDamage, palette::kMagma);
    if (most == 0) return {.finding = "No enemy can hurt the player."};
    const Difficulty& difficulty = ask.scene.world.setup->difficulty;
    sheet.finding =
        fmt::format("At worst {:.0f} health a second: dead in {:.1f} s.", most, kFullHealth / most);
    sheet.notes.push_back(fmt::format("On {}, with each enemy firing from where it stands, {} at a time.",
                                      difficulty.label, difficulty.attackers));
    sheet.ramp = {palette::kMagma, "0", fmt::format("{:.0f} a second", std::max(most, kHeavyDamage))};
    note_selection(sheet, ask);
    sheet.readout = [&scene = ask.scene, damage = std::move(damage)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        const double rate = damage[cell_of(at)];
        return TextLines{
            rate > 0 ? fmt::format("{:.1f} health a second: dead in {:.1f} s", rate, kFullHealth / rate)
                     : "Out of every line of fire"};
    };
    return sheet;
}

Sheet cover_sheet(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const std::vector<int> enemies = ask.chosen_enemies();
    if (enemies.empty()) return sheet_without_enemies();
    Grid<int> steps = steps_to_cover(scene.terrain(), count_watchers(scene, enemies, ask.stop));
    constexpr Colour kNoCoverWash = with_alpha(palette::kVermilion, 60);

    Sheet sheet{.keys = {{MarkShape::Swatch, kCoverWash, "cover"},
                         {MarkShape::Swatch, kNoCoverWash, "no cover to run to"}}};
    sheet.washes.push_back(make_wash(steps.bounds(), 1, [&](Cell cell) {
        return steps[cell] == 0                                            ? kCoverWash
               : steps[cell] == kNoCover && !scene.terrain().blocked(cell) ? kNoCoverWash
                                                                           : 0;
    }));
    const int most = add_heat(sheet, steps, 1, kFarFromCover, palette::kCividis);
    int open = 0;
    for_each_cell(steps.bounds(), [&](Cell cell) { open += scene.terrain().blocked(cell) ? 0 : 1; });
    sheet.finding = fmt::format("{}% of the floor is out of every enemy's sight.",
                                100 * std::ranges::count(steps.values(), 0) / std::max(open, 1));
    sheet.ramp = {palette::kCividis, "1 step to cover", std::to_string(std::max(most, kFarFromCover))};
    note_selection(sheet, ask);
    sheet.readout = [&scene, steps = std::move(steps)](Vec2 at) {
        if (scene.terrain().blocked(at)) return TextLines{};
        const int away = steps[cell_of(at)];
        if (away <= 0) return TextLines{away == 0 ? "In cover" : "No cover without opening a door"};
        return TextLines{
            fmt::format("{} to cover, {:.1f} s", counted(away, "step"), away / scene.rules().player.speed)};
    };
    return sheet;
}

Sheet spawns_sheet(const Asking& ask) {
    const std::vector<Entity>& spawns = ask.scene.level.spawns();
    if (spawns.empty()) return {.finding = "The level has no spawn points. Placing one makes it an arena."};
    SpawnSurvey survey = survey_spawns(ask.scene, ask.stop);

    Sheet sheet{.finding = survey.in_sight.empty() ? "No spawn point sees another."
                                                   : fmt::format("{} of spawn points in sight of each other.",
                                                                 counted(survey.in_sight.size(), "pair"))};
    sheet.notes = {spread_text(survey, &SpawnSupplies::weapon, "A weapon") + ' ' +
                   spread_text(survey, &SpawnSupplies::health, "Health")};
    if (spawns.size() > SpawnSurvey::kMostSpawns)
        sheet.notes.push_back(fmt::format("Only the first {} are shown.", SpawnSurvey::kMostSpawns));
    for (std::size_t i = 0; i < survey.supplies.size(); ++i) {
        const auto& [weapon, health] = survey.supplies[i];
        if (weapon) sheet.trails.push_back({weapon->way, palette::kYellow, 1.5, TrailStyle::Dashed});
        if (health) sheet.trails.push_back({health->way, palette::kSkyBlue, 1.25, TrailStyle::Arrow});
        const auto brief = [](const std::optional<SupplyRun>& run) {
            return run ? fmt::format("{:.1f} s", run->seconds) : "none";
        };
        sheet.tags.push_back({spawns[i].at, fmt::format("W {}  H {}", brief(weapon), brief(health))});
    }
    for (const auto& [a, b] : survey.in_sight) {
        sheet.trails.push_back({{spawns[a].at, spawns[b].at}, palette::kVermilion, 2.5});
        for (const int spawn : {a, b})
            sheet.marks.push_back({MarkShape::Halo, spawns[spawn].at, palette::kVermilion});
    }
    sheet.keys = {{MarkShape::Line, palette::kVermilion, "see each other"},
                  {MarkShape::Dashes, palette::kYellow, "W: to a weapon"},
                  {MarkShape::Line, palette::kSkyBlue, "H: to health"}};
    offer_spawn_pairs(sheet, ask, survey);
    sheet.readout = [&spawns, survey = std::move(survey)](Vec2 at) {
        for (int i = 0; std::cmp_less(i, survey.supplies.size()); ++i) {
            if (distance(spawns[i].at, at) > 0.75) continue;
            const auto seen = std::ranges::count_if(
                survey.in_sight, [&](auto pair) { return pair.first == i || pair.second == i; });
            return TextLines{fmt::format("Spawn point {} sees {}", i, counted(seen, "other")),
                             "Weapon: " + run_text(survey.supplies[i].weapon),
                             "Health: " + run_text(survey.supplies[i].health)};
        }
        return TextLines{};
    };
    return sheet;
}

}  // namespace earshot
