#pragma once

#include <gtest/gtest.h>

#include "formats/game/rules_file.h"
#include "runtime/core/maths.h"
#include "runtime/sim/loadout.h"
#include "runtime/sim/outcome.h"
#include "runtime/sim/systems.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

/// Enemies that notice nothing and never leave their place.
inline Rules dummy_rules() {
    Rules rules = pack_rules();
    for (EnemyRules& enemy : rules.enemies) {
        enemy.speed = 0;
        enemy.health = 1000;
        enemy.weapon.range = 0;
    }
    return rules;
}

inline StartOptions holding(std::string_view weapon) {
    Loadout loadout = full_loadout(pack_rules());
    loadout.held = loadout.wanted = index_named(pack_rules().weapons, weapon);
    return {.loadout = loadout};
}

inline Level hall_with(Vec2 player, const std::vector<Vec2>& soldiers, double patrol_radius = 0) {
    Level level = blank_level({16, 12});
    level.entities.of(EntityKind::Player).front().at = player;
    for (const Vec2 at : soldiers)
        level.entities.add(EntityKind::Enemy, {.type = "soldier", .at = at, .patrol_radius = patrol_radius});
    return level;
}

/// A World, and every event since it began.
struct Scene {
    World world;
    std::vector<Event> log;

    explicit Scene(const Level& level, const StartOptions& options = {}, const Rules& rules = pack_rules())
        : world(start_world(level, rules, options)) {}

    Player& player() const { return world.players[0]; }
    Gun& gun() const { return player().loadout.guns[player().loadout.held]; }
    Enemy& enemy(int index = 0) const { return world.enemies[index]; }
    /// Of the enemy's last step.
    double step_length() const { return distance(enemy().previous.at, enemy().pose.at); }

    void run(int ticks, const Command& command = {}) {
        for (int i = 0; i < ticks; ++i) {
            tick(world, command);
            log.insert(log.end(), world.events.begin(), world.events.end());
        }
    }
    /// Runs until there is an event of that kind, for at most 20 s.
    Event until(EventKind kind, const Command& command = {}) {
        for (int i = 0; i < 20 * kTicksPerSecond; ++i) {
            run(1, command);
            const auto found = std::ranges::find(world.events, kind, &Event::kind);
            if (found != world.events.end()) return *found;
        }
        ADD_FAILURE() << "no event of kind " << static_cast<int>(kind);
        return {};
    }
    std::vector<Event> all(EventKind kind) const {
        std::vector<Event> found;
        std::ranges::copy_if(log, std::back_inserter(found),
                             [kind](const Event& e) { return e.kind == kind; });
        return found;
    }
    /// Runs to the next change of state, and tells it as "tick: from > to, cause".
    std::string next_change() {
        const Event e = until(EventKind::EnemyChanged);
        return std::to_string(e.tick) + ": " + std::string(name_of(e.from)) + " > " +
               std::string(name_of(e.to)) + ", " + std::string(name_of(e.cause));
    }
    void wound(double damage, int index = 0) { hurt_enemy(world, enemy(index), damage, 0, 0, HitZone::Body); }
};

}  // namespace earshot
