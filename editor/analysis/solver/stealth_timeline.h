#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "editor/analysis/solver/stealth_guards.h"
#include "runtime/core/random.h"

namespace earshot {

/// Adds a value to a hash.
constexpr std::uint64_t hash_with(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t state = splitmix64(hash) ^ value;
    return splitmix64(state);
}

/// The ways in which a level can stand, a step at a time, while nobody has noticed the player. Such a player
/// changes it only by using a gate or by keeping a door from closing. So all who do neither share one run of
/// the simulation, wherever they are.
class StealthTimeline {
public:
    /// How far a gate has got. Moments that differ only within a phase serve a player beside it much alike.
    enum class GatePhase : std::uint8_t { Shut, Opening, Open, Closing };

    /// The level between two steps.
    struct Moment {
        Snapshot state;
        std::uint64_t hash = 0;  ///< Of all that decides what calm enemies and gates do next.
        int unrest = 0;          ///< How long its gates will take to be as they were, in all.
        std::vector<GatePhase> phases;
    };

    /// The level during one step. A list by tick has a row for the step's start and one after each tick.
    struct Step {
        int end = 0;  ///< Among the moments after `advance`.
        std::vector<int> enemies;
        std::vector<Vec2> places;           ///< By tick, of each of `enemies`.
        std::vector<double> reaches;        ///< For each, how far from its first place it may notice.
        std::vector<std::uint8_t> blocked;  ///< By tick, of each gate.
        bool gates_move = false;
        std::vector<bool> closing;     ///< For each gate, at any tick.
        std::vector<bool> open_areas;  ///< Those with a gate that is open at any tick.
    };

    /// `world` is where the first moment comes from, and is then used for the runs.
    StealthTimeline(World& world, const StealthMap& map, const GuardFacts& guards, StealthBudget& budget);

    const Moment& moment(int index) const { return moments_[index]; }
    int moment_count() const { return static_cast<int>(moments_.size()); }
    const Moment& end_of(const Step& step) const { return next_[step.end]; }
    /// With no player. A step lasts until `advance`.
    const Step& undisturbed(int moment);
    /// `use` may be null.
    const Step& step(int moment, int from, int to, const StealthMap::Use* use);
    /// The ends of the steps so far become the moments.
    void advance();

    /// Whether a gate is in the way.
    bool bars(const Step& step, const Stride& stride) const;
    /// `at_best` is as in StealthMap::in_sight.
    std::optional<Sighting> sighting(const Step& step, const Stride& stride, bool at_best) const;

private:
    const Step& run(std::uint64_t action, int moment, const Stride* stride, const StealthMap::Use* use);
    std::uint64_t hash_with_holding(std::uint64_t action, int gate, const Stride& stride) const;
    void record(Step& step) const;
    void summarise(Step& step) const;
    std::uint64_t present_hash() const;
    Moment present_moment() const;
    GatePhase phase_of(const StealthMap::Gate& gate) const;
    std::span<const std::uint8_t> blocked_after(const Step& step, int tick) const;

    World& world_;
    const StealthMap& map_;
    const GuardFacts& guards_;
    StealthBudget& budget_;
    std::vector<Moment> moments_;
    std::vector<Moment> next_;
    std::unordered_map<std::uint64_t, int> next_by_hash_;
    std::unordered_map<std::uint64_t, Step> steps_;
    std::vector<const Step*> undisturbed_;
};

}  // namespace earshot
