#include "editor/overlays/modes.h"

namespace earshot {
namespace {

using Mode = OverlayMode;

constexpr auto kModes = std::to_array<ModeInfo>({
    {Mode::Route, Overlay::Paths, "paths", "Route", "How does an enemy get here, and how soon?", true},
    {Mode::Search, Overlay::Paths, "search", "Search", "How does the search find that route, step by step?",
     true},
    {Mode::Group, Overlay::Paths, "group", "Group", "How do all the enemies come at once?", true},
    {Mode::Patrols, Overlay::Paths, "patrols", "Patrols", "Where do patrols wander?"},
    {Mode::Shot, Overlay::Noise, "noise", "Shot", "Who wakes if the player fires here?", true, true},
    {Mode::Hearing, Overlay::Noise, "hearing", "Hearing", "From where can this enemy hear a shot?", true,
     true},
    {Mode::Alarm, Overlay::Noise, "alarm", "Alarm", "Who else wakes once the fight begins?", true, true},
    {Mode::Wakes, Overlay::Noise, "wakes", "Wakes", "How many enemies does a shot in each cell wake?", false,
     true},
    {Mode::Listen, Overlay::Noise, "listen", "Listen", "What does the player hear of a sound here?", true},
    {Mode::Rays, Overlay::Sight, "sight", "Rays", "Who sees this spot, and what stops the others?", true},
    {Mode::Area, Overlay::Sight, "area", "Area", "What does this enemy see, notice and fight in?", true},
    {Mode::Exposure, Overlay::Sight, "exposure", "Exposure", "How many enemies see each cell?"},
    {Mode::Damage, Overlay::Sight, "damage", "Damage", "How fast does the player lose health in each cell?"},
    {Mode::Cover, Overlay::Sight, "cover", "Cover", "Where does no enemy see, and how far off is that?"},
    {Mode::View, Overlay::Sight, "view", "View", "What does the player see?", true},
    {Mode::Spawns, Overlay::Sight, "spawns", "Spawns",
     "Which spawn points see each other, and how far are their supplies?"},
    {Mode::Progression, Overlay::Progression, "progression", "Progression",
     "In what order does the level open, and what stands in the way?"},
});

}  // namespace

std::span<const ModeInfo> overlay_modes() {
    return kModes;
}

const ModeInfo& info_of(OverlayMode mode) {
    return kModes[static_cast<std::size_t>(mode)];
}

std::string_view label_of(Overlay overlay) {
    constexpr std::array<std::string_view, kOverlays.size()> kLabels{"Paths", "Noise", "Sight",
                                                                     "Progression"};
    return kLabels[static_cast<std::size_t>(overlay)];
}

}  // namespace earshot
