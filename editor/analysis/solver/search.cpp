#include "editor/analysis/solver/search.h"

#include <algorithm>
#include <deque>
#include <set>

namespace earshot {
namespace {

/// Bounds a search, counted in zones and enemy groups looked at; each look also costs kLookWork.
constexpr std::size_t kMaxWork = 3'000'000;
constexpr std::size_t kLookWork = 100;
/// However large the puzzle, a few secrets can be tried.
constexpr std::size_t kMinLooks = 24;

}  // namespace

Search::Search(const Puzzle& puzzle, KeySet usable, std::stop_token stop)
    : puzzle_(puzzle),
      usable_(usable | kWeaponKeys),
      stop_(std::move(stop)),
      reached_(puzzle.zones.size()),
      killed_(puzzle.enemy_groups.size()) {
    if (puzzle.start.empty()) return;
    SearchState now = beginning();
    std::optional<Way> way = best_way(now);
    complete_ = !out_of_time();
    if (!way) return;
    plan_.emplace();
    for (; way->pushes > 0; way = best_way(now)) {
        plan_->push_back(way->first);
        collect_all(now);
        now = after(std::move(now), way->first);
    }
}

Search::SearchState Search::beginning() const {
    return {.zone = puzzle_.zone_of[puzzle_.start.front()],
            .pushed = puzzle_.start_pushed,
            .keys = puzzle_.start_keys,
            .dead = std::vector<bool>(puzzle_.enemy_groups.size())};
}

bool Search::out_of_time() const {
    const std::size_t work = looks_ * (kLookWork + puzzle_.zones.size() + puzzle_.enemy_groups.size());
    return stop_.stop_requested() || (looks_ > kMinLooks && work > kMaxWork);
}

Search::Identity Search::identity_of(SearchState now, const Reachable& reachable) {
    now.zone = 0;
    return {std::move(now), reachable.walkable};
}

Search::Reachable Search::look(const SearchState& now) {
    ++looks_;
    std::vector<bool> seen(puzzle_.zones.size());
    std::vector<int> zones{now.zone};
    seen[now.zone] = true;
    const auto spread = [&](const std::vector<int>& links) {
        for (const int next : links) {
            if (seen[next] || !puzzle_.zones[next].open(now.keys, now.pushed)) continue;
            seen[next] = true;
            zones.push_back(next);
        }
    };
    Reachable reachable;
    for (std::size_t next = 0; next < zones.size();) {
        const Zone& zone = puzzle_.zones[zones[next]];
        reached_[zones[next++]] = true;
        reachable.keys_lying |= zone.keys & usable_;
        reachable.at_exit = reachable.at_exit || zone.at_exit;
        spread(zone.walks);
    }
    reachable.walkable = seen;
    for (std::size_t next = 0; next < zones.size();) {
        const Zone& zone = puzzle_.zones[zones[next++]];
        spread(zone.walks);
        spread(zone.shots);
        if ((now.keys & kProjectileWeapon) != 0) spread(zone.corners);
    }
    for (const EnemyGroup& group : puzzle_.enemy_groups)
        reachable.killable.push_back(std::ranges::any_of(group.zones, [&](int zone) { return seen[zone]; }));
    return reachable;
}

Search::Reachable Search::collect_all(SearchState& now) {
    while (true) {
        Reachable reachable = look(now);
        const KeySet before = now.keys;
        now.keys |= reachable.keys_lying;
        for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i) {
            // One that is met unarmed may follow the player, and so be killed later.
            if (reachable.killable[i]) {
                now.dead[i] = true;
                killed_[i] = true;
            }
            if (now.dead[i] && (now.keys & kAnyWeapon) != 0)
                now.keys |= puzzle_.enemy_groups[i].keys & usable_;
        }
        keys_found_ |= now.keys;
        if (now.keys == before) return reachable;
    }
}

