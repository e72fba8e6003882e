#include <deque>
#include <map>
#include <utility>

#include "editor/analysis/solver/solution.h"

namespace earshot {
namespace {

/// Floods what the search reached, stopping at each lock and secret until nothing else is left.
class StageFinder {
public:
    StageFinder(const Solution& solution, Progression& progression)
        : solution_(solution),
          ground_(solution.ground),
          progression_(progression),
          seen_(ground_.spot_limit()) {
        const Rules& rules = solution.rules;
        for (const Entity& pickup : solution.level.pickups()) {
            const PickupRules* type = rules.pickup(pickup.type);
            if (type && type->key)
                note_keys(spots_collecting(pickup, *type, rules, ground_), key_set(type->key));
        }
        for (const Entity& enemy : solution.level.enemies()) {
            const EnemyRules* type = rules.enemy(enemy.type);
            const KeySet keys = type ? keys_dropped(*type, rules) & kAllKeys : 0;
            if (keys != 0) note_keys(ground_.spots_under(enemy.at), keys);
        }
    }

    void find() {
        if (solution_.puzzle.start.empty()) return;
        for (const Spot spot : solution_.puzzle.start) seen_[spot] = 1;
        open(Opener::Start, solution_.puzzle.start);
        // Last come doors whose key is dropped by an enemy that has to be lured out.
        while (open_locks(true) || open_secret() || open_locks(false)) {
        }
    }

private:
    void note_keys(const std::vector<Spot>& spots, KeySet keys) {
        for (const Spot spot : spots) keys_at_[spot] |= keys;
    }

    bool open_locks(bool only_with_key) {
        for (const KeyColour colour : kKeyColours) {
            const auto index = static_cast<std::size_t>(colour);
            if (locks_[index].empty() || (only_with_key && (keys_ & key_set(colour)) == 0)) continue;
            const Opener opener = colour == KeyColour::Gold ? Opener::GoldKey : Opener::SilverKey;
            open(opener, std::exchange(locks_[index], {}));
            return true;
        }
        return false;
    }

    bool open_secret() {
        if (secrets_.empty()) return false;
        const Spot spot = secrets_.front();
        secrets_.pop_front();
        open(Opener::Secret, {spot});
        return true;
    }

    [[gnu::flatten]] void open(Opener opener, std::vector<Spot> spots) {
        Stage stage{opener};
        Vec2 sum;
        for (std::size_t next = 0; next < spots.size();) {
            const Spot spot = spots[next++];
            if (const auto lying = keys_at_.find(spot); lying != keys_at_.end()) keys_ |= lying->second;
            sum = sum + ground_.middle_of(spot);
            if (int& mark = progression_.stage_of[ground_.cell_at(spot)]; mark == kNoStage) {
                mark = static_cast<int>(progression_.stages.size());
                ++stage.cells;
            }
            ground_.for_each_neighbour(spot, [&](Spot other, Cell cell) {
                if (seen_[other] != 0 || !solution_.reached(other)) return;
                seen_[other] = 1;
                const Tile tile = solution_.level.tiles[cell];
                if (const auto lock = key_for(tile)) {
                    locks_[static_cast<std::size_t>(*lock)].push_back(other);
                } else if (is_wall(tile)) {
                    secrets_.push_back(other);
                } else {
                    spots.push_back(other);
                }
            });
        }
        const Vec2 mean = sum / static_cast<double>(spots.size());
        const auto off_middle = [&](Spot spot) { return distance(ground_.middle_of(spot), mean); };
        stage.label_at = centre_of(ground_.cell_at(std::ranges::min(spots, {}, off_middle)));
        if (stage.cells > 0) progression_.stages.push_back(stage);
    }

    const Solution& solution_;
    const Ground& ground_;
    Progression& progression_;
    std::vector<std::uint8_t> seen_;
    std::map<Spot, KeySet> keys_at_;
    KeySet keys_ = 0;  ///< Those met so far.
    std::array<std::vector<Spot>, kKeyColours.size()> locks_;
    std::deque<Spot> secrets_;
};

}  // namespace

void find_stages(const Solution& solution, Progression& progression) {
    progression.stage_of = Grid<int>(solution.level.tiles.size(), kNoStage);
    StageFinder(solution, progression).find();
}

}  // namespace earshot
