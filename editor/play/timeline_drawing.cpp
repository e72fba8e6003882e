#include <algorithm>

#include "editor/drawing/canvas/strokes.h"
#include "editor/play/event_text.h"
#include "editor/play/timeline.h"
#include "formats/model/text.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

constexpr auto kTrackNames =
    std::to_array<std::string_view>({"Shots", "Alerts", "Doors", "Pickups", "Damage", "Deaths"});
/// In ticks, between the ruler's figures.
constexpr std::array kRulerSteps{3,   6,    15,   30,   60,     120,    300,     600,
                                 900, 1800, 3600, 7200, 18'000, 36'000, 108'000, 216'000};
constexpr double kRulerStepPoints = 74;
constexpr Colour kStripe = rgba(255, 255, 255, 7);
constexpr Colour kRulerLine = rgba(255, 255, 255, 16);

Colour mark_colour(const JournalEntry& entry) {
    using enum EventKind;
    switch (entry.kind) {
    case Fired:
    case LevelFinished: return colours::kGood;
    case EnemyFired: return colours::of(EntityKind::Enemy);
    case EnemyChanged: return colours::kAccent;
    case DoorOpening: return colours::kPlainDoor;
    case SecretPushed: return colours::of(EntityKind::Secret);
    case PickedUp: return colours::of(EntityKind::Pickup);
    case IntelRead: return colours::of(EntityKind::Intel);
    case EnemyKilled: return colours::kInk;
    case PlayerHurt:
    case PlayerDied: return colours::kError;
    default: return colours::kWarning;
    }
}

class TimelinePainter {
public:
    TimelinePainter(Canvas& canvas, const TimelineView& view, const TimelineScene& scene)
        : canvas_(canvas),
          view_(view),
          scene_(scene),
          journal_(scene.playback.journal()),
          time_(view.time_box()),
          point_(view.scale()),
          first_(static_cast<int>(std::ceil(view.tick_at(time_.min.x) - 1e-6))),
          last_(std::min(static_cast<int>(view.tick_at(time_.max.x) + 1e-6), scene.playback.indexed())) {}

    void draw() {
        const Box lanes = view_.lanes_box();
        for (int lane = view_.lane_at(lanes.min.y);
             lane >= 0 && lane < count_of(journal_.lanes()) && view_.lane_row(lane).min.y < lanes.max.y;
             ++lane)
            draw_lane(lane);
        draw_scroll_bar();
        canvas_.fill({view_.box().min, {lanes.max.x, lanes.min.y}}, scene_.background);
        draw_ruler();
        draw_health();
        for (std::size_t row = 0; row < kTrackCount; ++row) draw_track(static_cast<Track>(row));
        draw_flags();
        if (scene_.pointed) draw_upright(*scene_.pointed, with_alpha(colours::kInk, 70));
        draw_playhead();
    }

private:
    double x_within(double tick) const {
        return std::round(std::clamp(view_.x_of(tick), time_.min.x, time_.max.x));
    }
    bool shows(int tick) const {
        return view_.x_of(tick) > time_.min.x - 1 && view_.x_of(tick) < time_.max.x + 1;
    }

    void write(Vec2 left_middle, std::string_view text, Colour colour) {
        canvas_.text({std::round(left_middle.x), std::round(left_middle.y - canvas_.text_size(text).y / 2)},
                     text, colour);
    }
    void draw_name(Box row, std::string_view name, Colour colour) {
        std::string shown = one_line(name.substr(0, 60));
        // The number at the end tells enemies apart, so a long name loses its beginning.
        while (!shown.empty() && canvas_.text_size(shown).x > time_.min.x - row.min.x - 20 * point_)
            shown.erase(0, first_character(shown).size());
        write({row.min.x + 12 * point_, row.centre().y}, shown, colour);
    }
    void draw_upright(int tick, Colour colour) {
        const double x = x_within(tick);
        if (shows(tick))
            canvas_.fill({{x, view_.ruler_row().max.y}, {x + std::round(point_), time_.max.y}}, colour);
    }

    /// The first entry after the one at `index` that starts at least a pixel later.
    std::size_t next_pixel(const JournalEntries& entries, std::size_t index) const {
        const int tick = entries[index].tick + static_cast<int>(1 / view_.pixels_a_tick());
        return std::max(index + 1, entries_until(entries, tick - 1).size());
    }

