#pragma once

#include <stop_token>

#include "editor/analysis/queries/scene.h"
#include "editor/drawing/overlays/overlays.h"
#include "editor/drawing/overlays/sheet.h"

namespace earshot {

/// All that a sheet depends on, besides the scene.
struct Question {
    OverlayMode mode = OverlayMode::Route;
    std::optional<Vec2> at;       ///< The probe. With none, the mode picks a telling place.
    bool fixed = false;           ///< The probe is pinned, or is the live player, and is not the pointer.
    std::optional<Vec2> towards;  ///< For View: what a pinned probe looks at.
    std::vector<EntityId> selected;
    OverlaySettings settings;

    bool operator==(const Question&) const = default;
};

/// A question put to a scene. The sheet that answers it may refer to the scene.
struct Asking {
    const FrozenScene& scene;
    const Question& question;
    std::span<const WhatIfDoor> doors;
    std::stop_token stop;

    /// Beside a wall if the pointer is on one, so that painting walls shows what they do. With no probe, the
    /// player.
    Vec2 probe() const;
    /// As `probe`, but with none the place where a shot wakes most, if one at the start wakes nobody.
    Vec2 telling_probe() const;
    /// Marks the probe on the sheet, unless a pin or the player does.
    void mark_probe(Sheet& sheet, Vec2 at) const;

    /// Those that are standing.
    std::vector<int> selected_enemies() const;
    /// The selected enemies, or all if none is.
    std::vector<int> chosen_enemies() const;
    /// Up to `count` standing enemies, nearest first as the crow flies.
    std::vector<int> nearest_enemies(Vec2 to, std::size_t count) const;
    /// The first selected enemy, or else the nearest.
    std::optional<int> subject_near(Vec2 at) const;
    /// Silent if the rules have none.
    WeaponRules weapon() const;

    std::string name(int enemy) const { return enemy_name(scene.level, enemy); }
    EntityId id(int enemy) const { return scene.level.enemies()[enemy].id; }
    /// The player start if the place is that, so that a promise follows it.
    PinnedEnd end_at(Vec2 at) const;
    /// Offers the promise, with those what-if doors that are near enough to bear on it.
    void offer(Sheet& sheet, PinnedCheck check, Vec2 from, Vec2 to) const;
};

/// "no enemy", "1 enemy", "3 enemies".
std::string enemies_text(std::size_t count);
/// With a capital and a full stop.
std::string sentence(std::string_view text);
/// Through the centres, with no point where it runs straight on.
std::vector<Vec2> line_of(std::span<const SubCell> steps);
std::vector<Vec2> line_of(std::span<const Cell> cells);
Sheet sheet_without_enemies();

Sheet make_sheet(const Asking& ask);

Sheet route_sheet(const Asking& ask);
Sheet search_sheet(const Asking& ask);
Sheet group_sheet(const Asking& ask);
Sheet patrols_sheet(const Asking& ask);
Sheet shot_sheet(const Asking& ask);
Sheet hearing_sheet(const Asking& ask);
Sheet alarm_sheet(const Asking& ask);
Sheet wakes_sheet(const Asking& ask);
Sheet listen_sheet(const Asking& ask);
Sheet rays_sheet(const Asking& ask);
Sheet area_sheet(const Asking& ask);
Sheet view_sheet(const Asking& ask);
Sheet exposure_sheet(const Asking& ask);
Sheet damage_sheet(const Asking& ask);
Sheet cover_sheet(const Asking& ask);
Sheet spawns_sheet(const Asking& ask);
Sheet progression_sheet(const Asking& ask);

}  // namespace earshot
