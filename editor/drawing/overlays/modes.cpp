#include "editor/drawing/overlays/modes.h"

#include <algorithm>

#include "editor/drawing/overlays/overlay_query.h"

namespace earshot {
namespace {

using Mode = OverlayMode;

// clang-format off
constexpr auto kModes = std::to_array<ModeInfo>({
    {.mode = Mode::Route, .overlay = Overlay::Paths, .name = "paths", .label = "Route",
     .help = "How does an enemy get here, and how soon?", .compute = route_overlay,
     .uses_probe = true, .needs_floor = true, .every_tick = true},
    {.mode = Mode::Search, .overlay = Overlay::Paths, .name = "search", .label = "Search",
     .help = "How does the search find that route, step by step?", .compute = search_overlay,
     .uses_probe = true, .needs_floor = true, .ignores_pointer = true},
    {.mode = Mode::Group, .overlay = Overlay::Paths, .name = "group", .label = "Group",
     .help = "Which routes do the enemies take when they all wake at once?", .compute = group_overlay,
     .uses_probe = true, .needs_floor = true},
    {.mode = Mode::Patrols, .overlay = Overlay::Paths, .name = "patrols", .label = "Patrols",
     .help = "Where do patrols wander?", .compute = patrols_overlay},
    {.mode = Mode::Shot, .overlay = Overlay::Noise, .name = "noise", .label = "Shot",
     .help = "Who wakes if the player fires here?", .compute = shot_overlay,
     .uses_probe = true, .uses_weapon = true, .every_tick = true},
    {.mode = Mode::Hearing, .overlay = Overlay::Noise, .name = "hearing", .label = "Hearing",
     .help = "Where can the player fire and be heard by this enemy?", .compute = hearing_overlay,
     .uses_probe = true, .uses_weapon = true},
    {.mode = Mode::Alarm, .overlay = Overlay::Noise, .name = "alarm", .label = "Alarm",
     .help = "Who else wakes once the fight begins?", .compute = alarm_overlay,
     .uses_probe = true, .uses_weapon = true},
    {.mode = Mode::Wakes, .overlay = Overlay::Noise, .name = "wakes", .label = "Wakes",
     .help = "How many enemies does a shot in each cell wake?", .compute = wakes_overlay, .uses_weapon = true},
    {.mode = Mode::Listen, .overlay = Overlay::Noise, .name = "listen", .label = "Listen",
     .help = "How loud is a sound here to the player?", .compute = listen_overlay,
     .uses_probe = true, .exact_probe = true, .probe_in_play = true, .every_tick = true},
    {.mode = Mode::Rays, .overlay = Overlay::Sight, .name = "sight", .label = "Rays",
     .help = "Which enemies see this spot, and what blocks the others?", .compute = rays_overlay,
     .uses_probe = true, .needs_floor = true, .exact_probe = true, .every_tick = true},
    {.mode = Mode::Area, .overlay = Overlay::Sight, .name = "area", .label = "Area",
     .help = "Where can this enemy see, notice and attack the player?", .compute = area_overlay, .uses_probe = true},
    {.mode = Mode::Exposure, .overlay = Overlay::Sight, .name = "exposure", .label = "Exposure",
     .help = "How many enemies see each cell?", .compute = exposure_overlay},
    {.mode = Mode::Damage, .overlay = Overlay::Sight, .name = "damage", .label = "Damage",
     .help = "How fast does the player lose health in each cell?", .compute = damage_overlay},
    {.mode = Mode::Cover, .overlay = Overlay::Sight, .name = "cover", .label = "Cover",
     .help = "Which cells are hidden from every enemy, and how far away are they?", .compute = cover_overlay},
    {.mode = Mode::View, .overlay = Overlay::Sight, .name = "view", .label = "View",
     .help = "What does the player see?", .compute = view_overlay,
     .uses_probe = true, .ignores_pointer = true, .faces_pointer = true, .every_tick = true},
    {.mode = Mode::Spawns, .overlay = Overlay::Sight, .name = "spawns", .label = "Spawns",
     .help = "Which spawn points see each other, and how far are their supplies?", .compute = spawns_overlay},
    {.mode = Mode::Progression, .overlay = Overlay::Progression, .name = "progression", .label = "Progression",
     .help = "In what order does the level open, and what stands in the way?", .compute = progression_overlay,
     .uses_solver = true},
    {.mode = Mode::Stealth, .overlay = Overlay::Progression, .name = "stealth", .label = "Stealth",
     .help = "Is there a way that no enemy notices?", .compute = stealth_overlay,
     .uses_probe = true, .uses_solver = true, .slow = true},
});
// clang-format on
static_assert(std::ranges::all_of(kModes, [](const ModeInfo& row) {
    return &row == &kModes[static_cast<std::size_t>(row.mode)];
}));

}  // namespace

std::span<const ModeInfo> overlay_modes() {
    return kModes;
}

const ModeInfo& info_of(OverlayMode mode) {
    return kModes[static_cast<std::size_t>(mode)];
}

OverlayMode first_mode_of(Overlay overlay) {
    return std::ranges::find(kModes, overlay, &ModeInfo::overlay)->mode;
}

bool has_several_modes(Overlay overlay) {
    return std::ranges::count(kModes, overlay, &ModeInfo::overlay) > 1;
}

std::string_view label_of(Overlay overlay) {
    constexpr std::array<std::string_view, kOverlays.size()> kLabels{"Paths", "Noise", "Sight",
                                                                     "Progression"};
    return kLabels[static_cast<std::size_t>(overlay)];
}

}  // namespace earshot
