#include "editor/play/journal.h"

#include <algorithm>

#include "editor/analysis/queries/scene.h"
#include "formats/model/weapon_label.h"
#include "runtime/sim/systems.h"

namespace earshot {
namespace {

std::optional<Track> track_of(const Event& event) {
    using enum EventKind;
    switch (event.kind) {
    case Fired:
    case EnemyFired: return Track::Shots;
    case EnemyChanged:
        return is_calm(event.from) && !is_calm(event.to) ? std::optional(Track::Alerts) : std::nullopt;
    case DoorOpening:
    case DoorLocked:
    case SecretPushed:
    case ExitRefused:
    case LevelFinished: return Track::Doors;
    case PickedUp:
    case IntelRead: return Track::Pickups;
    case PlayerHurt: return Track::Damage;
    case EnemyKilled:
    case PlayerDied: return Track::Deaths;
    default: return std::nullopt;
    }
}

const std::string* subject_name(const Rules& rules, const Event& event) {
    using enum EventKind;
    if (event.kind == PickedUp) return &rules.pickups[event.subject].name;
    const bool armed = event.kind == Fired || event.kind == EnemyHurt || event.kind == EnemyKilled ||
                       event.cause == Cause::Hit || event.cause == Cause::Killed;
    return armed && event.subject >= 0 ? &rules.weapons[event.subject].name : nullptr;
}

std::size_t bytes_of(const JournalEntry& entry) {
    return sizeof entry + (entry.way ? sizeof(NoisePath) + entry.way->cells.size() * sizeof(Cell) : 0);
}

TrailPoint trail_point(const World& world) {
    return {world.players[0].pose, world.players[0].health};
}

}  // namespace

std::span<const JournalEntry> entries_until(const JournalEntries& entries, int tick) {
    return {entries.begin(), std::ranges::upper_bound(entries, tick, {}, &JournalEntry::tick)};
}

template <class Visit>
void Journal::for_each_list(Visit visit) {
    for (JournalEntries& list : tracks_) visit(list, false);
    for (Lane& lane : lanes_) {
        visit(lane.changes, true);
        visit(lane.alerts, false);
        visit(lane.hits, false);
    }
}

void Journal::attach(const World& world, const Level& level, const EntityIdMap& id_map) {
    // What an edit changes shows from the tick after it.
    const int tick = trail_.empty() ? 0 : world.now() + 1;
    if (trail_.empty()) trail_.push_back(trail_point(world));
    flooded_.reset();
    std::vector<bool> met(lanes_.size() + world.enemies.size());
    lanes_by_index_.assign(world.enemies.size(), -1);
    for (int i = 0; i < count_of(world.enemies); ++i) {
        const Enemy& enemy = world.enemies[i];
        if (!enemy.known()) continue;
        const int index = lanes_by_serial_.try_emplace(id_map.enemies()[i], count_of(lanes_)).first->second;
        if (index == count_of(lanes_)) lanes_.push_back({.serial = id_map.enemies()[i]});
        lanes_by_index_[i] = index;
        met[index] = true;
        Lane& lane = lanes_[index];
        lane.name = enemy_name(level, i);
        if (!lane.changes.empty() && lane.changes.back().present && lane.changes.back().to == enemy.state)
            continue;
        keep(lane.changes, {.tick = tick,
                            .kind = EventKind::EnemyChanged,
                            .to = enemy.state,
                            .who = {ActorKind::Enemy, index},
                            .at = enemy.pose.at});
    }
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        JournalEntries& changes = lanes_[index].changes;
        if (!met[index] && changes.back().present)
            keep(changes,
                 {.tick = tick, .kind = EventKind::EnemyChanged, .present = false, .at = changes.back().at});
    }
}

JournalEntry Journal::entry_of(const World& world, const Event& event) {
    const auto in_lanes = [&](Actor actor) {
        return actor.kind == ActorKind::Enemy ? Actor{actor.kind, lanes_by_index_[actor.index]} : actor;
    };
    const std::string* name = subject_name(world.rules(), event);
    return {.tick = event.tick,
            .kind = event.kind,
            .cause = event.cause,
            .zone = event.zone,
            .to = event.to,
            .amount = static_cast<float>(event.amount),
            .who = in_lanes(event.who),
            .other = in_lanes(event.other),
            .at = event.at,
            .subject = name ? &*names_.insert(weapon_label(world.rules(), *name)).first : nullptr};
}

