#include "editor/playtest/runs/wayfinding_log.h"

#include "formats/model/neighbours.h"
#include "runtime/world/sight.h"
#include "runtime/world/wall_ray.h"

namespace earshot {
namespace {

/// Ground is old once the player has been away from it for more steps than this.
constexpr int kStepsUntilOld = 4;

}  // namespace

WayfindingLog::WayfindingLog(const Level& level)
    : exit_(first_tile(level.tiles, Tile::Exit)), passes_(level.tiles.size()) {}

void WayfindingLog::note_found(Landmark landmark, int tick) {
    std::optional<int>& found_at = result_.found_at[static_cast<std::size_t>(landmark)];
    if (!found_at) found_at = tick;
}

void WayfindingLog::note_event(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::PickedUp:
        if (const std::optional<KeyColour> key = world.rules().pickups[event.subject].key) {
            keys_ |= key_set(key);
            note_found(landmark_of(*key), world.now());
        }
        ++gains_;
        break;
    case EventKind::EnemyKilled:
    case EventKind::SecretPushed:
    case EventKind::IntelRead: ++gains_; break;
    case EventKind::LevelFinished:
        if (event.who.kind == ActorKind::Player) note_found(Landmark::Exit, world.now());
        break;
    default: break;
    }
}

void WayfindingLog::enter_cell(const World& world) {
    const Vec2 at = world.players[0].pose.at;
    const Cell cell = cell_of(at);
    cell_ = cell;
    ++steps_;
    // A way back seldom lies on the very cells of the way there.
    for_each_cell(intersection(cells_round(cell), passes_.bounds()), [this](Cell beside) {
        Pass& pass = passes_[beside];
        if (pass.step > 0 && steps_ - pass.step > kStepsUntilOld)
            pass.kind = pass.gains == gains_ ? HeatKind::Wandering : HeatKind::Backtracking;
        pass.step = steps_;
        pass.gains = gains_;
    });
    if (exit_ && !result_.found(Landmark::Exit) && distance(at, centre_of(*exit_)) <= kViewDistance &&
        trace_sight(world.terrain, at, centre_of(*exit_)).blocked_at == exit_)
        note_found(Landmark::Exit, world.now());
}

std::optional<HeatKind> WayfindingLog::observe(const World& world, bool fighting) {
    for (const Event& event : world.events) note_event(world, event);
    const Cell cell = cell_of(world.players[0].pose.at);
    if (cell != cell_) enter_cell(world);
    const std::optional<HeatKind> kind = fighting ? std::nullopt : passes_.value_or(cell, {}).kind;
    if (kind) ++(kind == HeatKind::Wandering ? result_.wandering_ticks : result_.backtracking_ticks);
    return kind;
}

}  // namespace earshot
