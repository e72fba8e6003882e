#include "editor/play/timeline.h"

#include <fmt/core.h>

#include "editor/play/event_text.h"
#include "formats/model/text.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

// In points.
constexpr double kNamesWidth = 132;
constexpr double kRightMargin = 14;
constexpr double kRulerHeight = 22;
constexpr double kTrackHeight = 15;
constexpr double kLaneHeight = 17;
constexpr double kLanesGap = 4;
constexpr double kSnapReach = 5;

constexpr double kMinWholeTicks = 10 * kTicksPerSecond;
constexpr double kMinSpanTicks = 20;

/// The item nearest to that tick, if it is within `reach` of it. They need not be in order.
template <class Items>
auto nearest_in_time(const Items& items, double tick, double reach) -> decltype(&*items.begin()) {
    const auto gap = [&](const auto& item) { return std::abs(item.tick - tick); };
    const auto found = std::ranges::min_element(items, {}, gap);
    return found != items.end() && gap(*found) <= reach ? &*found : nullptr;
}

const JournalEntry* entry_near(const JournalEntries& entries, double tick, double reach) {
    const std::size_t after = entries_until(entries, static_cast<int>(tick)).size();
    const std::size_t first = after == 0 ? 0 : after - 1;
    return nearest_in_time(
        std::span(entries).subspan(first, std::min<std::size_t>(2, entries.size() - first)), tick, reach);
}

void look_along_ruler(TimelineSpot& spot, const Replay& replay, double tick, double reach) {
    if (const ReplayNote* note = nearest_in_time(replay.notes, tick, reach)) {
        spot = {note->tick, "Note: " + note->text, std::nullopt, note->at};
    } else if (const ReplayEdit* edit = nearest_in_time(replay.edits, tick, reach)) {
        spot = {edit->tick + 1, "The level or its rules were edited"};
    }
}

void look_along_lane(TimelineSpot& spot, const Journal& journal, const Lane& lane, double tick,
                     double reach) {
    spot.enemy = lane.serial;
    if (const JournalEntry* change = entry_near(lane.changes, tick, reach)) spot.tick = change->tick;
    const std::span changes = entries_until(lane.changes, spot.tick);
    if (changes.empty() || !changes.back().present) return;
    spot.text = fmt::format("{} is {}: {}", as_title(lane.name), activity_of(changes.back().to),
                            reason_for(journal, changes.back()));
    spot.at = changes.back().at;
}

}  // namespace

void TimelineView::place(Box box, double scale, const Playback& playback) {
    box_ = box;
    scale_ = scale;
    whole_ = std::max<double>(kMinWholeTicks, playback.ticks());
    lanes_ = count_of(playback.journal().lanes());
    keep_within_bounds();
}

void TimelineView::keep_within_bounds() {
    span_ = zoomed_ ? std::clamp(span_, kMinSpanTicks, whole_) : whole_;
    zoomed_ = span_ < whole_;
    first_ = std::clamp(first_, 0.0, whole_ - span_);
    const double hidden = lanes_ * std::round(kLaneHeight * scale_) - lanes_box().size().y;
    scroll_ = std::clamp(scroll_, 0.0, std::max(hidden, 0.0));
}

Box TimelineView::time_box() const {
    const double left = box_.min.x + std::round(kNamesWidth * scale_);
    return {{left, box_.min.y},
            {std::max(left + 1, box_.max.x - std::round(kRightMargin * scale_)), box_.max.y}};
}

Box TimelineView::ruler_row() const {
    return {box_.min, {box_.max.x, box_.min.y + std::round(kRulerHeight * scale_)}};
}

Box TimelineView::track_row(Track track) const {
    const double height = std::round(kTrackHeight * scale_);
    const double top = ruler_row().max.y + height * static_cast<int>(track);
    return {{box_.min.x, top}, {box_.max.x, top + height}};
}

Box TimelineView::lanes_box() const {
    const double top = track_row(Track::Deaths).max.y + std::round(kLanesGap * scale_);
    return {{box_.min.x, top}, {box_.max.x, std::max(top, box_.max.y)}};
}

