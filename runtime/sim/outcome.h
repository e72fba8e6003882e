#pragma once

#include "runtime/sim/world.h"

namespace earshot {

/// So many of so many.
struct Tally {
    int done = 0;
    int total = 0;

    bool operator==(const Tally&) const = default;
    bool complete() const { return done >= total; }
};

/// An objective of unknown type asks for nothing.
Tally objective_tally(const World& world, const Objective& objective);
bool objectives_met(const World& world);

struct LevelResult {
    Outcome outcome = Outcome::Playing;
    double seconds = 0;
    Tally kills;
    Tally secrets;
    Tally intel;
    Tally hits;  ///< Of the player's shots.
    double damage_taken = 0;
};

LevelResult result_of(const World& world, int slot = 0);

/// Whether the exit has been used, or a level without one has no enemy standing, even if the player died
/// first.
bool is_complete(const World& world);
/// Whether the pause and fade after finishing, or the fall and wait after dying, have run their course.
bool is_over(const World& world);
/// From 0 to 1, as a finished level fades out.
double fade_of(const World& world, double alpha = 1);
/// From 0 to 1, as a dead player falls.
double fall_of(const World& world, const Player& player, double alpha = 1);

}  // namespace earshot
