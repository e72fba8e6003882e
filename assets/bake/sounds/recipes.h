#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assets/bake/sounds/synth.h"

namespace earshot::bake {

struct Recipe {
    std::string name;
    double peak = 0;  ///< Sets how loud it is beside the others.
    std::function<Signal()> make;
};

/// Every sound of the game. Listing them makes none.
std::vector<Recipe> sound_recipes();

/// A quiet piece whose end runs into its start.
Signal music_loop();

}  // namespace earshot::bake
