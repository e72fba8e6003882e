#include <fmt/format.h>

#include "editor/drawing/canvas/strokes.h"
#include "editor/drawing/overlays/legend.h"
#include "editor/drawing/overlays/overlay_cache.h"
#include "editor/drawing/overlays/overlays.h"
#include "editor/drawing/overlays/result_drawing.h"

namespace earshot {
namespace {

constexpr double kPinRadius = 10;

using Slots = std::span<const OverlayCache::Slot>;

/// "A: " where a mode shows several probes.
std::string probe_prefix(Slots slots, const OverlayCache::Slot& slot) {
    const bool several = std::ranges::count(slots, slot.mode, &OverlayCache::Slot::mode) > 1;
    return several ? probe_name(slot.probe) + ": " : "";
}

std::vector<LegendCard> legend_cards(Slots slots, bool playing) {
    std::vector<LegendCard> cards;
    for (const OverlayCache::Slot& slot : slots) {
        const ModeInfo& info = info_of(slot.mode);
        const std::string_view overlay = label_of(info.overlay);
        if (slot.probe == 0)
            cards.push_back(
                {overlay == info.label ? std::string(overlay) : fmt::format("{} · {}", overlay, info.label)});
        LegendCard& card = cards.back();
        // In play something is always on its way, and saying so would only flicker.
        card.stale = card.stale || (slot.pending() && (!playing || !slot.cached));
        if (!slot.cached) continue;
        card.findings.push_back(probe_prefix(slots, slot) + slot.cached->result.finding);
        if (!card.result) card.result = &slot.cached->result;
    }
    return cards;
}

Overlay overlay_of(Promise promise) {
    return is_about_noise(promise)  ? Overlay::Noise
           : is_about_time(promise) ? Overlay::Paths
                                    : Overlay::Sight;
}

/// What the map shows of what-if doors and pinned checks. A broken check shows whichever overlay is on.
OverlayResult annotations(const Overlays& overlays, const OverlayCache& cache,
                          std::span<const WhatIfDoor> doors) {
    OverlayResult result;
    for (std::size_t i = 0; i < cache.verdicts().size(); ++i) {
        const PinnedCheckResult& verdict = cache.verdicts()[i];
        if (verdict.holds && !overlays.is_on(overlay_of(cache.evaluated()[i].promise))) continue;
        // A straight line says nothing of a way that winds through the level.
        if (verdict.holds && is_about_stealth(cache.evaluated()[i].promise)) continue;
        if (!verdict.from || !verdict.to) continue;
        const Colour colour = verdict.holds ? with_alpha(colours::kGood, 200) : colours::kError;
        const Vec2 middle = (*verdict.from + *verdict.to) / 2;
        result.trails.push_back(
            {{*verdict.from, *verdict.to}, colour, verdict.holds ? 1.25 : 2.0, TrailStyle::Dashed});
        result.marks.push_back({MarkShape::Dot, *verdict.from, colour});
        result.marks.push_back({MarkShape::Dot, *verdict.to, colour});
        result.marks.push_back({verdict.holds ? MarkShape::Diamond : MarkShape::Cross, middle, colour});
        if (!verdict.holds)
            result.tags.push_back({middle, verdict.undecided ? "check undecided" : "check failed", colour});
    }
    for (const WhatIfDoor& door : doors) {
        result.marks.push_back({MarkShape::Frame, centre_of(door.cell), colours::kAccent});
        result.tags.push_back(
            {centre_of(door.cell), door.open ? "forced open" : "forced closed", colours::kAccent});
    }
    return result;
}

void draw_pin(Canvas& canvas, const MapView& view, Vec2 pixel, const std::string& name) {
    canvas.disc(pixel, (kPinRadius + 2) * view.scale, colours::kPlate);
    canvas.disc(pixel, kPinRadius * view.scale, palette::kWhite);
    canvas.text(pixel - canvas.text_size(name) / 2, name, colours::kVoid);
    keep_clear(canvas, box_around(pixel, Vec2{2, 2} * kPinRadius * view.scale), Importance::Text);
}

}  // namespace

std::string probe_name(std::size_t probe) {
    return std::string(1, static_cast<char>('A' + probe));
}

void Overlays::draw_under(Canvas& canvas, const MapView& view) const {
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.cached) draw_tints(canvas, view, slot.cached->result, slot.outdated);
    }
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.cached) draw_trails(canvas, view, slot.cached->result, slot.outdated);
    }
    int layer = -1;
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.probe == 0) ++layer;
        if (slot.cached) draw_halos(canvas, view, slot.cached->result.marks, slot.outdated, layer);
    }
}

void Overlays::draw_over(Canvas& canvas, const MapView& view) const {
    if (!any_on()) return;
    const OverlayResult notes = annotations(*this, *cache_, shown_doors_);
    draw_trails(canvas, view, notes, false);
    draw_marks(canvas, view, notes.marks, false);
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.cached) draw_marks(canvas, view, slot.cached->result.marks, slot.outdated);
    }
    for (std::size_t i = 0; i < probes_.size(); ++i)
        draw_pin(canvas, view, view.to_screen(probes_[i]), probe_name(i));
    const auto add_tags = [&](const OverlayResult& result) {
        for (const Tag& tag : result.tags) {
            // A number stands for the ground that it lies on, and a tag for a thing that may have a halo.
            const Box place = view.marker_box(tag.at);
            add_label(canvas, {tag.style == LabelStyle::Number ? box_around(place.centre(), {1, 1})
                                                               : place.grown(4 * view.scale),
                               tag.text, tag.colour, tag.style});
        }
    };
    add_tags(notes);
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (slot.cached && !slot.outdated) add_tags(slot.cached->result);
    }
}

void Overlays::fit(MapView& view, Cell map_size) const {
    fit_beside_legend(view, {{}, map_size}, static_cast<int>(std::ranges::count(on_, true)),
                      is_on(Overlay::Progression));
}

void Overlays::draw_legend(Canvas& canvas, const MapView& view) const {
    draw_legend_cards(canvas, view, legend_cards(cache_->slots(), playing_), view.box_of({{}, map_size_}),
                      pointer_ ? std::optional(view.to_screen(*pointer_)) : std::nullopt);
}

Vec2 Overlays::legend_size(Canvas& canvas, double scale) const {
    return measure_legend(canvas, legend_cards(cache_->slots(), playing_), scale);
}

std::vector<std::string> Overlays::readout() const {
    TextLines lines;
    if (!pointer_) return lines;
    for (const OverlayCache::Slot& slot : cache_->slots()) {
        if (!slot.cached || slot.outdated || !slot.cached->result.readout) continue;
        for (const std::string& line : slot.cached->result.readout(*pointer_))
            lines.push_back(probe_prefix(cache_->slots(), slot) + line);
    }
    return lines;
}

void Overlays::draw_readout(Canvas& canvas, const MapView& view) const {
    if (pointer_)
        add_tooltip(canvas, view, view.to_screen(*pointer_), fmt::format("{}", fmt::join(readout(), "\n")));
}

std::optional<std::size_t> Overlays::probe_at(const MapView& view, Vec2 pixel) const {
    for (std::size_t i = probes_.size(); any_on() && i-- > 0;) {
        if (distance(view.to_screen(probes_[i]), pixel) <= (kPinRadius + 2) * view.scale) return i;
    }
    return std::nullopt;
}

}  // namespace earshot
