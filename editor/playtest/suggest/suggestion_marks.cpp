#include "editor/playtest/suggest/suggestion_marks.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "editor/drawing/canvas/markers.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/playtest/suggest/suggestion_text.h"
#include "formats/model/text.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr int kGhostAlpha = 190;
constexpr int kOtherGhostAlpha = 80;
constexpr int kOtherRingAlpha = 150;
constexpr std::size_t kMaxRanksOnMap = 9;

double ghost_radius(const MapView& view) {
    return 0.72 * view.marker_size();
}

/// What goes is crossed out. What comes is a ghost in a dashed ring: where it will stand, or for a swap
/// beside the thing that it replaces.
void draw_ghost(Canvas& canvas, const MapView& view, const ThingEdit& edit, Colour ink, const MapArt& art) {
    const double radius = ghost_radius(view);
    const double stroke = 2 * view.scale;
    const ThingEdit::Kind kind = edit.kind();
    Entity ghost = edit.thing();
    if (kind == ThingEdit::Kind::Swap)
        ghost.at = ghost.at + Vec2{0.75, -0.75} * (view.marker_size() / view.zoom);
    const Vec2 centre = view.to_screen(ghost.at);
    if (kind == ThingEdit::Kind::Move) {
        const Vec2 from = view.to_screen(edit.before->at);
        const Vec2 inset = unit(centre - from) * std::min(radius, distance(from, centre) / 3);
        draw_arrow(canvas, from + inset * 0.6, centre - inset, stroke, ink);
    } else if (edit.before) {
        const Vec2 at = view.to_screen(edit.before->at);
        canvas.disc(at, 0.8 * radius, with_alpha(colours::kVoid, 130));
        draw_cross(canvas, at, 0.55 * radius, 1.3 * stroke, ink);
    }
    if (edit.after) draw_marker(canvas, view, marker_of(ghost, kGhostAlpha), art);
    draw_dashed_ring(canvas, centre, radius, stroke, ink);
}

void label_ghosts(Canvas& canvas, const MapView& view, const Suggestion& suggestion, std::size_t index,
                  bool is_chosen) {
    const std::string letter = suggestion_letter(index);
    bool has_effect = false;
    for (std::size_t i = 0; i < suggestion.edits.size(); ++i) {
        const Vec2 at = suggestion.edits[i].thing().at;
        if (!view.screen.contains(view.to_screen(at))) continue;
        if (is_chosen)
            add_label(canvas, {view.marker_box(at), letter, suggestion_colour(index), LabelStyle::Number,
                               as_title(suggestion.messages[i])});
        if (std::exchange(has_effect, true)) continue;
        add_label(canvas, {view.marker_box(at).grown(0.3 * view.marker_size()),
                           fmt::format("{}: deaths {}", letter, rate_text(suggestion.death_rate)),
                           suggestion_colour(index), LabelStyle::Tag, effect_text(suggestion)});
    }
}

void draw_ranks(Canvas& canvas, const MapView& view, const Ranking& ranking) {
    for (std::size_t i = 0; i < std::min(ranking.things.size(), kMaxRanksOnMap); ++i) {
        const RankedThing& ranked = ranking.things[i];
        if (!view.screen.contains(view.to_screen(ranked.thing.at))) continue;
        add_label(canvas, {view.marker_box(ranked.thing.at), std::to_string(i + 1),
                           ranked.clearly_matters() ? colours::kAccent : colours::kDimInk, LabelStyle::Number,
                           fmt::format("{} {}", as_title(ranked.name), part_text(ranked))});
    }
}

}  // namespace

std::string suggestion_letter(std::size_t index) {
    return {static_cast<char>('A' + index)};
}

Colour suggestion_colour(std::size_t index) {
    constexpr std::array<Colour, kMaxSuggestions> kColours{colours::kAccent, rgba(96, 214, 232),
                                                           rgba(226, 160, 255)};
    return kColours[index % kColours.size()];
}

void draw_suggestion_marks(Canvas& canvas, const MapView& view, const SuggestionState& state,
                           const MapArt& art) {
    if (state.page == SuggestionState::Page::Ranking) {
        if (const Ranking* ranking = state.ranking()) draw_ranks(canvas, view, *ranking);
        return;
    }
    if (state.chosen_suggestion() == nullptr) return;
    const std::vector<Suggestion>& found = state.suggestions()->found;
    // Several often touch one thing, so only the chosen one crosses anything out.
    for (std::size_t i = 0; i < found.size(); ++i) {
        const std::size_t index = (state.chosen + i) % found.size();
        label_ghosts(canvas, view, found[index], index, i == 0);
        if (i == 0) continue;
        for (const ThingEdit& edit : found[index].edits) {
            if (edit.kind() == ThingEdit::Kind::Add || edit.kind() == ThingEdit::Kind::Move)
                draw_marker(canvas, view, marker_of(edit.thing(), kOtherGhostAlpha), art);
            draw_dashed_ring(canvas, view.to_screen(edit.thing().at), ghost_radius(view), 1.2 * view.scale,
                             with_alpha(suggestion_colour(index), kOtherRingAlpha));
        }
    }
    for (const ThingEdit& edit : found[state.chosen].edits)
        draw_ghost(canvas, view, edit, suggestion_colour(state.chosen), art);
}

}  // namespace earshot
