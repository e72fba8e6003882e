#pragma once

#include "editor/workspace/workspace.h"

// What the tuning panel does. All but `animate_figure` need a tab.

namespace earshot {

/// Brings the bench's fields and charts up to date, and turns to the type of a thing that was just selected.
void refresh_bench(Workspace& workspace);
/// Sets a value of the bench's subject. Calls for one field make one undo step, until `finish_field`.
void tune(Workspace& workspace, const TuningField& field, Json value);
/// The enemy in the figure viewer: the subject, or the one that a weapon is measured on. Null for none.
const EnemyRules* viewed_enemy(const Workspace& workspace);
/// From its start. Asking for the clip that is playing pauses it, and asking again goes on.
void play_figure_clip(Workspace& workspace, FigureClip clip);
/// Pauses on the clip's next picture.
void step_figure(Workspace& workspace);
bool figure_is_playing(const Workspace& workspace);
/// True if the figure shows another picture now.
bool animate_figure(Workspace& workspace);

}  // namespace earshot