    void draw_lane(int index) {
        const Lane& lane = journal_.lanes()[index];
        const Box row = view_.lane_row(index);
        const bool asked = scene_.asked == lane.serial;
        if (asked || index % 2 == 0) canvas_.fill(row, asked ? with_alpha(colours::kSelection, 46) : kStripe);
        draw_name(row, as_title(lane.name), asked ? colours::kSelection : colours::kInk);
        const JournalEntries& changes = lane.changes;
        std::size_t i = std::max<std::size_t>(entries_until(changes, first_).size(), 1) - 1;
        while (i < changes.size() && changes[i].tick <= last_) {
            const std::size_t next = std::max(i + 1, next_pixel(changes, i) - 1);
            const double from = x_within(changes[i].tick);
            const double to =
                x_within(next < changes.size() ? changes[next].tick : scene_.playback.indexed());
            if (changes[i].present)
                draw_state_bar({{from, row.min.y}, {std::max(to, from + 1), row.max.y}}, changes[i].to);
            i = next;
        }
    }

    /// States differ in thickness as well as colour.
    void draw_state_bar(Box box, EnemyState state) {
        const bool calm = is_calm(state);
        const bool sharp = state == EnemyState::Attack || state == EnemyState::Pain;
        const double thickness = state == EnemyState::Death ? 1 : calm ? 3 : sharp ? 15 : 13;
        const double top = std::round(box.centre().y - thickness * point_ / 2);
        canvas_.fill({{box.min.x, top}, {box.max.x, top + std::round(thickness * point_)}}, colour_of(state));
        const std::string_view name = activity_of(state);
        if (thickness > 3 && canvas_.text_size(name).x + 8 * point_ < box.size().x)
            write({box.min.x + 4 * point_, box.centre().y - point_}, name, colours::kVoid);
    }

    void draw_scroll_bar() {
        const Box lanes = view_.lanes_box();
        const double whole = view_.lane_row(0).size().y * count_of(journal_.lanes());
        if (whole <= lanes.size().y) return;
        const double length = std::max(lanes.size().y * lanes.size().y / whole, 10 * point_);
        const double share = (lanes.min.y - view_.lane_row(0).min.y) / (whole - lanes.size().y);
        const double top = lanes.min.y + share * (lanes.size().y - length);
        canvas_.fill_rounded({{lanes.max.x - 8 * point_, top}, {lanes.max.x - 3 * point_, top + length}},
                             2 * point_, with_alpha(colours::kDimInk, 150));
    }

    void draw_ruler() {
        const Box row = view_.ruler_row();
        canvas_.fill({{time_.min.x, row.min.y}, {x_within(scene_.playback.indexed()), row.max.y}},
                     kRulerLine);
        const auto roomy = [&](int step) {
            return step * view_.pixels_a_tick() >= kRulerStepPoints * point_;
        };
        const int step = *std::ranges::find_if(kRulerSteps.begin(), kRulerSteps.end() - 1, roomy);
        for (int tick = (first_ + step - 1) / step * step; shows(tick); tick += step) {
            const double x = x_within(tick);
            canvas_.fill({{x, row.min.y}, {x + 1, view_.lanes_box().min.y}}, kRulerLine);
            const std::string text = time_at_tick(tick, step < kTicksPerSecond);
            if (x + canvas_.text_size(text).x + 4 * point_ < row.max.x)
                write({x + 4 * point_, row.centre().y}, text, colours::kDimInk);
        }
        const CommandLog& commands = scene_.playback.replay().commands;
        const int stride = std::max(1, static_cast<int>(3 * point_ / view_.pixels_a_tick()));
        for (int tick = first_ / stride * stride; tick < last_; tick += stride) {
            if (commands[tick].cheats == Cheats()) continue;
            canvas_.fill({{x_within(tick), row.max.y - 2 * point_},
                          {x_within(std::min(tick + stride, last_)), row.max.y}},
                         colours::kWarning);
        }
        if (journal_.known_from() > first_)
            write({time_.min.x + 4 * point_, view_.track_row(Track::Doors).centre().y},
                  "Events before " + time_at_tick(journal_.known_from()) + " were discarded",
                  colours::kDimInk);
    }

    /// Behind the marks of damage.
    void draw_health() {
        const Box row = view_.track_row(Track::Damage);
        const std::span trail = journal_.trail();
        const int stride = std::max(1, static_cast<int>(2 / view_.pixels_a_tick()) / kTrailStep);
        for (int i = first_ / kTrailStep; i < count_of(trail) && i * kTrailStep < last_; i += stride) {
            const double top = row.max.y - (row.size().y - point_) * trail[i].health / kFullHealth;
            const int end = std::min((i + stride) * kTrailStep, scene_.playback.indexed());
            canvas_.fill({{x_within(i * kTrailStep), std::round(top)}, {x_within(end), row.max.y}},
                         with_alpha(colours::kGood, 44));
        }
    }

