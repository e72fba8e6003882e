#pragma once

#include <set>

#include "runtime/sim/world.h"

namespace earshot {

enum class Armoury : std::uint8_t { Starting, Everything, Chosen };

/// What the designer starts a play with.
struct PlayOptions {
    Armoury armoury = Armoury::Starting;
    std::set<std::string> weapons;  ///< By name, for Armoury::Chosen.
    bool gold_key = false;
    bool silver_key = false;
    int seed = 0;
    Cheats cheats;
};

/// With no difficulty, place or pictures.
StartOptions start_options(const PlayOptions& options, const Rules& rules);

}  // namespace earshot
