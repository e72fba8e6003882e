#pragma once

#include "editor/analysis/checks/rule.h"

// The rules that the game's own levels follow, its silent limits, and the solver's findings.

namespace earshot {

// Whether the player can get about.
void check_winnable(const Inspection& in, Findings& found);
void check_proven(const Inspection& in, Findings& found);
void check_reach(const Inspection& in, Findings& found);
void check_soft_locks(const Inspection& in, Findings& found);
void check_in_wall(const Inspection& in, Findings& found);
void check_border(const Inspection& in, Findings& found);
void check_sealed_rooms(const Inspection& in, Findings& found);

// What a level must hold, and how much it may.
void check_music(const Inspection& in, Findings& found);
void check_has_exit(const Inspection& in, Findings& found);
void check_has_enemies(const Inspection& in, Findings& found);
void check_has_objective(const Inspection& in, Findings& found);
void check_has_target(const Inspection& in, Findings& found);
void check_has_health(const Inspection& in, Findings& found);
void check_has_ammo(const Inspection& in, Findings& found);
void check_has_keys(const Inspection& in, Findings& found);
void check_ammunition(const Inspection& in, Findings& found);
void check_enemy_count(const Inspection& in, Findings& found);
void check_pickup_count(const Inspection& in, Findings& found);
void check_secret_count(const Inspection& in, Findings& found);
void check_map_area(const Inspection& in, Findings& found);

// What the player reads.
void check_has_briefing(const Inspection& in, Findings& found);
void check_objective_text(const Inspection& in, Findings& found);
void check_intel_text(const Inspection& in, Findings& found);
void check_story_characters(const Inspection& in, Findings& found);
void check_intel_places(const Inspection& in, Findings& found);

// Where things stand.
void check_start_clearance(const Inspection& in, Findings& found);
void check_patrol_radius(const Inspection& in, Findings& found);
void check_enemy_spacing(const Inspection& in, Findings& found);
void check_patrol_style(const Inspection& in, Findings& found);
void check_lamp_spacing(const Inspection& in, Findings& found);
void check_pickup_spacing(const Inspection& in, Findings& found);
void check_secret_rooms(const Inspection& in, Findings& found);

// Arenas.
void check_spawn_count(const Inspection& in, Findings& found);
void check_spawn_spacing(const Inspection& in, Findings& found);
void check_spawn_clearance(const Inspection& in, Findings& found);
void check_spawn_facing(const Inspection& in, Findings& found);
void check_first_spawn(const Inspection& in, Findings& found);
void check_arena_contents(const Inspection& in, Findings& found);
void check_arena_size(const Inspection& in, Findings& found);
void check_arena_names(const Inspection& in, Findings& found);
void check_arena_rotation(const Inspection& in, Findings& found);

}  // namespace earshot