    void draw_mark(Track track, Vec2 centre, const JournalEntry& entry) {
        const Colour colour = mark_colour(entry);
        const double size = 4.5 * point_;
        const auto bar = [&](double top, double bottom) {
            canvas_.fill({centre + Vec2{-point_, top * point_}, centre + Vec2{point_, bottom * point_}},
                         colour);
        };
        switch (track) {
        case Track::Shots: entry.kind == EventKind::Fired ? bar(-7, 0) : bar(0, 7); break;
        case Track::Alerts:
            canvas_.triangle(centre - Vec2{0, size}, centre + Vec2{size, size}, centre + Vec2{-size, size},
                             colour);
            break;
        case Track::Doors:
            canvas_.fill_rounded(box_around(centre, Vec2{6, 11} * point_), point_, colour);
            break;
        case Track::Pickups: canvas_.disc(centre, size * 0.9, colour); break;
        case Track::Damage: bar(3 - std::clamp(entry.amount / 3.0, 0.0, 10.0), 7); break;
        case Track::Deaths: draw_cross(canvas_, centre, size * 0.85, 1.8 * point_, colour); break;
        }
    }

    void draw_track(Track track) {
        const Box row = view_.track_row(track);
        if (static_cast<int>(track) % 2 == 1) canvas_.fill(row, kStripe);
        draw_name(row, kTrackNames[static_cast<std::size_t>(track)], colours::kDimInk);
        const JournalEntries& entries = journal_.track(track);
        for (std::size_t i = entries_until(entries, first_ - 1).size();
             i < entries.size() && entries[i].tick <= last_; i = next_pixel(entries, i))
            draw_mark(track, {x_within(entries[i].tick), std::round(row.centre().y)}, entries[i]);
    }

    void draw_diamond(int tick, Colour colour) {
        if (!shows(tick)) return;
        const Vec2 centre{x_within(tick) + point_ / 2, view_.ruler_row().max.y - 5 * point_};
        for (const double side : {-5.0, 5.0})
            canvas_.triangle(centre - Vec2{5, 0} * point_, centre + Vec2{5, 0} * point_,
                             centre + Vec2{0, side} * point_, colour);
        draw_upright(tick, with_alpha(colour, 150));
    }

    void draw_flags() {
        const Replay& replay = scene_.playback.replay();
        for (const ReplayEdit& edit : replay.edits) draw_diamond(edit.tick + 1, kEditColour);
        if (const auto& difference = scene_.playback.difference())
            draw_diamond(difference->tick, colours::kWarning);
        if (scene_.comparison) {
            for (const auto& [lead, difference] : scene_.comparison->headlines())
                draw_diamond(difference.tick, kDifferenceColour);
        }
        const Colour colour = colours::of(EntityKind::Note);
        for (const ReplayNote& note : replay.notes) {
            if (!shows(note.tick)) continue;
            const Vec2 tip{x_within(note.tick), view_.ruler_row().max.y};
            canvas_.triangle(tip, tip + Vec2{-4, -7} * point_, tip + Vec2{4, -7} * point_, colour);
            const Box bubble = box_around(tip - Vec2{0, 12 * point_}, Vec2{16, 12} * point_);
            canvas_.fill_rounded(bubble, 3 * point_, colour);
            for (const double line : {-2.0, 2.0})
                canvas_.fill(box_around(bubble.centre() + Vec2{0, line * point_}, Vec2{10, 1.4} * point_),
                             colours::kVoid);
            draw_upright(note.tick, with_alpha(colour, 90));
        }
    }

    void draw_playhead() {
        if (!shows(scene_.playhead)) return;
        const Vec2 top{x_within(scene_.playhead), time_.min.y};
        canvas_.fill({top - Vec2{point_, 0}, {top.x + point_, time_.max.y}}, colours::kInk);
        canvas_.triangle(top + Vec2{-6, 0} * point_, top + Vec2{6, 0} * point_, top + Vec2{0, 8} * point_,
                         colours::kInk);
    }

    Canvas& canvas_;
    const TimelineView& view_;
    const TimelineScene& scene_;
    const Journal& journal_;
    Box time_;
    double point_;
    int first_;  ///< The ticks in view.
    int last_;
};

}  // namespace

Colour colour_of(EnemyState state) {
    constexpr std::array kColours{rgba(104, 114, 134), rgba(72, 150, 140),  rgba(230, 159, 40),
                                  rgba(255, 96, 80),   rgba(240, 242, 246), rgba(104, 110, 122),
                                  rgba(86, 180, 233)};
    return kColours[static_cast<std::size_t>(state)];
}

void draw_timeline(Canvas& canvas, const TimelineView& view, const TimelineScene& scene) {
    TimelinePainter(canvas, view, scene).draw();
}

}  // namespace earshot
