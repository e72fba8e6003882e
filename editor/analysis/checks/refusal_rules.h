#pragma once

#include "editor/analysis/checks/rule.h"

// What the game refuses when it loads a level, or crashes on when the level starts.

namespace earshot {

void check_door_frames(const CheckContext& in, Findings& found);
void check_second_exit(const CheckContext& in, Findings& found);
void check_secret_slides(const CheckContext& in, Findings& found);
void check_intel_faces(const CheckContext& in, Findings& found);
void check_intel_count(const CheckContext& in, Findings& found);

void check_types(const CheckContext& in, Findings& found);
void check_patrol_signs(const CheckContext& in, Findings& found);
void check_stray_thetas(const CheckContext& in, Findings& found);
void check_required_lists(const CheckContext& in, Findings& found);
void check_json_depth(const CheckContext& in, Findings& found);
void check_file_form(const CheckContext& in, Findings& found);

}  // namespace earshot
