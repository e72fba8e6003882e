#pragma once

#include <string>
#include <vector>

#include "formats/model/level.h"
#include "formats/model/rules.h"

namespace earshot {

/// A level from lines of text laid out as on screen: x along a line, y down the lines.
///
///     .  floor     #  concrete     1-5 X D G S  the game's tiles
///     @  player start     +  spawn point     e  soldier     d  demon     l  lamp
///     m  medkit     a  ammo box     g  gold key     s  silver key
///     > v < ^  a secret wall that slides that way
///
/// Everything faces +x. With no @, the player starts in cell 1,1.
Level sketch(const std::vector<std::string>& lines);

/// The tiles in the same letters.
std::vector<std::string> sketch_of(const Tiles& tiles);

Level with_objective(Level level, std::string_view type);

/// The built-in rules.
const Rules& pack_rules();

}  // namespace earshot
