#pragma once

#include <string>
#include <vector>

#include "editor/analysis/checks/checks.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

/// A campaign level that breaks no rule. The start is at 1.5,1.5, the soldier at 8.5,3.5 and the exit at
/// 13,3; the room ends at y = 5, with rock below it.
Level clean_level();
/// An arena that breaks no rule: one room of 15 by 15 with a spawn point at 1.5,1.5 and seven more.
Level clean_arena();

Entity& place(Level& level, EntityKind kind, std::string type, Vec2 at);
/// As one undo step.
void paint(Document& document, Cell cell, Tile tile);
/// Each as `problem_line` gives it, for a file named "f".
std::vector<std::string> lines_of(const std::vector<Problem>& problems);
std::vector<Problem> of_rule(std::vector<Problem> problems, std::string_view rule);

}  // namespace earshot
