#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <tuple>
#include <vector>

#include "editor/analysis/solver/puzzle.h"

namespace earshot {

/// A push after which the level can no longer be finished.
struct Trap {
    int secret = 0;            ///< An index in Puzzle::secrets.
    KeySet missed_keys = 0;    ///< Keys that were within reach before it and are not afterwards.
    bool missed_kill = false;  ///< Likewise, an enemy that must die.
};

/// Tries every order of pushing a puzzle's secrets, from every side. Keys and kills never do harm, so they
/// are taken as soon as they can be.
class Search {
public:
    /// The player leaves keys of other colours than `usable` lying.
    Search(const Puzzle& puzzle, KeySet usable, std::stop_token stop);

    /// The fewest pushes that finish the level, or nothing if none were found.
    const std::optional<std::vector<Push>>& plan() const { return plan_; }
    /// False if there were too many orders to try. The answers below are then too small.
    bool complete() const { return complete_; }
    // Over all orders:
    bool reached(int zone) const { return reached_[zone]; }
    bool killed(std::size_t group) const { return killed_[group]; }
    KeySet keys_found() const { return keys_found_; }
    SecretSet secrets_pushed() const { return secrets_pushed_; }

    /// Follows a player who pushes before taking all there is. At most one trap a secret.
    std::vector<Trap> find_traps();

private:
    struct SearchState {
        int zone = 0;
        SecretSet pushed = 0;
        KeySet keys = 0;
        std::vector<bool> dead;  ///< By enemy group.

        auto operator<=>(const SearchState&) const = default;
    };
    struct Reachable {
        std::vector<bool> walkable;  ///< By zone.
        std::vector<bool> killable;  ///< By enemy group.
        KeySet keys_lying = 0;
        bool at_exit = false;
    };
    /// Situations that differ only in where the player stands, and have the same zones within reach, are one.
    using Identity = std::pair<SearchState, std::vector<bool>>;
    struct Way {
        int pushes = 0;
        Push first;
    };

    static Identity identity_of(SearchState now, const Reachable& reachable);
    Reachable look(const SearchState& now);
    /// Takes every key and kill within reach.
    Reachable collect_all(SearchState& now);
    bool can_push(const SearchState& now, const Reachable& reachable, const Push& push) const;
    SearchState after(SearchState now, const Push& push) const;
    bool finished(const SearchState& now, const Reachable& reachable) const;
    std::optional<Way> best_way(SearchState now);
    Trap describe_trap(SearchState before, const Push& push);
    std::vector<SearchState> with_one_more_key(const SearchState& now, const Reachable& reachable) const;
    SearchState beginning() const;
    bool out_of_time() const;

    const Puzzle& puzzle_;
    KeySet usable_;
    std::stop_token stop_;
    std::size_t looks_ = 0;
    std::map<Identity, std::optional<Way>> ways_;

    std::optional<std::vector<Push>> plan_;
    bool complete_ = true;
    std::vector<bool> reached_;
    std::vector<bool> killed_;
    KeySet keys_found_ = 0;
    SecretSet secrets_pushed_ = 0;
};

}  // namespace earshot
