#include "runtime/replay/replay.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "formats/model/text.h"
#include "runtime/replay/track_player.h"

namespace earshot {
namespace {

ReplayEnding ending_in(const World& world, ReplayEnding unfinished) {
    if (world.progress->outcome == Outcome::Finished) return ReplayEnding::Finished;
    if (world.progress->outcome == Outcome::Died) return ReplayEnding::Died;
    const bool given_up = unfinished == ReplayEnding::Stuck || unfinished == ReplayEnding::Timeout;
    return given_up ? unfinished : ReplayEnding::Stopped;
}

/// Which enemies have hunted, however edits renumber them.
struct AlertCount {
    std::vector<bool> hunted;
    int total = 0;

    void add(const World& world) {
        hunted.resize(world.enemies.size());
        for (const Event& event : world.events) {
            if (event.kind != EventKind::EnemyChanged || event.to != EnemyState::Walk) continue;
            if (!hunted[event.who.index]) ++total;
            hunted[event.who.index] = true;
        }
    }
    void renumber(const EntityOrigins& entity_origins, const Level& before, const Level& after) {
        hunted.resize(before.enemies().size());
        std::vector<bool> next(after.enemies().size());
        for (int i = 0; i < std::ssize(next); ++i) {
            const int origin = entity_origins.origin(EntityKind::Enemy, i, before);
            next[i] = origin >= 0 && hunted[origin];
        }
        hunted = std::move(next);
    }
};

/// Calls `advance` for each tick, and makes the edits between them.
Result<RerunResult> run_through(const Replay& replay,
                                const std::function<void(World&, const Command&)>& advance,
                                const ReplayObserver& observer, const std::string& file) {
    Result<Bundle> bundle = bundle_after(replay, 0, file);
    if (!bundle) return fail(bundle);
    World world = start_replay(replay, *bundle);
    AlertCount alerts;
    for (std::size_t edits = 0; world.now() < replay.ticks();) {
        if (edits < replay.edits.size() && replay.edits[edits].tick == world.now()) {
            const EntityOrigins& entity_origins = replay.edits[edits].entity_origins;
            Result<Bundle> edited = bundle_after(replay, ++edits, file);
            if (!edited) return fail(edited);
            World fresh = start_replay(replay, *edited);
            carry_over(world, bundle->level, fresh, edited->level, entity_origins);
            alerts.renumber(entity_origins, bundle->level, edited->level);
            world = std::move(fresh);
            bundle = std::move(edited);
        }
        const Command command = replay.commands[world.now()];
        advance(world, command);
        alerts.add(world);
        if (observer) observer(world, command);
    }
    const std::uint64_t hash = state_hash(world);
    return RerunResult{world.now(), ending_in(world, replay.ending), hash, hash == replay.hash, alerts.total};
}

}  // namespace

Provenance first_release() {
    return {"0.1.0", 1};
}

std::string other_rules_label(const Provenance& provenance) {
    return "made under other rules, by Earshot " + one_line(provenance.release);
}

std::string_view name_of(ReplayEnding ending) {
    static constexpr auto kNames =
        std::to_array<std::string_view>({"stopped", "finished", "died", "stuck", "timeout"});
    return kNames[static_cast<std::size_t>(ending)];
}

std::string player_of(const Replay& replay) {
    if (!replay.bot.empty()) return "the " + replay.bot + " bot";
    return replay.tester.empty() ? "a person" : replay.tester;
}

std::string time_at_tick(int tick, bool hundredths) {
    const auto two_digits = [](int value) { return (value < 10 ? "0" : "") + std::to_string(value); };
    const int seconds = tick / kTicksPerSecond;
    const std::string whole = std::to_string(seconds / 60) + ":" + two_digits(seconds % 60);
    return hundredths ? whole + "." + two_digits(tick % kTicksPerSecond * 100 / kTicksPerSecond) : whole;
}

void record_tick(Replay& replay, const World& world, const Command& command) {
    replay.commands.push_back(command);
    replay.track.add(world);
}

void end_replay(Replay& replay, const World& world, ReplayEnding unfinished) {
    replay.ending = ending_in(world, unfinished);
    replay.hash = state_hash(world);
}

void add_edit(Replay& replay, std::string_view bundle, EntityOrigins entity_origins) {
    std::string_view base = *replay.bundle;
    const std::size_t first = std::ranges::mismatch(base, bundle).in1 - base.begin();
    base.remove_prefix(first);
    bundle.remove_prefix(first);
    const std::size_t last =
        std::ranges::mismatch(base | std::views::reverse, bundle | std::views::reverse).in1 - base.rbegin();
    bundle.remove_suffix(last);
    replay.edits.push_back({replay.ticks(), first, last, std::string(bundle), std::move(entity_origins)});
}

std::string bundle_bytes_after(const Replay& replay, std::size_t edits) {
    const std::string& base = *replay.bundle;
    if (edits == 0) return base;
    const ReplayEdit& edit = replay.edits[edits - 1];
    return base.substr(0, edit.kept_first) + edit.middle + base.substr(base.size() - edit.kept_last);
}

Result<Bundle> bundle_after(const Replay& replay, std::size_t edits, const std::string& file) {
    return decode_bundle(bundle_bytes_after(replay, edits), file);
}

World start_replay(const Replay& replay, const Bundle& bundle) {
    StartOptions options = replay.start;
    options.pictures = bundle.pictures;
    return start_world(bundle.level, bundle.rules, options);
}

Result<RerunResult> rerun(const Replay& replay, const ReplayObserver& observer, const std::string& file) {
    RunTrack played;
    const auto advance = [&](World& world, const Command& command) {
        tick(world, command);
        played.add(world);
    };
    Result<RerunResult> result = run_through(replay, advance, observer, file);
    if (result && replay.has_track() && played.ticks() == replay.ticks())
        result->difference = first_difference(replay.track, played);
    return result;
}

Result<int> follow_track(const Replay& replay, const ReplayObserver& observer, const std::string& file) {
    TrackPlayer player(replay);
    const auto result =
        run_through(replay, [&](World& world, const Command&) { player.advance(world); }, observer, file);
    if (!result) return fail(result);
    return result->alerts;
}

}  // namespace earshot
