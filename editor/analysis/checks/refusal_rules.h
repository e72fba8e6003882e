#pragma once

#include "editor/analysis/checks/rule.h"

// What the game refuses when it loads a level, or crashes on when the level starts.

namespace earshot {

void check_door_frames(const Inspection& in, Findings& found);
void check_second_exit(const Inspection& in, Findings& found);
void check_secret_slides(const Inspection& in, Findings& found);
void check_intel_faces(const Inspection& in, Findings& found);
void check_intel_count(const Inspection& in, Findings& found);

void check_types(const Inspection& in, Findings& found);
void check_patrol_signs(const Inspection& in, Findings& found);
void check_stray_thetas(const Inspection& in, Findings& found);
void check_required_lists(const Inspection& in, Findings& found);
void check_json_depth(const Inspection& in, Findings& found);
void check_file_form(const Inspection& in, Findings& found);

}  // namespace earshot
