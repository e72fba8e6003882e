#include <fmt/core.h>

#include "editor/analysis/queries/stealth_report.h"
#include "editor/drawing/overlays/overlay_query.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

/// With no point where it stands still or runs straight on.
std::vector<Vec2> bends_of(std::span<const Vec2> way) {
    std::vector<Vec2> points;
    for (const Vec2 at : way) {
        if (!points.empty() && points.back() == at) continue;
        if (points.size() >= 2 && distance_to_segment(points.back(), points[points.size() - 2], at) < 1e-6)
            points.pop_back();
        points.push_back(at);
    }
    return points;
}

TextLines read_sneaking(const StealthResult& found, Vec2 at) {
    const auto nearest =
        std::ranges::min_element(found.way, {}, [&](Vec2 point) { return distance(point, at); });
    if (distance(*nearest, at) > 1) return {};
    TextLines lines{fmt::format(
        "Here after {:.1f} s", seconds_of(static_cast<int>(nearest - found.way.begin()) * found.step_ticks))};
    for (const StealthWait& wait : found.waits) {
        if (distance(wait.at, at) <= 1)
            lines.push_back(fmt::format("Waits from {:.1f} s to {:.1f} s", seconds_of(wait.tick),
                                        seconds_of(wait.tick + wait.ticks)));
    }
    return lines;
}

void show_sneaking(OverlayResult& result, const OverlayQuery& query, const StealthResult& found) {
    if (std::vector<Vec2> line = bends_of(found.way); line.size() > 1)
        result.trails.push_back({std::move(line), palette::kGreen, 3, TrailStyle::Arrow});
    result.keys.push_back({MarkShape::Line, palette::kGreen, "unnoticed way"});
    for (const StealthWait& wait : found.waits) {
        result.marks.push_back({MarkShape::Diamond, wait.at, palette::kYellow});
        result.tags.push_back(
            {wait.at, fmt::format("wait {:.1f} s", seconds_of(wait.ticks)), palette::kYellow});
    }
    if (!found.waits.empty()) result.keys.push_back({MarkShape::Diamond, palette::kYellow, "waits"});
    result.readout = [found](Vec2 at) { return read_sneaking(found, at); };
    if (Result<Replay> replay = stealth_replay(query.scene.level, query.scene.rules(), found)) {
        result.replay = std::make_shared<const Replay>(std::move(*replay));
    } else {
        result.notes.push_back(sentence("it cannot be watched: " + replay.error().cause));
    }
}

void show_sightings(OverlayResult& result, const OverlayQuery& query, const StealthResult& found) {
    if (found.sightings.empty()) return;
    if (std::vector<Vec2> line = bends_of(found.way); line.size() > 1) {
        result.trails.push_back({std::move(line), palette::kWhite, 2});
        result.keys.push_back({MarkShape::Line, palette::kWhite, "best try"});
    }
    for (const Sighting& sighting : found.sightings) {
        const Colour colour = &sighting == found.sightings.data() ? palette::kVermilion : palette::kGrey;
        const Vec2 post = query.scene.level.enemies()[sighting.enemy].at;
        result.marks.push_back({MarkShape::Halo, post, colour});
        result.tags.push_back({post, query.name(sighting.enemy), colour});
    }
    const Sighting& first = found.sightings.front();
    result.trails.push_back({{first.enemy_at, first.player_at}, palette::kVermilion, 2, TrailStyle::Dashed});
    result.marks.push_back({MarkShape::Cross, first.player_at, palette::kVermilion});
    result.marks.push_back({MarkShape::Range, first.enemy_at, palette::kVermilion,
                            query.scene.type_of(first.enemy).ai.notice_range()});
    result.keys.push_back({MarkShape::Cross, palette::kVermilion, "noticed here"});
    if (distance(first.enemy_at, query.scene.level.enemies()[first.enemy].at) < 0.5) return;
    result.marks.push_back({MarkShape::Dot, first.enemy_at, palette::kVermilion});
    result.keys.push_back({MarkShape::Dot, palette::kVermilion, "where it has walked by then"});
}

}  // namespace

OverlayResult stealth_overlay(const OverlayQuery& query) {
    const Level& level = query.scene.level;
    // The search is for the very places that a pinned check would keep.
    const auto kept_place = [&](Vec2 at) {
        const PinnedEnd end = query.end_at(at);
        return std::holds_alternative<Vec2>(end) ? std::get<Vec2>(end) : at;
    };
    Result<StealthRequest> request = stealth_request(level, query.params.from.transform(kept_place),
                                                     query.params.at.transform(kept_place));
    if (!request) {
        OverlayResult refused{.finding = sentence(request.error().cause)};
        if (!query.params.at && !first_tile(level.tiles, Tile::Exit))
            refused.notes = {"Pin a probe to ask for a way there."};
        return refused;
    }
    if (query.progress != nullptr) request->on_step = [&] { query.progress->advance(); };
    const StealthResult found = find_stealth_way(level, query.scene.rules(), *request, query.stop);

    OverlayResult result{.finding = sentence(describe_stealth(level, found)),
                         .notes = stealth_notes(level, query.scene.rules(), *request, found)};
    const bool has_way = found.verdict == StealthVerdict::Found;
    has_way ? show_sneaking(result, query, found) : show_sightings(result, query, found);
    if (found.verdict != StealthVerdict::Unknown) {
        result.offers.push_back({has_way ? Promise::CanSneak : Promise::CannotSneak,
                                 query.end_at(request->from.value_or(level.start().at)),
                                 request->to ? query.end_at(*request->to) : LevelExit{}});
    }
    return result;
}

}  // namespace earshot
