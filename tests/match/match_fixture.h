#pragma once

#include <gmock/gmock.h>

#include <list>

#include "formats/project/project_folder.h"
#include "runtime/core/maths.h"
#include "runtime/link/simulated_link.h"
#include "runtime/net/client.h"
#include "runtime/net/server.h"
#include "tests/support/sketch.h"

namespace earshot {

/// A room with these spawn points. With more than one player, they are not taken in this order.
inline Level room_with(Cell size, const std::vector<Pose>& spawns) {
    Level level = blank_level(size);
    for (const Pose& spawn : spawns)
        level.entities.add(EntityKind::Spawn, {.at = spawn.at, .theta = spawn.theta});
    return level;
}

/// Two spawn points that face each other, 3 cells apart.
inline Level duel_room() {
    return room_with({12, 9}, {{{2.5, 4.5}, 0}, {{5.5, 4.5}, kPi}});
}

inline Rules rules_starting_with(std::string_view name) {
    Rules rules = pack_rules();
    for (WeaponRules& weapon : rules.weapons) weapon.start = weapon.name == name;
    return rules;
}

inline constexpr LinkConditions kBadLink{150, 30, 0.05, 0.05, 0.05};

inline bool is_run_dry(const Player& player) {
    return player.alive() && player.loadout.guns[player.loadout.held].magazine == 0;
}

/// Turns to where the other player is in that World, and fires.
inline Command shoot_at(const World& world, int slot, int target) {
    const Vec2 offset = world.players[target].pose.at - world.players[slot].pose.at;
    return {.view = ViewAngles{bearing(offset), 0},
            .fire = world.players[target].alive(),
            .reload = is_run_dry(world.players[slot])};
}

struct MatchClient {
    Client client;
    CommandSource command_source;

    const World& world() const { return *client.world(); }
    const Player& player() const { return world().players[client.slot()]; }
};

/// A server and its clients, on one simulated clock.
struct MatchFixture {
    std::shared_ptr<LinkConditions> conditions = std::make_shared<LinkConditions>();
    std::uint64_t seed = 1;
    std::optional<Server> server;
    std::list<MatchClient> members;
    std::vector<Event> log;

    explicit MatchFixture(const Level& level, const Rules& rules = pack_rules(),
                          MatchSettings settings = {}) {
        server.emplace(prepare_arena(level, rules, nullptr).value(), settings);
        server->after_tick = [this](const Match& match) {
            log.insert(log.end(), match.world().events.begin(), match.world().events.end());
        };
    }

    const World& world() const { return server->match().world(); }
    int count(EventKind kind) const { return static_cast<int>(std::ranges::count(log, kind, &Event::kind)); }

    MatchClient& add(std::unique_ptr<Link> link, ClientOptions options = {}) {
        members.push_back({Client(std::move(link), std::move(options)), {}});
        return members.back();
    }
    /// Runs until the player is in the world, or has been refused.
    MatchClient& join(std::string name = {}) {
        MatchClient& member =
            add(std::make_unique<SimulatedLink>(server->connect_in_memory(), conditions, seed++),
                {.name = std::move(name)});
        const Client& client = member.client;
        run_until([&] {
            return client.phase() == ClientPhase::Ended ||
                   (client.world() != nullptr && member.player().alive());
        });
        return member;
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            for (MatchClient& member : members) member.client.advance(kTickSeconds, member.command_source);
            if (server) server->advance(kTickSeconds);
        }
    }
    void run_until(const std::function<bool()>& done, int max_seconds = 30) {
        for (int i = 0; i < max_seconds * kTicksPerSecond && !done(); ++i) run(1);
        EXPECT_TRUE(done()) << "it never came to pass";
    }
};

}  // namespace earshot
