#pragma once

#include <span>

#include "editor/workspace/workspace.h"

namespace earshot {

/// One command of the editor. Menus, the toolbar, keys, the command palette and help are all made from these.
struct Action {
    std::string id;         ///< Preferences store rebound keys under it, so it never changes.
    std::string_view menu;  ///< Empty for one that has only keys.
    std::string label;
    const char* icon = "";
    std::vector<std::string> default_keys;
    std::function<bool(const Workspace&)> enabled;
    std::function<void(Workspace&)> run;
    std::function<bool(const Workspace&)> checked;  ///< Empty unless it is a switch or one of a set.
    bool starts_group = false;
    bool repeats = false;  ///< While its key is held.
};

inline constexpr std::array<std::string_view, 10> kMenus{"File", "Edit",     "Tools", "Map",   "Project",
                                                         "View", "Overlays", "Play",  "Match", "Help"};

struct PanelName {
    std::string_view id;
    std::string_view title;
};
inline constexpr auto kPanelNames = std::to_array<PanelName>({{"palette", "Palette"},
                                                              {"overlays", "Overlays"},
                                                              {"minimap", "Minimap"},
                                                              {"preview", "Preview"},
                                                              {"inspector", "Inspector"},
                                                              {"level", "Level"},
                                                              {"outliner", "Outliner"},
                                                              {"history", "History"},
                                                              {"problems", "Problems"},
                                                              {"playtest", "Playtest"},
                                                              {"match", "Match"},
                                                              {"why", "Why"},
                                                              {"notes", "Notes"}});

/// In menu order.
std::span<const Action> actions();
/// The id must be one of theirs.
const Action& action(std::string_view id);
/// False, and nothing done, if it is not enabled.
bool perform(Workspace& workspace, const Action& action);

}  // namespace earshot
