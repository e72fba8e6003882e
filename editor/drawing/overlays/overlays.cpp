#include "editor/drawing/overlays/overlays.h"

#include "editor/drawing/overlays/overlay_cache.h"
#include "editor/drawing/overlays/pinning.h"

namespace earshot {
namespace {

/// Leaves out the settings that a mode does not use, so that changing them does not redo it.
OverlaySettings settings_for(OverlayMode mode, const OverlaySettings& settings) {
    return {.weapon = info_of(mode).uses_weapon ? settings.weapon : "",
            .shortest = mode == OverlayMode::Route && settings.shortest,
            .search_step = mode == OverlayMode::Search ? settings.search_step : std::nullopt,
            .carried = mode == OverlayMode::Progression ? settings.carried : 0};
}

}  // namespace

Overlays::Overlays() : cache_(std::make_unique<OverlayCache>()) {
    std::ranges::transform(kOverlays, modes_.begin(), first_mode_of);
}
Overlays::Overlays(Overlays&&) noexcept = default;
Overlays& Overlays::operator=(Overlays&&) noexcept = default;
Overlays::~Overlays() = default;

bool Overlays::any_on() const {
    return std::ranges::count(on_, true) > 0;
}

void Overlays::show(OverlayMode mode) {
    const Overlay overlay = info_of(mode).overlay;
    modes_[static_cast<std::size_t>(overlay)] = mode;
    set_on(overlay, true);
}

void Overlays::next_mode(Overlay overlay) {
    const std::span<const ModeInfo> modes = overlay_modes();
    auto index = static_cast<std::size_t>(mode_of(overlay));
    if (is_on(overlay)) {
        do {
            index = (index + 1) % modes.size();
        } while (modes[index].overlay != overlay);
    }
    show(modes[index].mode);
}

void Overlays::update(const OverlayInput& input) {
    refresh(input, false);
}

void Overlays::update_now(const OverlayInput& input) {
    refresh(input, true);
}

void Overlays::refresh(const OverlayInput& input, bool wait) {
    const Tiles& tiles = input.level.tiles;
    const bool on_map = input.pointer && Box{{}, corner_of(tiles.size())}.contains(*input.pointer);
    pointer_ = on_map ? input.pointer : std::nullopt;
    if (on_map) {
        last_pointer_ = pointer_;
        pin_place_ = nearest_open_spot(centre_of_sub_cell(sub_cell_of(*pointer_)), [&](Cell cell) {
                         return tile_at(tiles, cell) != Tile::Floor;
                     }).value_or(*pointer_);
    }
    playing_ = input.live != nullptr;
    map_size_ = tiles.size();
    if (!any_on()) {
        cache_->clear();
        return;
    }
    // Undo may bring back a door that was painted over, so its what-if is only set aside.
    OverlayCache::SceneKey scene_key{input.revision, {}, settings.difficulty};
    if (playing_) {
        scene_key = {input.revision, {}, input.live->setup->difficulty.name, true, input.live->now()};
    } else {
        std::ranges::copy_if(doors_, std::back_inserter(scene_key.doors),
                             [&](const WhatIfDoor& door) { return is_door(tile_at(tiles, door.cell)); });
    }
    std::vector<OverlayParams> all_params;
    for (const Overlay overlay : kOverlays) {
        if (is_on(overlay)) add_params(mode_of(overlay), input, all_params);
    }
    cache_->refresh(input, scene_key, all_params, wait);
    shown_doors_ = std::move(scene_key.doors);
}

void Overlays::add_params(OverlayMode mode, const OverlayInput& input,
                          std::vector<OverlayParams>& all_params) const {
    const ModeInfo& info = info_of(mode);
    OverlayParams params{.mode = mode, .settings = settings_for(mode, settings)};
    if (!info.uses_solver) {
        std::ranges::copy_if(input.selected, std::back_inserter(params.selected), [](EntityId id) {
            return id.kind == EntityKind::Enemy || id.kind == EntityKind::Spawn;
        });
    }
    const auto ask_at = [&](std::optional<Vec2> at, bool fixed) {
        params.at = at;
        params.fixed = fixed;
        all_params.push_back(params);
    };
    const bool follows_player = playing_ && !info.probe_in_play;
    const bool to_start = settings.to_player && info.overlay == Overlay::Paths;
    const bool probed = info.uses_probe && (follows_player || !to_start);
    if (mode == OverlayMode::Stealth) {
        std::span<const Vec2> ends = probes_;
        params.from = settings.stealth_from;
        if (!ends.empty() && (settings.to_exit || ends.size() > 1)) {
            params.from = ends.front();
            ends = ends.subspan(1);
        }
        ask_at(ends.empty() || settings.to_exit ? std::nullopt : std::optional(ends.front()), true);
    } else if (probed && follows_player) {
        ask_at(input.live->players[0].pose.at, true);
    } else if (probed && !probes_.empty()) {
        if (info.faces_pointer) params.towards = last_pointer_;
        for (const Vec2 probe : probes_) ask_at(probe, true);
    } else if (probed && last_pointer_ && !info.ignores_pointer) {
        ask_at(info.exact_probe ? *last_pointer_ : centre_of_sub_cell(sub_cell_of(*last_pointer_)), false);
    } else {
        ask_at(std::nullopt, false);
    }
}

bool Overlays::stale() const {
    return any_on() &&
           (cache_->evaluating() || std::ranges::any_of(cache_->slots(), &OverlayCache::Slot::pending));
}

std::optional<SlowOverlay> Overlays::slow_overlay() const {
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.job.busy() && slot.work->is_slow()) return SlowOverlay{slot.mode, slot.work->progress()};
    }
    return std::nullopt;
}

