#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "editor/app/base/icons.h"

namespace earshot {

/// Where a panel can be. Those in one place are its tabs.
enum class PanelPlace : std::uint8_t { UpperLeft, LowerLeft, UpperRight, LowerRight, Bottom };

/// As preferences store them, in the order of PanelPlace.
inline constexpr std::array<std::string_view, 5> kPanelPlaceNames{"upper_left", "lower_left", "upper_right",
                                                                  "lower_right", "bottom"};

/// What must be running, besides an open level, for a panel to have something to show.
enum class PanelNeed : std::uint8_t { Nothing, Play, Match };

struct PanelName {
    std::string_view id;
    std::string_view title;
    const char* icon = icons::kSettings;  ///< Stands for the title where tabs are short of room.
    PanelPlace place = PanelPlace::LowerRight;
    PanelNeed need = PanelNeed::Nothing;
};

inline constexpr std::string_view kPlaytestPanel = "playtest";
inline constexpr std::string_view kSuggestionsPanel = "suggestions";
inline constexpr std::string_view kTuningPanel = "tuning";

/// In the order of their tabs. Those with a need come last, so that the others' tabs never shift.
inline constexpr auto kPanelNames = std::to_array<PanelName>({
    {"palette", "Palette", icons::kBrush, PanelPlace::UpperLeft},
    {"outliner", "Outliner", icons::kList, PanelPlace::UpperLeft},
    {"overlays", "Overlays", icons::kSight, PanelPlace::LowerLeft},
    {"history", "History", icons::kEarlier, PanelPlace::LowerLeft},
    {"preview", "Preview", icons::kCamera, PanelPlace::UpperRight},
    {"minimap", "Minimap", icons::kFit, PanelPlace::UpperRight},
    {"inspector", "Inspector", icons::kOptions},
    {"level", "Level", icons::kLevel},
    {kPlaytestPanel, "Playtest", icons::kBots},
    {kTuningPanel, "Tuning", icons::kTuning},
    {kSuggestionsPanel, "Suggestions", icons::kSuggest},
    {"problems", "Problems", icons::kWarning, PanelPlace::Bottom},
    {"why", "Why", icons::kHelp, PanelPlace::UpperRight, PanelNeed::Play},
    {"notes", "Notes", icons::kNote, PanelPlace::UpperRight, PanelNeed::Play},
    {"match", "Match", icons::kMatch, PanelPlace::LowerRight, PanelNeed::Match},
});

/// Where each panel is, which is in front in each place, and how large the places are. It is the same in
/// every mode. Panels go by their ids in kPanelNames.
class PanelLayout {
public:
    // Preferences keep these.
    std::map<std::string, double> sizes;       ///< In points, for the panes that were resized.
    std::map<std::string, PanelPlace> places;  ///< For the panels that were moved.
    std::set<std::string> hidden;
    std::vector<std::string> raised;  ///< Those that were brought to the front, latest first.
    bool hidden_in_play = false;      ///< No panel is drawn while the game has the mouse.

    bool operator==(const PanelLayout&) const = default;

    PanelPlace place_of(std::string_view panel) const;
    /// Whether it has a tab, when its need is met.
    bool is_shown(std::string_view panel) const;
    std::vector<const PanelName*> tabs_at(PanelPlace place, PanelNeed met) const;
    /// Null if the place is empty.
    const PanelName* front_at(PanelPlace place, PanelNeed met) const;

    /// In front of its place, even if it was hidden.
    void show(std::string_view panel);
    /// One that is hidden stays so.
    void bring_to_front(std::string_view panel);
    /// Uncovers the tab that was in front before it. Alone in its place, it is hidden instead.
    void put_away(std::string_view panel, PanelNeed met);
    void hide(std::string_view panel) { hidden.emplace(panel); }
    void toggle(std::string_view panel) { is_shown(panel) ? hide(panel) : show(panel); }
    void move(std::string_view panel, PanelPlace place);

    bool all_hidden() const { return all_hidden_; }
    void toggle_all() { all_hidden_ = !all_hidden_; }
    void reset() { *this = {}; }

private:
    bool all_hidden_ = false;
};

}  // namespace earshot
