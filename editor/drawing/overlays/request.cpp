#include <fmt/format.h>

#include "editor/analysis/queries/arguments.h"
#include "editor/drawing/overlays/overlays.h"

namespace earshot {
namespace {

Result<> show_named(Overlays& overlays, const std::string& name) {
    const std::span<const ModeInfo> modes = overlay_modes();
    const auto mode = std::ranges::find(modes, name, &ModeInfo::name);
    if (mode == modes.end()) {
        return fail("", "", fmt::format("there is no overlay named \"{}\"", name),
                    fmt::format("Use one of {}.", fmt::join(overlay_names(), ", ")));
    }
    const OverlayMode other = overlays.mode_of(mode->overlay);
    if (overlays.is_on(mode->overlay) && other != mode->mode) {
        return fail("", "",
                    fmt::format("{} and {} are both modes of the {} overlay, which shows one at a time",
                                info_of(other).name, name, label_of(mode->overlay)),
                    "Make a picture of each.");
    }
    overlays.show(mode->mode);
    return {};
}

}  // namespace

std::vector<std::string> overlay_names() {
    std::vector<std::string> names;
    for (const ModeInfo& mode : overlay_modes()) names.emplace_back(mode.name);
    return names;
}

Result<Overlays> compute_overlays(const Level& level, const Rules& rules, const OverlayRequest& request) {
    Overlays overlays;
    for (const std::string& name : request.names) {
        if (const Result<> shown = show_named(overlays, name); !shown) return fail(shown);
    }
    if (!request.weapon.empty()) {
        if (const auto weapon = require_weapon(rules, request.weapon); !weapon) return fail(weapon);
    }
    std::vector<EntityId> selected;
    if (request.enemy) {
        if (const Result<> known = require_enemy(level, *request.enemy); !known) return fail(known);
        selected.push_back(level.enemies()[*request.enemy].id);
    }
    if (request.probe) {
        if (const Result<> inside = require_on_map(level, *request.probe); !inside) return fail(inside);
        overlays.pin_probe(*request.probe);
    }
    if (request.from) {
        if (const Result<> inside = require_on_map(level, *request.from); !inside) return fail(inside);
    }
    overlays.settings.stealth_from = request.from;
    overlays.settings.weapon = request.weapon;
    overlays.settings.carried = request.carried;
    if (request.doors_open) overlays.open_all_doors(level);
    // A mode with no use for a probe still reads out its value there.
    const bool reads = std::ranges::none_of(kOverlays, [&](Overlay overlay) {
        return overlays.is_on(overlay) && info_of(overlays.mode_of(overlay)).uses_probe;
    });
    overlays.update_now({.level = level,
                         .rules = rules,
                         .pointer = reads ? request.probe : std::nullopt,
                         .selected = selected});
    return overlays;
}

}  // namespace earshot
