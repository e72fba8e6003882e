// Loads a level, walks forward firing for ten seconds, and says how that went.

#include <iostream>

#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/sim/outcome.h"
#include "runtime/sim/world.h"

int refuse(const earshot::Error& error) {
    std::cerr << describe(error) << '\n';
    return 2;
}

int main(int argc, char** argv) {
    if (argc != 2) return refuse({.cause = "usage: walk LEVEL"});
    const auto loaded = earshot::read_level(argv[1]);
    if (!loaded) return refuse(loaded.error());
    const auto rules = earshot::load_rules(project_folder_of(loaded->level, argv[1]));
    if (!rules) return refuse(rules.error());

    earshot::World world = start_world(loaded->level, *rules, {.seed = 7});
    while (world.now() < 600 && !is_over(world)) tick(world, {.forward = 1, .fire = true});

    const earshot::Player& player = world.players[0];
    std::cout << "tick " << world.now() << ": at " << player.pose.at.x << ',' << player.pose.at.y
              << " with health " << player.health << ", hash " << state_hash(world) << '\n';
}
