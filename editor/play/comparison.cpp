#include "editor/play/comparison.h"

#include <fmt/core.h>

#include "editor/analysis/queries/scene.h"
#include "editor/analysis/solver/naming.h"
#include "editor/play/event_text.h"
#include "formats/model/text.h"
#include "runtime/sim/outcome.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

/// In cells. Less is rounding, as when the whole map has been shifted.
constexpr double kSamePlace = 1e-6;

using Found = std::optional<PlayDifference>;

/// Two Worlds at one tick.
struct WorldPair {
    const World& before;
    const Level& old_level;
    const World& after;
    const Level& level;
    const EntityIdMap& id_map;
    const EntityOrigins& entity_origins;
    Vec2 shift;

    Found at(Vec2 place, std::string_view text) const {
        return PlayDifference{after.now(), as_title(text), place};
    }
    bool apart(Vec2 was, Vec2 is) const { return distance(was + shift, is) > kSamePlace; }

    Found fate() const {
        const Player& was = before.players[0];
        const Player& is = after.players[0];
        constexpr auto kNow =
            std::to_array<std::string_view>({"is still playing", "finishes the level", "dies"});
        constexpr auto kThen =
            std::to_array<std::string_view>({"was still playing", "finished the level", "died"});
        if (before.progress->outcome != after.progress->outcome) {
            return at(is.pose.at, fmt::format("the player {}, and before {}",
                                              kNow[static_cast<std::size_t>(after.progress->outcome)],
                                              kThen[static_cast<std::size_t>(before.progress->outcome)]));
        }
        if (was.health == is.health) return std::nullopt;
        return at(is.pose.at,
                  fmt::format("the player has {:.4g} health, and before had {:.4g}", is.health, was.health));
    }

    Found player() const {
        const Player& was = before.players[0];
        const Player& is = after.players[0];
        if (apart(was.pose.at, is.pose.at)) {
            return at(is.pose.at, fmt::format("the player is at {}, and before was at {}",
                                              place_text(is.pose.at), place_text(was.pose.at + shift)));
        }
        if (was.pose.theta != is.pose.theta) return at(is.pose.at, "the player faces a different direction");
        if (was.keys != is.keys) return at(is.pose.at, "the player holds different keys");
        if (was.loadout != is.loadout)
            return at(is.pose.at, "the player has different weapons or ammunition");
        return std::nullopt;
    }

    /// With `places`, only where it stands is compared; without, all but that.
    std::string enemy_text(int index, bool places) const {
        const Enemy& is = after.enemies[index];
        const int old = entity_origins.origin(EntityKind::Enemy, index, old_level);
        if (old < 0) return is.calm() ? "" : fmt::format(", which is new, is {}", activity_of(is.state));
        const Enemy& was = before.enemies[old];
        if (places) {
            const bool edited = apart(was.post.at, is.post.at) || was.patrol_radius != is.patrol_radius;
            return edited || !apart(was.pose.at, is.pose.at) ? "" : " takes a different route";
        }
        if (was.state != is.state && !(was.calm() && is.calm()))
            return fmt::format(" is {}, and before was {}", activity_of(is.state), activity_of(was.state));
        const double lost = is.full_health - is.health;
        const double lost_before = was.full_health - was.health;
        return lost == lost_before
                   ? ""
                   : fmt::format(" has lost {:.4g} health, and before {:.4g}", lost, lost_before);
    }

    Found enemies(bool places) const {
        for (int i = 0; i < count_of(after.enemies); ++i) {
            const std::string text = enemy_text(i, places);
            if (text.empty()) continue;
            return PlayDifference{after.now(), as_title(enemy_name(level, i) + text),
                                  after.enemies[i].pose.at, id_map.enemies()[i]};
        }
        return std::nullopt;
    }

    /// What the original did at this tick with an enemy that has since been removed.
    Found removed_enemies() const {
        for (const Event& event : before.events) {
            if (event.kind != EventKind::EnemyChanged ||
                std::ranges::count(entity_origins.origins.back(), event.who.index) > 0)
                continue;
            return at(event.at + shift,
                      fmt::format("before, {} was {} here; it has been removed",
                                  enemy_name(old_level, event.who.index), activity_of(event.to)));
        }
        return std::nullopt;
    }

    Found fixtures() const {
        for (int i = 0; i < count_of(after.doors); ++i) {
            const Cell cell = after.terrain.doors()[i].cell;
            const int old = before.terrain.door_at(cell - cell_of(shift));
            if (old < 0 || before.doors[old].phase == after.doors[i].phase) continue;
            constexpr auto kPhases = std::to_array<std::string_view>({"shut", "opening", "open", "closing"});
            return at(centre_of(cell),
                      fmt::format("the door at {} is {}, and before was {}", cell_text(cell),
                                  kPhases[static_cast<std::size_t>(after.doors[i].phase)],
                                  kPhases[static_cast<std::size_t>(before.doors[old].phase)]));
        }
        if (before.progress->secrets_found == after.progress->secrets_found) return std::nullopt;
        return at(after.players[0].pose.at, fmt::format("the player has found {}, and before {}",
                                                        counted(after.progress->secrets_found, "secret"),
                                                        before.progress->secrets_found));
    }

