#include "editor/playtest/runs/encounters.h"

#include <algorithm>

#include "formats/model/flood_fill.h"

namespace earshot {
namespace {

/// Enemies in sets, each named by its lowest index.
class EnemySets {
public:
    explicit EnemySets(std::size_t count) : parents_(count) {
        for (std::size_t i = 0; i < count; ++i) parents_[i] = static_cast<int>(i);
    }

    int first_of(int enemy) {
        while (parents_[enemy] != enemy) enemy = parents_[enemy] = parents_[parents_[enemy]];
        return enemy;
    }
    void join(int a, int b) {
        const int first = first_of(a);
        const int second = first_of(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> parents_;
};

/// Joins those that are at most `steps` apart, by steps that `can_step(cell, from)` allows. One flood spreads
/// from all posts, and two enemies are near where their parts of it meet soon enough.
template <class CanStep>
void join_near(const Level& level, std::span<const int> enemies, int steps, CanStep can_step,
               EnemySets& sets) {
    struct NearestPost {
        int enemy = -1;
        int steps = 0;
    };
    Grid<NearestPost> nearest(level.tiles.size());
    std::vector<Cell> posts;
    for (const int enemy : enemies) {
        const Cell post = level.enemies()[enemy].cell();
        if (!nearest.contains(post)) continue;
        if (nearest[post].enemy >= 0) {
            sets.join(enemy, nearest[post].enemy);
        } else {
            nearest[post].enemy = enemy;
            posts.push_back(post);
        }
    }
    flood_from(std::move(posts), [&](Cell cell, Cell from) {
        if (!nearest.contains(cell) || !can_step(cell, from)) return false;
        const NearestPost step{nearest[from].enemy, nearest[from].steps + 1};
        if (nearest[cell].enemy >= 0) {
            if (step.steps + nearest[cell].steps <= steps) sets.join(step.enemy, nearest[cell].enemy);
            return false;
        }
        if (2 * step.steps > steps) return false;
        nearest[cell] = step;
        return true;
    });
}

}  // namespace

Encounters find_encounters(const Level& level, const Rules& rules, const Rooms& rooms) {
    std::vector<int> known;
    for (int i = 0; i < std::ssize(level.enemies()); ++i) {
        if (rules.enemy(level.enemies()[i].type) != nullptr) known.push_back(i);
    }
    EnemySets sets(level.enemies().size());
    const auto on_floor = [&](Cell cell, Cell) { return level.tiles[cell] == Tile::Floor; };
    const auto in_one_room = [&](Cell cell, Cell from) {
        return on_floor(cell, from) && rooms.at(cell) != kNoRoom && rooms.at(cell) == rooms.at(from);
    };
    join_near(level, known, kNeighbourSteps, on_floor, sets);
    join_near(level, known, kRoommateSteps, in_one_room, sets);

    Encounters encounters{.of_enemy = std::vector<int>(level.enemies().size(), kNoEncounter)};
    for (const int enemy : known) {
        int& encounter = encounters.of_enemy[sets.first_of(enemy)];
        if (encounter == kNoEncounter) {
            encounter = static_cast<int>(encounters.enemies.size());
            encounters.enemies.emplace_back();
        }
        encounters.enemies[encounter].push_back(enemy);
        encounters.of_enemy[enemy] = encounter;
    }
    return encounters;
}

}  // namespace earshot