bool Search::can_push(const SearchState& now, const Reachable& reachable, const Push& push) const {
    const SecretSet secret = secret_set(push.secret);
    if (!reachable.walkable[puzzle_.zone_of[push.from]]) return false;
    if ((now.pushed & secret) != 0) return false;
    if (push.then != push.from && !puzzle_.zones[puzzle_.zone_of[push.then]].open(now.keys, now.pushed))
        return false;
    for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i) {
        if ((puzzle_.enemy_groups[i].jams & secret) != 0 && !now.dead[i] && !reachable.killable[i])
            return false;
    }
    return true;
}

Search::SearchState Search::after(SearchState now, const Push& push) const {
    now.pushed |= secret_set(push.secret);
    now.zone = puzzle_.zone_of[push.then];
    for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i) {
        if ((puzzle_.enemy_groups[i].jams & secret_set(push.secret)) != 0) now.dead[i] = true;
    }
    return now;
}

bool Search::finished(const SearchState& now, const Reachable& reachable) const {
    for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i) {
        if (puzzle_.enemy_groups[i].required && (!now.dead[i] || (now.keys & kAnyWeapon) == 0)) return false;
    }
    return reachable.at_exit || !puzzle_.exit;
}

std::optional<Search::Way> Search::best_way(SearchState now) {
    const Reachable reachable = collect_all(now);
    secrets_pushed_ |= now.pushed;
    Identity key = identity_of(now, reachable);
    if (const auto known = ways_.find(key); known != ways_.end()) return known->second;

    std::optional<Way> best;
    if (finished(now, reachable)) best.emplace();
    std::set<std::pair<int, int>> tried;
    for (const Push& push : puzzle_.pushes) {
        if (out_of_time()) break;
        if (!can_push(now, reachable, push) || !tried.emplace(push.secret, puzzle_.zone_of[push.then]).second)
            continue;
        const std::optional<Way> rest = best_way(after(now, push));
        if (rest && (!best || rest->pushes + 1 < best->pushes)) best = Way{rest->pushes + 1, push};
    }
    ways_.emplace(std::move(key), best);
    return best;
}

std::vector<Search::SearchState> Search::with_one_more_key(const SearchState& now,
                                                           const Reachable& reachable) const {
    std::vector<SearchState> next;
    for (const KeySet kind : {key_set(KeyColour::Gold), key_set(KeyColour::Silver), kWeaponKeys}) {
        if (const KeySet lying = kind & reachable.keys_lying; (lying & ~now.keys) != 0)
            next.emplace_back(now).keys |= lying;
    }
    for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i) {
        const KeySet dropped = puzzle_.enemy_groups[i].keys & usable_;
        if (!reachable.killable[i] || (dropped & ~now.keys) == 0) continue;
        next.emplace_back(now).keys |= dropped;
        next.back().dead[i] = true;
    }
    return next;
}

Trap Search::describe_trap(SearchState before, const Push& push) {
    SearchState trapped = after(before, push);
    collect_all(before);
    collect_all(trapped);
    Trap trap{push.secret, before.keys & ~trapped.keys};
    for (std::size_t i = 0; i < puzzle_.enemy_groups.size(); ++i)
        trap.missed_kill =
            trap.missed_kill || (puzzle_.enemy_groups[i].required && before.dead[i] && !trapped.dead[i]);
    return trap;
}

std::vector<Trap> Search::find_traps() {
    std::vector<Trap> traps;
    if (!plan_ || !complete_ || puzzle_.secrets.empty()) return traps;
    looks_ = 0;
    std::set<Identity> seen;
    for (std::deque pending{beginning()}; !pending.empty(); pending.pop_front()) {
        const SearchState now = pending.front();
        const Reachable reachable = look(now);
        if (!seen.insert(identity_of(now, reachable)).second) continue;
        for (SearchState& next : with_one_more_key(now, reachable)) pending.push_back(std::move(next));
        for (const Push& push : puzzle_.pushes) {
            if (!can_push(now, reachable, push)) continue;
            const bool winnable = best_way(after(now, push)).has_value();
            if (out_of_time()) return traps;
            if (winnable) {
                pending.push_back(after(now, push));
            } else if (std::ranges::find(traps, push.secret, &Trap::secret) == traps.end()) {
                traps.push_back(describe_trap(now, push));
            }
        }
    }
    return traps;
}

}  // namespace earshot
