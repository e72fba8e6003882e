#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

namespace earshot {

struct PanelName {
    std::string_view id;
    std::string_view title;
};

/// Those that the View menu lists.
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

// These two are closed at each start.
inline constexpr std::string_view kPlaytestPanel = "playtest";
inline constexpr std::string_view kTuningPanel = "tuning";

/// Which panels are shown, which is in front where several share a place, and how large they are.
class PanelLayout {
public:
    // Preferences keep these three.
    std::map<std::string, double> sizes;  ///< In points, for the panes that were resized.
    std::set<std::string> hidden;
    std::string front;

    bool operator==(const PanelLayout&) const = default;

    bool is_shown(std::string_view panel) const;
    bool is_in_front(std::string_view panel) const { return is_shown(panel) && front == panel; }
    void show(std::string_view panel);
    /// Shows it, and closes the tuning panel, which would cover it.
    void bring_to_front(std::string_view panel);
    void hide(std::string_view panel);
    void toggle(std::string_view panel);

    bool all_hidden() const { return all_hidden_; }
    void toggle_all() { all_hidden_ = !all_hidden_; }
    void reset();

private:
    std::set<std::string> opened_;  ///< Of those that start closed.
    bool all_hidden_ = false;
};

}  // namespace earshot
