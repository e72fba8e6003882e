#include "editor/analysis/queries/trace_state.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "runtime/sim/outcome.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

std::string json_list(const auto& items) {
    return fmt::format("[{}]", fmt::join(items, ","));
}

template <class List, class Test = std::identity>
std::uint64_t bits_where(const List& list, Test test = {}) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(list.size(), 64); ++i)
        bits |= std::uint64_t{std::invoke(test, list[i])} << i;
    return bits;
}

std::string_view traced_name(WeaponPhase phase) {
    switch (phase) {
    case WeaponPhase::Reloading: return "reloading";
    case WeaponPhase::Lowering: return "lowering";
    case WeaponPhase::Raising: return "raising";
    default: return "ready";
    }
}

std::string_view traced_name(Notice notice) {
    switch (notice) {
    case Notice::NeedsGoldKey: return "gold";
    case Notice::NeedsSilverKey: return "silver";
    case Notice::ObjectivesUnmet: return "exit";
    case Notice::SecretFound: return "secret";
    default: return "";
    }
}

std::string traced_weapon(const Player& player) {
    const Loadout& loadout = player.loadout;
    const Gun gun = loadout.held < 0 ? Gun{} : loadout.guns[loadout.held];
    return fmt::format(R"([{},"{}",{},{},{}])", loadout.held, traced_name(player.weapon_phase), gun.magazine,
                       gun.reserve, bits_where(loadout.owned));
}

std::string traced_enemies(const World& world) {
    std::vector<std::string> enemies;
    for (const Enemy& enemy : world.enemies) {
        enemies.push_back(fmt::format(R"([{},{},{},"{}",{}])", enemy.pose.at.x, enemy.pose.at.y,
                                      enemy.pose.theta, enemy.living ? name_of(enemy.state) : "dead",
                                      enemy.health));
    }
    return json_list(enemies);
}

std::string traced_doors(const World& world) {
    std::vector<Door> doors(world.terrain.doors().begin(), world.terrain.doors().end());
    std::ranges::sort(doors, {}, &Door::cell);
    std::vector<double> openness(doors.size());
    std::ranges::transform(doors, openness.begin(), &Door::openness);
    return json_list(openness);
}

std::string traced_secrets(const World& world) {
    std::vector<double> slides(world.terrain.secrets().size());
    std::ranges::transform(world.terrain.secrets(), slides.begin(), &Secret::slide);
    return json_list(slides);
}

/// The level's own, and those that were dropped.
std::pair<std::string, std::string> traced_pickups(const World& world) {
    int first_drop = count_of(world.pickups);
    for (const Enemy& enemy : world.enemies) first_drop -= enemy.drop_count;
    std::vector<int> lying;
    std::vector<std::string> drops;
    for (int i = 0; i < count_of(world.pickups); ++i) {
        const Pickup& pickup = world.pickups[i];
        if (pickup.phase != PickupPhase::Lying) continue;
        if (i < first_drop) {
            lying.push_back(i);
        } else {
            drops.push_back(fmt::format("[{},{},{}]", i, pickup.at.x, pickup.at.y));
        }
    }
    return {json_list(lying), json_list(drops)};
}

std::string traced_shots(const World& world) {
    std::vector<std::array<double, 2>> places;
    world.progress->projectiles.for_each(
        [&](Handle, const Projectile& shot) { places.push_back({shot.at.x, shot.at.y}); });
    std::ranges::sort(places);
    std::vector<std::string> shots(places.size());
    std::ranges::transform(places, shots.begin(), [](const auto& place) { return json_list(place); });
    return json_list(shots);
}

}  // namespace

std::string trace_state(const World& world) {
    const Player& player = world.players.front();
    const auto [lying, drops] = traced_pickups(world);
    return fmt::format(
        R"({{"tick":{},"player":[{},{},{},{}],"weapon":{},"keys":{},"enemies":{},"doors":{},"secrets":{},)"
        R"("lying":{},"drops":{},"shots":{},"intel":[{},{}],"notice":"{}","kills":{},"clock":{},"complete":{:d}}})",
        world.now(), player.pose.at.x, player.pose.at.y, player.pose.theta, player.health,
        traced_weapon(player), bits_where(player.keys), traced_enemies(world), traced_doors(world),
        traced_secrets(world), lying, drops, traced_shots(world), bits_where(world.intel, &IntelState::read),
        player.intel, traced_name(player.notice), world.progress->kills, world.progress->clock_ticks,
        is_complete(world));
}

}  // namespace earshot