std::shared_ptr<const Replay> Overlays::replay() const {
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.cached && !slot.outdated && slot.cached->result.replay) return slot.cached->result.replay;
    }
    return nullptr;
}

bool Overlays::pin_probe(Vec2 at) {
    if (probes_.size() >= kMaxProbes) return false;
    probes_.push_back(at);
    return true;
}

bool Overlays::pin_probe() {
    return last_pointer_ && pin_probe(centre_of(cell_of(pin_place_)));
}

void Overlays::move_probe(std::size_t probe, Vec2 to) {
    if (probe < probes_.size()) probes_[probe] = to;
}

void Overlays::remove_probe(std::size_t probe) {
    if (probe < probes_.size()) probes_.erase(probes_.begin() + static_cast<std::ptrdiff_t>(probe));
}

bool Overlays::toggle_door(const Level& level, const Rules& rules, Cell cell) {
    if (!is_door(tile_at(level.tiles, cell))) return false;
    if (std::erase_if(doors_, [&](const WhatIfDoor& door) { return door.cell == cell; }) == 0)
        doors_.push_back({cell, make_scene(level, rules).terrain().blocked(cell)});
    return true;
}

void Overlays::open_all_doors(const Level& level) {
    doors_.clear();
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        if (is_door(level.tiles[cell])) doors_.push_back({cell, true});
    });
}

void Overlays::shift(Cell by) {
    for (Vec2& probe : probes_) probe = probe + corner_of(by);
    for (WhatIfDoor& door : doors_) door.cell = door.cell + by;
}

const OverlayResult* Overlays::overlay_result(Overlay overlay) const {
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (is_on(overlay) && slot.mode == mode_of(overlay) && slot.cached) return &slot.cached->result;
    }
    return nullptr;
}

const PinnedCheckResult* Overlays::verdict_of(const PinnedCheck& check) const {
    const std::span<const PinnedCheck> evaluated = cache_->evaluated();
    const auto found = std::ranges::find(evaluated, check);
    return found == evaluated.end() ? nullptr : &cache_->verdicts()[found - evaluated.begin()];
}

std::vector<PinnedCheck> Overlays::offers(const Level& level) const {
    std::vector<PinnedCheck> found;
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (!slot.cached || slot.outdated) continue;
        for (const PinnedCheck& offer : slot.cached->result.offers) {
            if (can_pin_check(level, offer) && std::ranges::count(found, offer) == 0) found.push_back(offer);
        }
    }
    return found;
}

}  // namespace earshot
