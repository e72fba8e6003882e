#include <fmt/core.h>

#include <sstream>

#include "runtime/core/random.h"
#include "tests/bench/path_peers/path_peers.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

/// 121 by 121 cells: rooms of 12, with a door in the middle of each wall.
Level rooms_of_twelve() {
    Level level = blank_level({121, 121});
    for_each_cell({{1, 1}, {120, 120}}, [&](Cell cell) {
        const Cell within{cell.x % 12, cell.y % 12};
        if (within.x == 0 || within.y == 0)
            level.tiles[cell] = within.x + within.y == 6 ? Tile::Door : Tile::Concrete;
    });
    return level;
}

/// A map of the Moving AI Lab: four lines of header, then rows in which a dot is floor.
Level moving_ai_level(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    Cell size;
    words >> word >> word >> word >> size.y >> word >> size.x >> word;
    Level level = blank_level(size);
    for (int y = 0; y < size.y && words >> word; ++y) {
        for (int x = 0; x < size.x; ++x)
            level.tiles[{x, y}] = word.at(x) == '.' ? Tile::Floor : Tile::Concrete;
    }
    return level;
}

struct PathContest {
    std::string map;
    int paths = 500;
    int rounds = 3;
    double times_libtcod = 1;
    double times_boost = 1;
};

/// Between random open sub-cells, whether or not there is a way. All three must agree on that.
void add_paths(BenchTable& table, const Level& level, const PathContest& contest) {
    const PathGrid grid(Terrain(level), {}, 0, 0);
    std::uint64_t random = 1;
    const auto any_open = [&] {
        while (true) {
            const SubCell sub{static_cast<int>(splitmix64(random) % grid.size().x),
                              static_cast<int>(splitmix64(random) % grid.size().y)};
            if (grid.marks(sub) == 0) return sub;
        }
    };
    PathSearch search(grid);
    const PeerSearch ours = [&](SubCell start, SubCell goal) {
        return static_cast<int>(search.find(grid, {start, goal}).found() ? search.route().size() : 0) - 1;
    };
    std::vector<std::pair<PathRequest, bool>> requests(contest.paths);
    for (auto& [request, found] : requests) {
        request = {any_open(), any_open()};
        found = ours(request.start, request.goal) >= 0;
    }
    const auto all_by = [&](PeerSearch finder) {
        return [&requests, finder = std::move(finder)] {
            for (const auto& [request, found] : requests)
                require_true((finder(request.start, request.goal) >= 0) == found, "they disagree");
        };
    };
    const auto [earshot, libtcod, boost] =
        best_of(contest.rounds, all_by(ours), all_by(libtcod_search(grid)), all_by(boost_search(grid)));
    const double count = contest.paths;
    table.add({fmt::format("A path on {}, mean of {}", contest.map, contest.paths), earshot / count,
               "libtcod A*", libtcod / count, times_better(contest.times_libtcod)});
    table.add({"…", earshot / count, "Boost.Graph A*, at the same weight", boost / count,
               times_better(contest.times_boost)});
}

EARSHOT_BENCHMARK(paths_in_rooms) {
    add_paths(table, rooms_of_twelve(),
              {.map = "121×121 rooms", .rounds = 7, .times_libtcod = 25, .times_boost = 10});
}

/// A path here takes each peer about a tenth of a second, so there are fewer.
EARSHOT_BENCHMARK(paths_in_maze) {
    if (const auto text = read_file(game_assets_folder() / "../../benchmarks/maze512-32-9.map")) {
        add_paths(table, moving_ai_level(*text), {.map = "`maze512-32-9.map`", .paths = 30, .rounds = 1});
    } else {
        table.skip("A path on `maze512-32-9.map`", "the map is absent");
    }
}

EARSHOT_BENCHMARK(paths_in_real_levels) {
    for (const std::string name : {"bazaar", "depot", "laboratory", "mine"}) {
        if (const auto level = real_level(name)) {
            add_paths(table, *level, {.map = '`' + name + '`'});
        } else {
            table.skip("A path on `" + name + '`', kNoRealLevels);
        }
    }
}

}  // namespace
}  // namespace earshot