Box TimelineView::lane_row(int lane) const {
    const double height = std::round(kLaneHeight * scale_);
    const double top = lanes_box().min.y - std::round(scroll_) + height * lane;
    return {{box_.min.x, top}, {box_.max.x, top + height}};
}

int TimelineView::lane_at(double y) const {
    const double lane = std::floor((y - lane_row(0).min.y) / lane_row(0).size().y);
    return y >= lanes_box().min.y && lane < lanes_ ? static_cast<int>(lane) : -1;
}

double TimelineView::x_of(double tick) const {
    return time_box().min.x + (tick - first_) * pixels_a_tick();
}

double TimelineView::tick_at(double x) const {
    return std::clamp(first_ + (x - time_box().min.x) / pixels_a_tick(), 0.0, whole_);
}

void TimelineView::zoom_at(double x, double factor) {
    const double held = tick_at(x);
    zoomed_ = true;
    span_ = std::clamp(span_ / factor, kMinSpanTicks, whole_);
    first_ = held - (x - time_box().min.x) / pixels_a_tick();
    keep_within_bounds();
}

void TimelineView::pan(Vec2 pixels) {
    first_ -= pixels.x / pixels_a_tick();
    scroll_ -= pixels.y;
    keep_within_bounds();
}

void TimelineView::bring_into_view(int tick) {
    if (tick < first_ || tick > first_ + span_) first_ = tick - span_ / 4;
    keep_within_bounds();
}

void TimelineView::bring_lane_into_view(int lane) {
    const Box row = lane_row(lane);
    pan({0, std::max(lanes_box().min.y - row.min.y, std::min(0.0, lanes_box().max.y - row.max.y))});
}

TimelineSpot spot_at(const TimelineView& view, const Playback& playback, Vec2 pixel) {
    const Journal& journal = playback.journal();
    const double tick = view.tick_at(pixel.x);
    const double reach = kSnapReach * view.scale() / view.pixels_a_tick();
    TimelineSpot spot{std::min(static_cast<int>(std::lround(tick)), playback.ticks())};
    if (view.ruler_row().contains(pixel)) look_along_ruler(spot, playback.replay(), tick, 1.5 * reach);
    if (const int lane = view.lane_at(pixel.y); lane >= 0)
        look_along_lane(spot, journal, journal.lanes()[lane], tick, reach);
    for (std::size_t row = 0; row < kTrackCount; ++row) {
        const auto track = static_cast<Track>(row);
        const JournalEntry* entry = entry_near(journal.track(track), tick, reach);
        if (entry == nullptr || !view.track_row(track).contains(pixel)) continue;
        spot = {entry->tick, describe_entry(journal, *entry), std::nullopt, entry->at};
        for (const Actor actor : {entry->other, entry->who}) {
            if (actor.kind == ActorKind::Enemy) spot.enemy = journal.lanes()[actor.index].serial;
        }
    }
    return spot;
}

int next_event(const Playback& playback, int tick, bool forwards, std::optional<std::uint32_t> enemy) {
    int best = forwards ? playback.ticks() : 0;
    const auto consider = [&](int other) {
        if (forwards ? other > tick && other < best : other < tick && other > best) best = other;
    };
    const auto consider_all = [&](const JournalEntries& entries) {
        const std::size_t count = entries_until(entries, forwards ? tick : tick - 1).size();
        if (count > 0) consider(entries[count - 1].tick);
        if (count < entries.size()) consider(entries[count].tick);
    };
    const Journal& journal = playback.journal();
    const int lane = enemy ? journal.lane_of(*enemy) : -1;
    if (lane >= 0) consider_all(journal.lanes()[lane].changes);
    for (std::size_t row = 0; lane < 0 && row < kTrackCount; ++row)
        consider_all(journal.track(static_cast<Track>(row)));
    for (const ReplayNote& note : playback.replay().notes) consider(note.tick);
    for (const ReplayEdit& edit : playback.replay().edits) consider(edit.tick + 1);
    return best;
}

}  // namespace earshot
