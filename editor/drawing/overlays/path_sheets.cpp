#include <fmt/core.h>

#include "editor/analysis/queries/walker.h"

#include "editor/drawing/overlays/question.h"
#include "runtime/world/sight.h"

namespace earshot {
namespace {

constexpr Colour kSearchedWash = with_alpha(palette::kSkyBlue, 46);
constexpr Colour kOpenSetWash = with_alpha(palette::kGreen, 120);
constexpr Colour kLampWash = with_alpha(palette::kYellow, 85);
constexpr Colour kCrowdWash = with_alpha(palette::kPurple, 150);

/// Who goes where.
struct Errand {
    int enemy;
    Vec2 goal;
};

std::optional<Errand> choose_errand(const Asking& ask) {
    const FrozenScene& scene = ask.scene;
    const Vec2 goal = ask.probe();
    if (const std::vector<int> selected = ask.selected_enemies(); !selected.empty())
        return Errand{selected.front(), goal};
    const std::optional<int> nearest = ask.subject_near(goal);
    if (!nearest) return std::nullopt;
    const bool pointed_at =
        ask.question.at && !ask.question.fixed && distance(scene.enemy_at(*nearest), goal) < 0.5;
    if (pointed_at) return Errand{*nearest, scene.player().at};
    const std::vector<int> able = enemies_with_a_way(scene, walking_flood(scene.terrain(), goal));
    const auto hunter =
        std::ranges::find_if(able, [&](int enemy) { return scene.world.enemies[enemy].engaged(); });
    if (hunter != able.end()) return Errand{*hunter, goal};
    if (able.empty()) return Errand{*nearest, goal};
    // The longest search has the most to show.
    return Errand{ask.question.mode == OverlayMode::Search ? able.back() : able.front(), goal};
}

/// The sub-cells searched, and the dearer ones among and beside them.
void add_search_wash(Sheet& sheet, const FrozenScene& scene, const PathSearch& search, int enemy,
                     bool in_order) {
    CellRect cells;
    for (const SubCell sub : search.expanded()) {
        const Cell cell{sub.x / 2, sub.y / 2};
        cells = enclosing(cells, spanning(cell - Cell{1, 1}, cell + Cell{1, 1}));
    }
    cells = intersection(cells, {{}, scene.terrain().size()});
    if (cells.empty()) return;
    Grid<Colour> searched(cells.size() * 2);
    const auto count = static_cast<double>(search.expanded().size());
    double order = 0;
    for (const SubCell sub : search.expanded())
        searched[Cell{sub.x, sub.y} - cells.begin * 2] =
            in_order ? palette::shade(palette::kBlues, ++order / count) : kSearchedWash;

    PathMarks met = 0;
    sheet.washes.push_back(make_wash(cells, 2, [&](Cell pixel) {
        const Colour closed = searched[pixel - cells.begin * 2];
        if (closed == 0 && !search.inspect({pixel.x, pixel.y})) return Colour{0};
        const PathMarks marks = scene.world.paths.marks_for(enemy, {pixel.x, pixel.y});
        met |= marks;
        if ((marks & kLampMark) != 0) return kLampWash;
        if ((marks & kCrowdMark) != 0) return kCrowdWash;
        return closed == 0 && in_order ? kOpenSetWash : closed;
    }));
    sheet.keys.push_back(in_order ? LegendKey{MarkShape::Swatch, kOpenSetWash, "open set"}
                                  : LegendKey{MarkShape::Swatch, kSearchedWash, "searched"});
    if ((met & kLampMark) != 0)
        sheet.keys.push_back({MarkShape::Swatch, kLampWash, fmt::format("lamp +{}", kLampCost)});
    if ((met & kCrowdMark) != 0)
        sheet.keys.push_back({MarkShape::Swatch, kCrowdWash, fmt::format("crowd +{}", kCrowdCost)});
}

TextLines read_search(const FrozenScene& scene, const PathSearch& search, int enemy, Vec2 at) {
    const SubCell sub = sub_cell_of(at);
    const std::optional<SearchedSubCell> found = search.inspect(sub);
    if (!found) return {};
    const PathMarks marks = scene.world.paths.marks_for(enemy, sub);
    return {fmt::format("g {:g}   h {:.1f}   f {:.1f}", found->g, found->h, found->f),
            fmt::format("{}, costs {} to enter{}{}", found->closed ? "Searched" : "In the open set",
                        entry_cost(marks), (marks & kLampMark) != 0 ? ", lamp" : "",
                        (marks & kCrowdMark) != 0 ? ", crowd" : "")};
}

void explain_failure(Sheet& sheet, const Asking& ask, const Errand& errand) {
    const NoRoute why = explain_no_route(ask.scene.terrain(), ask.scene.enemy_at(errand.enemy), errand.goal);
    sheet.finding = sentence(fmt::format("{} has no way: {}", ask.name(errand.enemy), why.reason));
    sheet.tags.push_back({ask.scene.enemy_at(errand.enemy), "no way", palette::kVermilion});
    if (!why.at) return;
    sheet.marks.push_back({MarkShape::Frame, centre_of(*why.at), palette::kVermilion});
    sheet.marks.push_back({MarkShape::Cross, centre_of(*why.at), palette::kVermilion});
    sheet.keys.push_back({MarkShape::Cross, palette::kVermilion, "in the way"});
}

void compare_with_shortest(Sheet& sheet, const Asking& ask, const Errand& errand, const Route& route) {
    PathSearch search;
    const Route best =
        route_of_enemy(ask.scene.world, search, errand.enemy, errand.goal, {.weight = kDijkstraWeight});
    if (best.result.cost >= route.result.cost) {
        sheet.notes.back() += " No route is shorter (ratio 1.00).";
        return;
    }
    sheet.notes.back() += fmt::format(" That is {:.2f} times the shortest, {:g}.",
                                      route.result.cost / best.result.cost, best.result.cost);
    sheet.trails.push_back({line_of(best.steps), palette::kWhite, 1.5, TrailStyle::Dashed});
    sheet.keys.push_back({MarkShape::Dashes, palette::kWhite, "shortest"});
}

void show_hunt(Sheet& sheet, const Asking& ask, const Errand& errand, std::span<const Waypoint> way) {
    const Hunt hunt = follow_hunt(ask.scene, errand.enemy, way, errand.goal);
    if (hunt.gives_up && !ask.scene.live) {
        sheet.marks.push_back({MarkShape::Cross, hunt.gives_up->at, palette::kPurple});
        sheet.keys.push_back({MarkShape::Cross, palette::kPurple, "gives up here unless it hears more"});
    }
    if (!hunt.in_range) return;
    if (hunt.in_range->seconds > 0) {
        sheet.marks.push_back({MarkShape::Diamond, hunt.in_range->at, palette::kOrange});
        sheet.keys.push_back({MarkShape::Diamond, palette::kOrange,
                              fmt::format("in range after {:.1f} s", hunt.in_range->seconds)});
    }
}

/// An enemy that already sees the player does not walk right up to them.
void show_approach(Sheet& sheet, const Asking& ask, const Errand& errand) {
    if (!sees(ask.scene.terrain(), ask.scene.enemy_at(errand.enemy), errand.goal)) return;
    const std::vector<GroupRoute> first = plan_group(ask.scene, {errand.enemy}, errand.goal);
    if (first.empty()) {
        sheet.notes.emplace_back("It sees the spot, and is near enough to fight from where it stands.");
    } else if (first.front().goal != errand.goal) {
        sheet.trails.push_back(
            {line_of(first.front().route.steps), palette::kOrange, 1.5, TrailStyle::Dashed});
        sheet.marks.push_back({MarkShape::Dot, first.front().goal, palette::kOrange});
        sheet.keys.push_back({MarkShape::Dot, palette::kOrange, "sees you, and heads here to fight"});
    }
}

std::string cost_text(const Route& route) {
    std::string extras;
    if (route.lamp_cost > 0) extras += fmt::format(", {} of it for lamps", route.lamp_cost);
    if (route.crowd_cost > 0) extras += fmt::format(", {} for the crowd", route.crowd_cost);
    return fmt::format("Cost {:g}{}; {} half-cells searched.{}", route.result.cost, extras,
                       route.result.expanded,
                       route.result.through_enemies ? " Others block every way, so it pushes past." : "");
}

void offer_times(Sheet& sheet, const Asking& ask, const Errand& errand, double seconds) {
    // A promise about time is judged with the doors as they are in play.
    if (!ask.doors.empty()) return;
    PinnedCheck check{Promise::NeedsAtLeast, ask.id(errand.enemy), ask.end_at(errand.goal), "",
                      std::floor(seconds)};
    if (check.seconds > 0) ask.offer(sheet, check, errand.goal, errand.goal);
    check.promise = Promise::NeedsAtMost;
    check.seconds += 1;
    ask.offer(sheet, check, errand.goal, errand.goal);
}

}  // namespace

Sheet route_sheet(const Asking& ask) {
    const std::optional<Errand> errand = choose_errand(ask);
    if (!errand) return sheet_without_enemies();
    const FrozenScene& scene = ask.scene;
    const int enemy = errand->enemy;
    const auto search = std::make_shared<PathSearch>();
    const Route route = route_of_enemy(scene.world, *search, enemy, errand->goal);

    Sheet sheet;
    if (route.found()) sheet.keys.push_back({MarkShape::Line, palette::kSkyBlue, "route"});
    add_search_wash(sheet, scene, *search, enemy, false);
    sheet.marks.push_back({MarkShape::Halo, scene.enemy_at(enemy), palette::kSkyBlue});
    ask.mark_probe(sheet, errand->goal);
    sheet.readout = [&scene, search, enemy](Vec2 at) { return read_search(scene, *search, enemy, at); };
    if (!route.found()) {
        explain_failure(sheet, ask, *errand);
        return sheet;
    }
    sheet.notes.push_back(cost_text(route));
    if (ask.question.settings.shortest && !ask.stop.stop_requested())
        compare_with_shortest(sheet, ask, *errand, route);
    sheet.trails.insert(sheet.trails.begin(),
                        {line_of(route.steps), palette::kSkyBlue, 3, TrailStyle::Arrow});
    const Walk walk = Walker(scene).walk(enemy, route, errand->goal);
    if (!walk.arrives) {
        const Vec2 stuck = walk.way.back().at;
        sheet.finding = sentence(
            fmt::format("{} has a route, but gets stuck at {}", ask.name(enemy), cell_text(cell_of(stuck))));
        sheet.marks.push_back({MarkShape::Cross, stuck, palette::kVermilion});
        sheet.tags.push_back({stuck, "stuck", palette::kVermilion});
        return sheet;
    }
    const double seconds = walk.seconds();
    sheet.finding =
        sentence(fmt::format("{} gets {} in {:.1f} s", ask.name(enemy),
                             errand->goal == scene.player().at ? "to the player" : "here", seconds));
    sheet.tags.push_back({scene.enemy_at(enemy), fmt::format("{:.1f} s", seconds), palette::kSkyBlue});
    show_hunt(sheet, ask, *errand, walk.way);
    show_approach(sheet, ask, *errand);
    offer_times(sheet, ask, *errand, seconds);
    if (!ask.question.fixed && ask.question.at) {
        sheet.readout = [inner = sheet.readout, finding = sheet.finding](Vec2 at) {
            TextLines lines = inner(at);
            lines.resize(std::min<std::size_t>(lines.size(), 1));
            lines.insert(lines.begin(), finding);
            return lines;
        };
    }
    return sheet;
}

Sheet search_sheet(const Asking& ask) {
    const std::optional<Errand> errand = choose_errand(ask);
    if (!errand) return sheet_without_enemies();
    const FrozenScene& scene = ask.scene;
    const int enemy = errand->enemy;
    const auto search = std::make_shared<PathSearch>();
    const Route route = route_of_enemy(scene.world, *search, enemy, errand->goal);

    Sheet sheet;
    sheet.search_steps = route.result.expanded;
    const int step = std::max(1, ask.question.settings.search_step.value_or(sheet.search_steps));
    if (step < sheet.search_steps) {
        search->begin(scene.world.paths,
                      {sub_cell_of(scene.enemy_at(enemy)), sub_cell_of(errand->goal), enemy},
                      route.result.through_enemies);
        search->advance(scene.world.paths, step);
        const SubCell latest = search->expanded().back();
        const SearchedSubCell figures = *search->inspect(latest);
        sheet.finding =
            fmt::format("Step {} of {} takes the half-cell with the least f: g {:g}, h {:.1f}, f {:.1f}.",
                        step, sheet.search_steps, figures.g, figures.h, figures.f);
        sheet.trails.push_back({line_of(search->route_to(latest)), palette::kWhite, 2});
        sheet.marks.push_back({MarkShape::Dot, centre_of_sub_cell(latest), palette::kWhite});
        sheet.keys.push_back({MarkShape::Line, palette::kWhite, "way so far"});
    } else if (route.found()) {
        sheet.finding = sentence(fmt::format("{} finds a route of cost {:g} in {} steps", ask.name(enemy),
                                             route.result.cost, sheet.search_steps));
        sheet.trails.push_back({line_of(route.steps), palette::kWhite, 2, TrailStyle::Arrow});
        sheet.keys.push_back({MarkShape::Line, palette::kWhite, "route"});
    } else {
        explain_failure(sheet, ask, *errand);
    }
    sheet.notes.push_back(fmt::format(
        "f = {:.1f} g + {:.1f} h. g is the cost so far and h the straight line left, in half-cells.",
        1 - kGameWeight, kGameWeight));
    sheet.ramp = {palette::kBlues, "searched first", "last"};
    add_search_wash(sheet, scene, *search, enemy, true);
    sheet.marks.push_back({MarkShape::Halo, scene.enemy_at(enemy), palette::kSkyBlue});
    sheet.readout = [&scene, search, enemy](Vec2 at) { return read_search(scene, *search, enemy, at); };
    return sheet;
}

}  // namespace earshot