    /// What is nearest to the cause comes first.
    Found any() const {
        for (const Found& found :
             {enemies(false), removed_enemies(), fate(), fixtures(), player(), enemies(true)}) {
            if (found) return found;
        }
        return std::nullopt;
    }
};

}  // namespace

std::vector<std::pair<std::string_view, PlayDifference>> PlayComparison::headlines() const {
    std::vector<std::pair<std::string_view, PlayDifference>> lines;
    const auto add = [&](std::string_view lead, const Found& found) {
        if (found && (lines.empty() || found->tick != first->tick || found->text != first->text))
            lines.emplace_back(lead, *found);
    };
    add("First difference at", first);
    add("The fight changes at", first_in_fight);
    add("First affects the player at", first_for_player);
    if (lines.size() == 3 && lines[2].second.tick < lines[1].second.tick) std::swap(lines[1], lines[2]);
    return lines;
}

std::array<std::string, 2> rerun_warning(const PlayComparison& comparison) {
    const Provenance& provenance = comparison.original.replay.provenance;
    if (!provenance.under_other_rules()) return {};
    return {fmt::format("The original was {}.", other_rules_label(provenance)),
            "The differences below are between two playbacks under today's rules. The ending under "
            "\"Before\" is the recorded one."};
}

Result<PlayComparer> PlayComparer::begin(const Recording& original, const EditedLevel& edited) {
    PlayComparer comparer(ReplayRunner(original, edited.pictures));
    if (const auto loaded = comparer.runner_.load_world(comparer.before_, comparer.world_source_, 0); !loaded)
        return fail(loaded);
    auto changed = begin_recording(edited, original.replay.start);
    if (!changed) return fail(changed);
    auto bundle = bundle_after(changed->replay, 0);
    if (!bundle) return fail(bundle);

    comparer.comparison.original = original;
    comparer.changed = std::move(*changed);
    comparer.level_ = bundle->level;
    comparer.pair_up();
    Replay& replay = comparer.changed.replay;
    replay.bot = original.replay.bot;
    replay.tester = original.replay.tester;
    if (replay.start.start) replay.start.start->at = replay.start.start->at + corner_of(comparer.shift_);
    comparer.after_ = start_replay(replay, *bundle);
    comparer.compare();
    return comparer;
}

void PlayComparer::pair_up() {
    entity_origins_ = origins_between(runner_.id_map(world_source_), changed.id_maps.front());
    shift_ = map_shift(world_source_.bundle->level, level_, entity_origins_);
}

void PlayComparer::compare() {
    const Player& player = before_.players[0];
    if (before_.now() % kTrailStep == 0)
        comparison.original_trail.push_back(
            {{player.pose.at + corner_of(shift_), player.pose.theta}, player.health});
    if ((comparison.first_for_player && comparison.first_in_fight) || before_.now() != after_.now()) return;
    const WorldPair pair{before_,          world_source_.bundle->level, after_,
                         level_,           changed.id_maps.front(),     entity_origins_,
                         corner_of(shift_)};
    if (!comparison.first) comparison.first = pair.any();
    if (!comparison.first_in_fight) comparison.first_in_fight = pair.enemies(false);
    if (!comparison.first_in_fight) comparison.first_in_fight = pair.removed_enemies();
    if (!comparison.first_for_player) comparison.first_for_player = pair.fate();
    if (!comparison.first_for_player) comparison.first_for_player = pair.player();
}

Result<bool> PlayComparer::advance(const TimeSlice& slice) {
    const Replay& original = runner_.recording.replay;
    while (before_.now() < original.ticks()) {
        if (slice.spent()) return false;
        const Result<bool> edited = runner_.make_due_edit(before_, world_source_);
        if (!edited) return edited;
        if (*edited) pair_up();
        Command command = original.commands[before_.now()];
        tick(before_, command);
        if (!is_over(after_)) {
            if (command.place) command.place = *command.place + corner_of(shift_);
            tick(after_, command);
            record_tick(changed.replay, after_, command);
        }
        compare();
    }
    end_recording(changed, after_);
    if (!original.provenance.under_other_rules()) comparison.original.decided_at = tick_decided(before_);
    for (const ReplayNote& note : original.notes) {
        if (note.tick <= after_.now())
            changed.replay.notes.push_back({note.tick, note.at + corner_of(shift_), note.text});
    }
    return true;
}

double PlayComparer::progress() const {
    return static_cast<double>(before_.now()) / std::max(runner_.recording.replay.ticks(), 1);
}

}  // namespace earshot
