#include "tests/bench/path_peers/path_peers.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>
#include <cmath>
#include <memory>

namespace earshot {
namespace {

bool is_open(const PathGrid& grid, Cell sub) {
    return (grid.marks({sub.x, sub.y}) & kWallMark) == 0;
}

class BoostSearch {
public:
    explicit BoostSearch(const PathGrid& grid)
        : width_(grid.size().x),
          graph_(static_cast<std::size_t>(width_) * grid.size().y),
          parents_(num_vertices(graph_)),
          distances_(parents_.size()),
          ranks_(parents_.size()),
          colours_(parents_.size()) {
        for_each_cell({{}, {width_, grid.size().y}}, [&](Cell sub) {
            for (const Cell next : {sub + Cell{1, 0}, sub + Cell{0, 1}}) {
                if (is_open(grid, sub) && is_open(grid, next))
                    add_edge(vertex_at(sub.x, sub.y), vertex_at(next.x, next.y), 1.0F, graph_);
            }
        });
    }

    int operator()(SubCell start, SubCell goal) {
        const Vertex last = vertex_at(goal.x, goal.y);
        const auto estimate = [&](Vertex vertex) {
            const int x = static_cast<int>(vertex) % width_ - goal.x;
            const int y = static_cast<int>(vertex) / width_ - goal.y;
            return kGameWeight / (1 - kGameWeight) * std::sqrt(static_cast<float>(x * x + y * y));
        };
        try {
            boost::astar_search(graph_, vertex_at(start.x, start.y), estimate,
                                boost::visitor(StopAt{{}, last})
                                    .predecessor_map(parents_.data())
                                    .distance_map(distances_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colours_.data()));
        } catch (const Arrival&) {
            int steps = 0;
            for (Vertex vertex = last; parents_[vertex] != vertex; vertex = parents_[vertex]) ++steps;
            return steps;
        }
        return -1;
    }

private:
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                        boost::property<boost::edge_weight_t, float>>;
    using Vertex = Graph::vertex_descriptor;

    /// Throwing is the library's way to end a search.
    struct Arrival : std::exception {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal;

        void examine_vertex(Vertex vertex, const Graph&) const {
            if (vertex == goal) throw Arrival();
        }
    };

    Vertex vertex_at(int x, int y) const { return y * width_ + x; }

    int width_;
    Graph graph_;
    std::vector<Vertex> parents_;
    std::vector<float> distances_;
    std::vector<float> ranks_;
    std::vector<boost::default_color_type> colours_;
};

}  // namespace

PeerSearch libtcod_search(const PathGrid& grid) {
    const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.size().x, grid.size().y), TCOD_map_delete);
    for_each_cell({{}, {grid.size().x, grid.size().y}}, [&](Cell sub) {
        TCOD_map_set_properties(map.get(), sub.x, sub.y, true, is_open(grid, sub));
    });
    const std::shared_ptr<TCOD_Path> path(TCOD_path_new_using_map(map.get(), 0), TCOD_path_delete);
    return [map, path](SubCell start, SubCell goal) {
        return TCOD_path_compute(path.get(), start.x, start.y, goal.x, goal.y) ? TCOD_path_size(path.get())
                                                                               : -1;
    };
}

PeerSearch boost_search(const PathGrid& grid) {
    return [search = std::make_shared<BoostSearch>(grid)](SubCell start, SubCell goal) {
        return (*search)(start, goal);
    };
}

}  // namespace earshot
