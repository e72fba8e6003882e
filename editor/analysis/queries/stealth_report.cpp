#include "editor/analysis/queries/stealth_report.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "editor/analysis/queries/arguments.h"
#include "editor/analysis/queries/scene.h"
#include "editor/analysis/solver/naming.h"
#include "formats/model/text.h"
#include "runtime/sim/outcome.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxGuardsNamed = 4;

std::string further_guards(const Level& level, std::span<const Sighting> sightings) {
    std::vector<std::string> names;
    for (const Sighting& sighting : sightings.first(std::min(sightings.size(), kMaxGuardsNamed)))
        names.push_back(enemy_name(level, sighting.enemy));
    if (sightings.size() > names.size())
        names.push_back(fmt::format("{} more", sightings.size() - names.size()));
    return fmt::format("Also watching this way: {}.", fmt::join(names, ", "));
}

std::string ruled_out_text(const RuledOut& ways) {
    const std::string length = ways.max_ticks ? " of up to " + time_at_tick(*ways.max_ticks) : "";
    if (!ways.assumes_rounds)
        return fmt::format("Every way{} is noticed. A longer wait might open one.", length);
    return fmt::format(
        "Every way{} is noticed while the patrols keep to their rounds. {} door or a secret that turns a "
        "patrol "
        "might open one.",
        length, ways.max_ticks ? "A longer wait, a" : "A");
}

}  // namespace

std::string_view name_of(StealthVerdict verdict) {
    constexpr std::array<std::string_view, 3> kNames{"found", "none", "unknown"};
    return kNames[std::to_underlying(verdict)];
}

Result<StealthRequest> stealth_request(const Level& level, std::optional<Vec2> from, std::optional<Vec2> to) {
    const Vec2 start = from.value_or(level.start().at);
    for (const Vec2 at : {start, to.value_or(start)}) {
        if (const Result<> inside = require_on_map(level, at); !inside) return fail(inside);
    }
    if (const Tile tile = level.tiles[cell_of(start)]; tile != Tile::Floor)
        return fail("", "",
                    fmt::format("the start at {} is inside a {}", place_text(start),
                                is_door(tile) ? "door" : "wall"));
    if (to && level.tiles[cell_of(*to)] == Tile::Exit) to.reset();
    if (to && is_wall(level.tiles[cell_of(*to)]))
        return fail("", "", fmt::format("the goal at {} is inside a wall", place_text(*to)));
    if (!to && !first_tile(level.tiles, Tile::Exit)) return fail("", "", "the level has no exit");
    return StealthRequest{start == level.start().at ? std::nullopt : from, to};
}

std::string describe_stealth(const Level& level, const StealthResult& result) {
    if (result.verdict == StealthVerdict::Found) {
        return fmt::format("an unnoticed way takes {:.1f} s{}",
                           seconds_of(static_cast<int>(result.commands.size())),
                           result.waits.empty() ? "" : ", with " + counted(result.waits.size(), "wait"));
    }
    const bool none = result.verdict == StealthVerdict::None;
    const std::string verdict =
        none ? "there is no unnoticed way"
             : fmt::format("it is unknown whether there is an unnoticed way: the search {}",
                           result.ruled_out ? "found none" : "gave up");
    if (result.sightings.empty()) return none ? "no walk leads there, even with no enemies" : verdict;
    const Sighting& first = result.sightings.front();
    const std::string guard = enemy_name(level, first.enemy);
    const std::string place = cell_text(cell_of(first.player_at));
    if (!none) return fmt::format("{}, and {} stops its best try at {}", verdict, guard, place);
    if (result.way.size() == 1) return fmt::format("{}: {} notices the player at once", verdict, guard);
    return fmt::format("{}: {} shuts it at {}", verdict, guard, place);
}

std::vector<std::string> stealth_notes(const Level& level, const Rules& rules, const StealthRequest& request,
                                       const StealthResult& result) {
    std::vector<std::string> notes;
    if (result.sightings.size() > 1)
        notes.push_back(further_guards(level, std::span(result.sightings).subspan(1)));
    if (result.ruled_out) notes.push_back(ruled_out_text(*result.ruled_out));
    if (result.verdict == StealthVerdict::Found && !request.to && !objectives_met(start_world(level, rules)))
        notes.emplace_back("The exit will not open, as the objectives ask for kills.");
    return notes;
}

Result<Replay> stealth_replay(const Level& level, const Rules& rules, const StealthResult& result) {
    auto bundle = encode_bundle(level, rules, nullptr);
    if (!bundle) return fail(bundle);
    Replay replay{.bundle = std::make_shared<const std::string>(std::move(*bundle)),
                  .start = result.start,
                  .bot = "stealth"};
    World world = start_world(level, rules, result.start);
    for (const Command& command : result.commands) {
        tick(world, command);
        record_tick(replay, world, command);
    }
    end_replay(replay, world);
    return replay;
}

}  // namespace earshot
