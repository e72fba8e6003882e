#include "tests/checks/random_levels.h"

#include <set>

#include "editor/analysis/bots/bot_profile.h"
#include "tests/checks/fixtures.h"

namespace earshot {
namespace {

class LevelMaker {
public:
    explicit LevelMaker(std::uint64_t seed) : rng_(seed) {}

    Level make() {
        if (one_in(4)) {
            dig_cave();
        } else {
            build_rooms();
        }
        add_secrets();
        add_exit();
        level_.entities.of(EntityKind::Player)[0].at = on_floor();
        add_enemies();
        for (const char* type : {"gold_key", "silver_key", "ammo_box", "medkit"})
            place(level_, EntityKind::Pickup, type, on_floor());
        if (one_in(5))
            place(level_, EntityKind::Pickup, pick({"shotgun", "chainsaw", "rocket_launcher"}), on_floor());
        for (int i = rng_.below(7); i > 0; --i)
            place(level_, EntityKind::Lamp, "green_light", on_floor() + lamp_offset());
        if (one_in(3)) return level_;
        return with_objective(level_, one_in(2) ? kKillAll : kKillTargets);
    }

private:
    bool one_in(int count) { return rng_.below(count) == 0; }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[rng_.below(choices.size())];
    }
    bool is_floor(Cell cell) const { return tile_at(level_.tiles, cell) == Tile::Floor; }
    Cell inner_cell() {
        return {1 + rng_.below(level_.tiles.size().x - 2), 1 + rng_.below(level_.tiles.size().y - 2)};
    }

    Vec2 on_floor() {
        Cell cell = inner_cell();
        while (!is_floor(cell)) cell = inner_cell();
        return centre_of(cell);
    }

    Vec2 lamp_offset() {
        switch (rng_.below(3)) {
        case 0: return {};
        case 1: return {pick({-0.5, -0.25, 0.0, 0.25}), pick({-0.5, -0.25, 0.0, 0.25})};
        default: return {rng_.between(-0.5, 0.5), rng_.between(-0.5, 0.5)};
        }
    }

    void make_way(Cell cell) {
        const Tile tile = pick({Tile::Floor, Tile::Floor, Tile::Floor, Tile::Door, Tile::Door, Tile::GoldDoor,
                                Tile::SilverDoor});
        level_.tiles[cell] = door_passage(level_.tiles, cell) ? tile : Tile::Floor;
    }

    std::vector<int> wall_lines() {
        std::vector<int> lines{0};
        for (int i = 1 + rng_.below(4); i > 0; --i) lines.push_back(lines.back() + 2 + rng_.below(5));
        lines.back() = std::max(lines.back(), 4);
        return lines;
    }

    void build_rooms() {
        const std::vector<int> xs = wall_lines();
        const std::vector<int> ys = wall_lines();
        level_ = blank_level({xs.back() + 1, ys.back() + 1});
        for_each_cell(level_.tiles.bounds(), [&](Cell cell) {
            if (std::ranges::binary_search(xs, cell.x) || std::ranges::binary_search(ys, cell.y))
                level_.tiles[cell] = Tile::Concrete;
        });
        const auto along = [&](const std::vector<int>& lines, std::size_t i) {
            return lines[i - 1] + 1 + rng_.below(lines[i] - lines[i - 1] - 1);
        };
        for (std::size_t x = 1; x < xs.size(); ++x) {
            for (std::size_t y = 1; y < ys.size(); ++y) {
                if (x + 1 < xs.size() && !one_in(3)) make_way({xs[x], along(ys, y)});
                if (y + 1 < ys.size() && !one_in(3)) make_way({along(xs, x), ys[y]});
            }
        }
    }

    void dig_cave() {
        level_ = blank_level({8 + rng_.below(8), 7 + rng_.below(6)});
        for (auto i = level_.tiles.values().size() / 4; i > 0; --i) level_.tiles[inner_cell()] = Tile::Brick;
        for (int i = 0; i < 20; ++i) {
            if (const Cell cell = inner_cell(); door_passage(level_.tiles, cell)) make_way(cell);
        }
    }

    void add_secrets() {
        std::set<Cell> taken;
        const std::size_t wanted = rng_.below(10);
        for (int i = 0; i < 200 && taken.size() < wanted; ++i) {
            const Cell cell = inner_cell();
            const Cell way = kSides[rng_.below(kSides.size())];
            if (is_wall(level_.tiles[cell]) && is_floor(cell + way) && is_floor(cell + way * 2) &&
                taken.insert(cell).second)
                place(level_, EntityKind::Secret, "", centre_of(cell)).direction = way;
        }
    }

    void add_exit() {
        if (one_in(12)) return;
        const Cell way = kSides[rng_.below(kSides.size())];
        Cell cell = cell_of(on_floor());
        while (level_.tiles.contains(cell + way)) cell = cell + way;
        level_.tiles[cell] = Tile::Exit;
    }

    void add_enemies() {
        for (int i = rng_.below(5); i > 0; --i) {
            const char* type = pick({"soldier", "soldier", "demon", "caco_demon", "shotgun_zombie"});
            Entity& enemy = place(level_, EntityKind::Enemy, type, on_floor());
            enemy.target = one_in(2);
            enemy.patrol_radius = one_in(3) ? 2 : 0;
        }
    }

    BotRandom rng_;
    Level level_;
};

}  // namespace

Level random_level(std::uint64_t seed) {
    return LevelMaker(seed).make();
}

}  // namespace earshot
