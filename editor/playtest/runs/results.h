#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/analysis/bots/skill.h"
#include "editor/playtest/runs/pacing_totals.h"
#include "runtime/replay/replay.h"

// What came of some runs of one level. Every total is a whole number, so that the order in which runs are
// added changes nothing.

namespace earshot {

/// What the runs of one batch have in common. Only batches with equal terms can be merged.
struct BatchSettings {
    std::string version;  ///< A digest of all that decides how the level plays.
    std::string bot;      ///< A style; empty for people.
    std::string difficulty;
    std::vector<std::string> weapons;  ///< Those that a run starts with.
    int max_ticks = 0;
    Skill skill;  ///< Its name is empty for people.

    bool operator==(const BatchSettings&) const = default;
};

/// One of `count` parts of a batch, which together are all of it.
struct Shard {
    int index = 1;  ///< From 1.
    int count = 1;

    bool operator==(const Shard&) const = default;
};

/// What a player has to find: a key is found when it is taken, and the exit when it is in the line of sight.
enum class Landmark : std::uint8_t { GoldKey, SilverKey, Exit };
inline constexpr std::array kLandmarks{Landmark::GoldKey, Landmark::SilverKey, Landmark::Exit};

constexpr Landmark landmark_of(KeyColour key) {
    return key == KeyColour::Gold ? Landmark::GoldKey : Landmark::SilverKey;
}

/// Time on old ground, outside fights, is backtracking if the player has gained something since they were
/// last there, and wandering if not.
struct Wayfinding {
    std::array<std::optional<int>, kLandmarks.size()> found_at;  ///< Ticks.
    int backtracking_ticks = 0;
    int wandering_ticks = 0;

    bool operator==(const Wayfinding&) const = default;
    const std::optional<int>& found(Landmark landmark) const {
        return found_at[static_cast<std::size_t>(landmark)];
    }
};

struct RunRecord {
    std::uint64_t seed = 0;
    ReplayEnding ending = ReplayEnding::Stopped;
    int ticks = 0;
    std::uint64_t hash = 0;
    Vec2 ended_at;
    std::string cause;  ///< What killed the player, or what a bot that was given up on was about.
    double damage = 0;  ///< Taken.
    int shots = 0;
    int hits = 0;
    int kills = 0;
    int secrets = 0;
    std::string replay;     ///< Its file, if it has one.
    std::string player;     ///< For a person.
    std::string caveat;     ///< Why a person's run is not like the others: "cheats".
    Provenance provenance;  ///< Of a person's replay.
    /// False for a replay that was made under other rules and has no track. Only its seed, ending, length and
    /// hash are known.
    bool measured = true;
    /// It has no ticks, or was still going when it was saved, so it says nothing about the finish rate.
    bool undecided = false;
    std::vector<ReplayNote> notes;
    int killer = -1;                       ///< An index in the level's enemies, or -1.
    std::optional<Wayfinding> wayfinding;  ///< Release 0.1 did not measure it.

    bool operator==(const RunRecord&) const = default;
};

enum class HeatKind : std::uint8_t { Movement, Deaths, Damage, Alerts, Backtracking, Wandering };
inline constexpr std::array kHeatKinds{HeatKind::Movement, HeatKind::Deaths,       HeatKind::Damage,
                                       HeatKind::Alerts,   HeatKind::Backtracking, HeatKind::Wandering};

/// What happened while the player was in one cell, by HeatKind: ticks; deaths; health lost, times
/// kHeatPerHealth; enemies roused for the first time; and ticks for the last two, as in Wayfinding.
using CellHeat = std::array<std::int64_t, kHeatKinds.size()>;

inline constexpr int kTimeSampleTicks = 2 * kTicksPerSecond;

/// Totals over the runs that were still going at one time.
struct TimeSample {
    std::int64_t runs = 0;
    std::int64_t health = 0;
    std::int64_t rounds = 0;  ///< In every gun and reserve.

    bool operator==(const TimeSample&) const = default;
};

struct PlaytestResults {
    BatchSettings terms;
    std::vector<RunRecord> runs;  ///< Bots' in order of seed.
    std::map<Cell, CellHeat> heat;
    std::vector<TimeSample> course;
    std::vector<std::int64_t> taken;    ///< For each pickup of the level, the runs that took it.
    std::vector<std::int64_t> entered;  ///< For each of `find_rooms`, the runs that entered it.
    Provenance provenance;              ///< Of a batch of bots' runs.
    PacingTotals pacing;
    // Known only for a batch that was read from a file.
    std::string level_name;
    std::optional<Shard> shard;

    bool operator==(const PlaytestResults&) const = default;
    bool by_people() const { return terms.bot.empty(); }
    int count(ReplayEnding ending) const;
    /// The runs that the heat, the course, `taken` and `entered` are of.
    int measured_runs() const;
    /// The runs that the finish rate is of.
    int decided_runs() const;
    /// Release 0.1 measured neither backtracking nor wandering.
    bool measures(HeatKind kind) const { return kind < HeatKind::Backtracking || pacing.runs > 0; }
};

/// What `merge_results` refuses, for matches too. `difference` says how the settings of `file` differ, if
/// they do.
Result<> check_mergeable(const Provenance& ours, const Provenance& theirs, const std::string& difference,
                         const std::string& file);
inline constexpr std::string_view kOtherVersion =
    "is of another level, or another version of it or of its rules or pictures";
Error repeated_seed_error(std::uint64_t seed, const std::string& file);

/// Puts the runs last, and asks no questions.
void add_results(PlaytestResults& total, const PlaytestResults& more);
/// Refuses other terms, another simulation version, or a seed that both have, and then changes nothing.
/// `file` names `more` in errors.
Result<> merge_results(PlaytestResults& total, const PlaytestResults& more, const std::string& file);

}  // namespace earshot
