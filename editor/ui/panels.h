#pragma once

#include "editor/ui/widgets.h"

// Each panel draws only its content, into the current window. All need a tab.

namespace earshot {

void draw_palette_panel(Ui& ui);
void draw_overlay_panel(Ui& ui);
void draw_minimap_panel(Ui& ui);
void draw_preview_panel(Ui& ui);
void draw_inspector_panel(Ui& ui);
void draw_level_panel(Ui& ui);
void draw_outliner_panel(Ui& ui);
void draw_history_panel(Ui& ui);
void draw_problems_panel(Ui& ui);
void draw_playtest_panel(Ui& ui);
void draw_suggestions_panel(Ui& ui);
void draw_tuning_panel(Ui& ui);
/// Needs a match on show.
void draw_match_panel(Ui& ui);
// These two need a level in play.
void draw_why_panel(Ui& ui);
void draw_notes_panel(Ui& ui);

struct Panel {
    std::string_view id;  ///< As in kPanelNames.
    void (*draw)(Ui&);
    bool padded = true;
};

inline constexpr auto kPanels = std::to_array<Panel>({
    {"palette", draw_palette_panel},
    {"overlays", draw_overlay_panel},
    {"minimap", draw_minimap_panel, false},
    {"preview", draw_preview_panel, false},
    {"inspector", draw_inspector_panel},
    {"level", draw_level_panel},
    {"outliner", draw_outliner_panel},
    {"history", draw_history_panel},
    {"problems", draw_problems_panel},
    {"playtest", draw_playtest_panel},
    {"suggestions", draw_suggestions_panel},
    {"tuning", draw_tuning_panel},
    {"match", draw_match_panel},
    {"why", draw_why_panel},
    {"notes", draw_notes_panel},
});

static_assert(kPanels.size() == kPanelNames.size());

/// The picture of a tile or a thing.
void draw_material(Ui& ui, Box box, const Material& material);
/// Text that the game will show: its size in bytes, and an offer to replace what the game cannot draw. With
/// `lines` 1 it is a row with its title on the left.
bool story_field(Ui& ui, const char* title, std::string& text, int lines, std::size_t byte_limit = 0);

}  // namespace earshot
