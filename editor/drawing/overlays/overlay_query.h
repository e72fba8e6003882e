#pragma once

#include <stop_token>

#include "editor/analysis/queries/scene.h"
#include "editor/analysis/queries/shared_analysis.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "editor/drawing/overlays/overlays.h"
#include "editor/support/job_progress.h"

namespace earshot {

/// All that a result depends on, besides the scene.
struct OverlayParams {
    OverlayMode mode = OverlayMode::Route;
    std::optional<Vec2> at;       ///< The probe. With none, the mode picks a useful place.
    bool fixed = false;           ///< The probe is pinned, or is the live player, and is not the pointer.
    std::optional<Vec2> towards;  ///< For View: what a pinned probe looks at.
    std::optional<Vec2> from;  ///< For Stealth, whose way leads from here or the start to `at` or the exit.
    std::vector<EntityId> selected;
    OverlaySettings settings;

    bool operator==(const OverlayParams&) const = default;
};

/// The parameters, with the scene to compute them on. The result may refer to the scene.
struct OverlayQuery {
    const AnalysisScene& scene;
    SharedAnalysis& analysis;
    const OverlayParams& params;
    std::span<const WhatIfDoor> doors;
    std::stop_token stop;
    JobProgress* progress = nullptr;  ///< For work that may be long.

    /// Beside a wall if the pointer is on one, so that painting walls shows what they do. With no probe, the
    /// player.
    Vec2 probe() const;
    /// As `probe`, but with none the place where a shot wakes most, if one at the start wakes nobody.
    Vec2 best_probe() const;
    /// Marks the probe on the result, unless a pin or the player does.
    void mark_probe(OverlayResult& result, Vec2 at) const;

    /// Those that are standing.
    std::vector<int> selected_enemies() const;
    /// The selected enemies, or all if none is.
    std::vector<int> chosen_enemies() const;
    /// Up to `count` standing enemies, nearest first as the crow flies.
    std::vector<int> nearest_enemies(Vec2 to, std::size_t count) const;
    /// The first selected enemy, or else the nearest.
    std::optional<int> selected_or_nearest(Vec2 at) const;
    /// Silent if the rules have none.
    WeaponRules weapon() const;

    std::string name(int enemy) const { return enemy_name(scene.level, enemy); }
    EntityId id(int enemy) const { return scene.level.enemies()[enemy].id; }
    /// The player start if the place is that, so that a pinned check follows it.
    PinnedEnd end_at(Vec2 at) const;
    /// Offers the pinned check, with those what-if doors that are near enough to bear on it.
    void offer(OverlayResult& result, PinnedCheck check, Vec2 from, Vec2 to) const;
};

/// "no enemy", "1 enemy", "3 enemies".
std::string enemies_text(std::size_t count);
/// With a capital and a full stop.
std::string sentence(std::string_view text);
/// Through the centres, with no point where it runs straight on.
std::vector<Vec2> line_of(std::span<const SubCell> steps);
std::vector<Vec2> line_of(std::span<const Cell> cells);
OverlayResult no_enemies_result();

OverlayResult compute_overlay(const OverlayQuery& query);

OverlayResult route_overlay(const OverlayQuery& query);
OverlayResult search_overlay(const OverlayQuery& query);
OverlayResult group_overlay(const OverlayQuery& query);
OverlayResult patrols_overlay(const OverlayQuery& query);
OverlayResult shot_overlay(const OverlayQuery& query);
OverlayResult hearing_overlay(const OverlayQuery& query);
OverlayResult alarm_overlay(const OverlayQuery& query);
OverlayResult wakes_overlay(const OverlayQuery& query);
OverlayResult listen_overlay(const OverlayQuery& query);
OverlayResult rays_overlay(const OverlayQuery& query);
OverlayResult area_overlay(const OverlayQuery& query);
OverlayResult view_overlay(const OverlayQuery& query);
OverlayResult exposure_overlay(const OverlayQuery& query);
OverlayResult damage_overlay(const OverlayQuery& query);
OverlayResult cover_overlay(const OverlayQuery& query);
OverlayResult spawns_overlay(const OverlayQuery& query);
OverlayResult progression_overlay(const OverlayQuery& query);
OverlayResult stealth_overlay(const OverlayQuery& query);

}  // namespace earshot
