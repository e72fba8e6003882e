#include <fmt/format.h>

#include "editor/analysis/queries/arguments.h"
#include "editor/analysis/queries/routes.h"
#include "editor/analysis/solver/naming.h"
#include "editor/cli/command.h"
#include "formats/model/text.h"
#include "runtime/world/sight.h"

namespace earshot::cli {
namespace {

struct QueryArguments {
    std::string level;
    std::string at;
    std::string from;
    std::string to;
    std::optional<int> range;
    std::string weapon;
    std::optional<int> enemy;
    std::string doors = "closed";
};

/// A level at its first tick, with every door as the arguments say.
struct Queried {
    const QueryArguments& arguments;
    const CommonOptions& common;
    const Level& level;
    World world;

    Error placed(Error error, std::string_view option) const {
        error.file = arguments.level;
        error.place = option;
        return error;
    }
    Result<Vec2> position(const std::string& text, std::string_view option) const {
        const Result<Vec2> at = parse_position(text, option);
        if (!at) return fail(at);
        if (const Result<> inside = require_on_map(level, *at); !inside)
            return std::unexpected(placed(inside.error(), option));
        return *at;
    }
    std::string enemy_text(int enemy) const {
        return fmt::format("{} at {}", enemy_name(level, enemy), place_text(level.enemies()[enemy].at));
    }
};

Json json_of_integers(std::initializer_list<int> values) {
    Json list = Json::array();
    for (const int value : values) list.items.push_back(Json::integer(value));
    return list;
}

Result<int> query_noise(const Queried& query) {
    const Result<Vec2> at = query.position(query.arguments.at, "--at");
    if (!at) return fail(at);
    int range = query.arguments.range.value_or(0);
    if (!query.arguments.range) {
        const auto weapon = require_weapon(query.world.rules(), query.arguments.weapon);
        if (!weapon) return std::unexpected(query.placed(weapon.error(), "--weapon"));
        range = (*weapon)->noise_range;
    }
    if (range < 0) return fail("", "--range", fmt::format("must be 0 or more, not {}", range));
    NoiseFlood flood;
    flood.spread(query.world.terrain, cell_of(*at), range);
    const std::vector<int> woken = enemies_reached(query.world, flood);

    if (query.common.json) {
        Json cells = Json::array();
        for (const NoiseCell& reached : flood.cells())
            cells.items.push_back(json_of_integers({reached.cell.x, reached.cell.y, reached.steps}));
        Json enemies = Json::array();
        for (const int enemy : woken) enemies.items.push_back(Json::integer(enemy));
        Json answer = Json::object();
        print(answer.set("cells", std::move(cells)).set("enemies", std::move(enemies)));
        return kExitOk;
    }
    console::print("A noise of range {} at {} reaches {} and wakes {} of {} enemies{}\n", range,
                   place_text(*at), counted(flood.cells().size(), "cell"), woken.size(),
                   query.level.enemies().size(), woken.empty() ? "." : ":");
    for (const int enemy : woken)
        console::print("  {}, at step {}\n", query.enemy_text(enemy),
                       *flood.steps_to(query.level.enemies()[enemy].cell()));
    return kExitOk;
}

Result<int> query_sight(const Queried& query) {
    const Result<Vec2> from = query.position(query.arguments.from, "--from");
    if (!from) return fail(from);
    const Result<Vec2> to = query.position(query.arguments.to, "--to");
    if (!to) return fail(to);
    const Sightline line = trace_sight(query.world.terrain, *from, *to);

    if (query.common.json) {
        print(Json::object()
                  .set("visible", Json::boolean(line.visible))
                  .set("blocked_at", line.blocked_at
                                         ? json_of_integers({line.blocked_at->x, line.blocked_at->y})
                                         : Json{}));
    } else if (line.visible) {
        console::print("{} sees {}, {:.1f} cells away.\n", place_text(*from), place_text(*to),
                       distance(*from, *to));
    } else if (!query.world.terrain.blocked(*line.blocked_at)) {
        console::print("{} does not see {}: the line only touches the corner of its cell.\n",
                       place_text(*from), place_text(*to));
    } else {
        console::print("{} does not see {}: the {} at {} is in the way.\n", place_text(*from),
                       place_text(*to),
                       name_of(query.world.terrain.tile(*line.blocked_at), query.world.rules().game),
                       cell_text(*line.blocked_at));
    }
    return kExitOk;
}

void print_route(const Queried& query, Vec2 from, Vec2 to, const PathResult& result,
                 std::span<const SubCell> steps) {
    const std::optional<int> enemy = query.arguments.enemy;
    const std::string start = enemy ? query.enemy_text(*enemy) : place_text(from);
    if (!result.found()) {
        console::print("No route from {} to {}: {}.\n", start, place_text(to),
                       explain_no_route(query.world.terrain, from, to, query.world.rules().game).reason);
        return;
    }
    console::print(
        "The route from {} to {} is {:g} cells long and costs {:g}; {} half-cells were searched.\n", start,
        place_text(to), static_cast<double>(steps.size() - 1) / 2, result.cost, result.expanded);
    if (result.through_enemies) console::print("Other enemies block every path, so it goes through them.\n");
}

Result<int> query_path(const Queried& query) {
    const std::optional<int> enemy = query.arguments.enemy;
    if (enemy) {
        if (const Result<> known = require_enemy(query.level, *enemy); !known)
            return std::unexpected(query.placed(known.error(), "--enemy"));
    }
    const Result<Vec2> from =
        enemy ? query.level.enemies()[*enemy].at : query.position(query.arguments.from, "--from");
    if (!from) return fail(from);
    const Result<Vec2> to = query.position(query.arguments.to, "--to");
    if (!to) return fail(to);
    PathSearch search;
    const PathResult result = enemy ? find_enemy_route(query.world, search, *enemy, *to)
                                    : find_route(query.world, search, *from, *to);
    const std::vector<SubCell> steps = search.route();

    if (!query.common.json) {
        print_route(query, *from, *to, result, steps);
        return kExitOk;
    }
    Json cells = Json::array();
    for (const SubCell sub : steps) cells.items.push_back(json_of_integers({sub.x, sub.y}));
    print(Json::object()
              .set("found", Json::boolean(result.found()))
              .set("cost", result.found() ? Json::integer(std::lround(result.cost)) : Json{})
              .set("expanded", Json::integer(result.expanded))
              .set("cells", std::move(cells)));
    return kExitOk;
}

Result<int> run_query(const QueryArguments& arguments, const CommonOptions& common,
                      Result<int> (*answer)(const Queried&)) {
    const auto opened = open_level(arguments.level, common);
    if (!opened) return fail(opened);
    Queried query{arguments, common, opened->level, start_world(opened->level, opened->rules)};
    query.world.terrain.force_doors(arguments.doors == "open");
    return answer(query);
}

}  // namespace

Run declare_query(CLI::App& command) {
    auto arguments = std::make_shared<QueryArguments>();
    command.require_subcommand(1);
    CLI::App* noise =
        command.add_subcommand("noise", "The cells that a noise reaches, and the enemies it wakes");
    CLI::App* sight =
        command.add_subcommand("sight", "Whether one place sees another, and what is in the way");
    CLI::App* path = command.add_subcommand("path", "The route that an enemy would take");
    CLI::App* stealth = command.add_subcommand("stealth", "A way there that no enemy notices");
    const Run run_stealth_query = declare_query_stealth(*stealth);
    for (CLI::App* question : {noise, sight, path})
        question->add_option("LEVEL", arguments->level, "A .earshot file, a game level or a Tiled map")
            ->required();

    noise->add_option("--at", arguments->at, "Where the noise is made")->type_name("X,Y")->required();
    CLI::Option* range =
        noise->add_option("--range", arguments->range, "How many steps it carries")->type_name("N");
    CLI::Option* weapon =
        noise->add_option("--weapon", arguments->weapon, "Use this weapon's noise range instead of --range")
            ->type_name("NAME")
            ->excludes(range);
    sight->add_option("--from", arguments->from, "The viewer's position")->type_name("X,Y")->required();
    sight->add_option("--to", arguments->to, "The target's position")->type_name("X,Y")->required();
    for (CLI::App* question : {noise, sight}) {
        question->add_option("--doors", arguments->doors, "The state of every door (closed)")
            ->transform(one_of({"open", "closed"}));
    }
    CLI::Option* from =
        path->add_option("--from", arguments->from, "The start; the path avoids lamps but not enemies")
            ->type_name("X,Y");
    path->add_option("--enemy", arguments->enemy,
                     "Start at this enemy instead of --from; the path avoids other enemies")
        ->type_name("I")
        ->excludes(from);
    path->add_option("--to", arguments->to, "The goal")->type_name("X,Y")->required();

    return [=](const CommonOptions& common) -> Result<int> {
        if (stealth->parsed()) return run_stealth_query(common);
        if (noise->parsed() && !arguments->range && weapon->empty())
            return fail("", "query noise", "needs --range N or --weapon NAME");
        if (path->parsed() && !arguments->enemy && from->empty())
            return fail("", "query path", "needs --from X,Y or --enemy I");
        return run_query(*arguments, common,
                         noise->parsed()   ? query_noise
                         : sight->parsed() ? query_sight
                                           : query_path);
    };
}

}  // namespace earshot::cli