std::shared_ptr<const NoisePath> Journal::noise_path_of(const World& world, const Event& alert) {
    const Heard& noise = alert.noise;
    if (flood_size_ != world.terrain.size()) flood_ = NoiseFlood(flood_size_ = world.terrain.size());
    if (!flooded_ || flooded_->tick != noise.tick || flooded_->from != noise.from ||
        flooded_->range != noise.range) {
        // Doors slide at the end of a tick, after its noises.
        const auto turned = [](const Door& door) {
            return (door.openness >= kPassableOpenness) != (door.previous_openness >= kPassableOpenness);
        };
        std::optional<Terrain> then;
        for (int i = 0; i < count_of(world.doors); ++i) {
            const Door& door = world.terrain.doors()[i];
            if (!turned(door)) continue;
            if (!then) then = world.terrain;
            then->set_door(i, door.previous_openness, door.previous_openness);
        }
        flood_.spread(then ? *then : world.terrain, cell_of(noise.from), noise.range);
        flooded_ = noise;
    }
    NoisePath way{noise.kind, noise.steps, flood_.route_to(cell_of(alert.at))};
    if (way.cells.empty()) way.cells = {cell_of(noise.from), cell_of(alert.at)};
    std::ranges::copy_if(way.cells, std::back_inserter(way.doors),
                         [&](Cell cell) { return is_door(world.terrain.tile(cell)); });
    return std::make_shared<const NoisePath>(std::move(way));
}

void Journal::keep(JournalEntries& list, const JournalEntry& entry) {
    list.push_back(entry);
    bytes_ += bytes_of(entry);
}

void Journal::add_event(const World& world, const Event& event) {
    const std::optional<Track> track = track_of(event);
    if (!track && event.who.kind != ActorKind::Enemy) return;
    JournalEntry entry = entry_of(world, event);
    if (track) keep(tracks_[static_cast<std::size_t>(*track)], entry);
    if (event.who.kind != ActorKind::Enemy) return;
    Lane& lane = lanes_[entry.who.index];
    if (event.kind == EventKind::EnemyChanged) keep(lane.changes, entry);
    if (event.kind == EventKind::EnemyHurt) keep(lane.hits, entry);
    if (event.kind == EventKind::EnemyAlerted && is_calm(lane.changes.back().to)) {
        entry.way = noise_path_of(world, event);
        keep(lane.alerts, entry);
    }
}

void Journal::note(const World& world) {
    for (const Event& event : world.events) add_event(world, event);
    if (world.now() % kTrailStep == 0) trail_.push_back(trail_point(world));
    // Each lane keeps its present state, however many lanes there are.
    while (bytes_ > room_ + lanes_.size() * sizeof(JournalEntry) && known_from_ < world.now())
        forget_until((known_from_ + world.now() + 1) / 2);
}

void Journal::forget_until(int tick) {
    known_from_ = tick;
    for_each_list([&](JournalEntries& list, bool keeps_last) {
        const std::size_t old = entries_until(list, tick - 1).size();
        list.erase(list.begin(),
                   list.begin() + static_cast<std::ptrdiff_t>(keeps_last && old > 0 ? old - 1 : old));
        list.shrink_to_fit();
    });
    count_bytes();
}

void Journal::cut(int tick) {
    for_each_list([&](JournalEntries& list, bool) { list.resize(entries_until(list, tick).size()); });
    std::erase_if(lanes_, [](const Lane& lane) { return lane.changes.empty(); });
    // Only a journal that has forgotten that tick loses a lane from the middle, and with it the meaning of
    // indexes.
    if (tick < known_from_) {
        for_each_list([](JournalEntries& list, bool) { list.clear(); });
        lanes_.clear();
        known_from_ = tick + 1;
    }
    lanes_by_serial_.clear();
    for (int i = 0; i < count_of(lanes_); ++i) lanes_by_serial_.emplace(lanes_[i].serial, i);
    trail_.resize(tick / kTrailStep + 1);
    count_bytes();
}

int Journal::lane_of(std::uint32_t serial) const {
    const auto found = lanes_by_serial_.find(serial);
    return found == lanes_by_serial_.end() ? -1 : found->second;
}

void Journal::count_bytes() {
    bytes_ = 0;
    for_each_list([&](const JournalEntries& list, bool) {
        for (const JournalEntry& entry : list) bytes_ += bytes_of(entry);
    });
}

std::size_t Journal::memory_bytes() const {
    return bytes_ + lanes_.capacity() * sizeof(Lane) + trail_.capacity() * sizeof(TrailPoint);
}

}  // namespace earshot
