#pragma once

#include <functional>
#include <ostream>

#include "tests/checks/fixtures.h"

namespace earshot {

/// All that a rule is given. It starts as a clean level, or a clean arena for an arena's rule.
struct Scene {
    Level level;
    Rules rules = pack_rules();
    ProjectFacts facts{.loadout = {.weapons = 1}};
    Path project;
    Path file;
    std::vector<Error> remarks;

    Entity& soldier() { return level.entities.of(EntityKind::Enemy).front(); }
    Entity& spawn(std::size_t index) { return level.entities.of(EntityKind::Spawn)[index]; }
    Entity& add(EntityKind kind, std::string type, Vec2 at) {
        return place(level, kind, std::move(type), at);
    }
    void lamp(Vec2 at) { add(EntityKind::Lamp, "green_light", at); }
    void fill(Cell a, Cell b, Tile tile) {
        for_each_cell(spanning(a, b), [&](Cell cell) { level.tiles[cell] = tile; });
    }
    Entity& on_wall(EntityKind kind, Cell cell, Cell direction) {
        return level.entities.add(kind,
                                  {.at = centre_of(cell), .direction = direction, .title = "T", .text = "t"});
    }
};

enum class FixKind : std::uint8_t { ByHand, ByFix };

/// `make(scene, true)` trips the rule; `make(scene, false)` is the near miss.
struct RuleCase {
    std::string rule;
    std::string name;
    FixKind fix_kind;
    std::function<void(Scene&, bool)> make;
};

inline void PrintTo(const RuleCase& tried, std::ostream* out) {
    *out << tried.rule;
}

std::vector<RuleCase> rule_cases();

}  // namespace earshot
