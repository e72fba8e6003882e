#pragma once

#include <set>
#include <unordered_map>

#include "editor/play/recording.h"

namespace earshot {

/// How a noise came to an enemy.
struct NoisePath {
    NoiseKind kind = NoiseKind::None;
    int steps = 0;
    std::vector<Cell> cells;  ///< From where it was made.
    std::vector<Cell> doors;  ///< The open ones among them.
};

/// An Event worth keeping. An enemy's index in it is that of its lane.
struct JournalEntry {
    int tick = 0;
    EventKind kind = EventKind::Footstep;
    Cause cause = Cause::None;  ///< A change with no cause is the start, or an edit.
    HitZone zone = HitZone::Body;
    bool present = true;  ///< False for the change by which an edit removes an enemy.
    EnemyState to = EnemyState::Idle;
    float amount = 0;
    Actor who;
    Actor other;
    Vec2 at;
    const std::string* subject = nullptr;  ///< The name of its weapon or pickup.
    std::shared_ptr<const NoisePath> way;  ///< Of an EnemyAlerted.
};

/// In order of time.
using JournalEntries = std::vector<JournalEntry>;

/// The entries up to and including that tick.
std::span<const JournalEntry> entries_until(const JournalEntries& entries, int tick);

/// The timeline's rows of marks.
enum class Track : std::uint8_t { Shots, Alerts, Doors, Pickups, Damage, Deaths };
inline constexpr std::size_t kTrackCount = 6;

/// The life of one enemy, whatever edits did to its place in the level's list.
struct Lane {
    std::uint32_t serial = 0;
    std::string name;
    JournalEntries changes;  ///< Of its state. Never empty.
    JournalEntries alerts;   ///< The noises that it heard while calm.
    JournalEntries hits;
};

/// Where the player was, every kTrailStep ticks.
struct TrailPoint {
    Pose pose;
    double health = 0;
};
inline constexpr int kTrailStep = 6;

inline constexpr std::size_t kJournalBytes = std::size_t{16} << 20U;

/// What happened in a run. When it outgrows its room, it forgets the older half.
class Journal {
public:
    explicit Journal(std::size_t room = kJournalBytes) : room_(room) {}
    Journal(Journal&&) = default;
    Journal& operator=(Journal&&) = default;

    /// Before the first tick, and before the next tick of a World that has been rebuilt or rewound.
    void attach(const World& world, const Level& level, const EntityIdMap& id_map);
    /// After each tick, in order.
    void note(const World& world);
    /// Drops what came after that tick.
    void cut(int tick);

    const JournalEntries& track(Track track) const { return tracks_[static_cast<std::size_t>(track)]; }
    std::span<const Lane> lanes() const { return lanes_; }
    /// -1 for an enemy that never took part.
    int lane_of(std::uint32_t serial) const;
    std::span<const TrailPoint> trail() const { return trail_; }
    /// Entries before this tick may have been forgotten.
    int known_from() const { return known_from_; }
    std::size_t memory_bytes() const;

private:
    JournalEntry entry_of(const World& world, const Event& event);
    std::shared_ptr<const NoisePath> noise_path_of(const World& world, const Event& alert);
    void keep(JournalEntries& list, const JournalEntry& entry);
    void add_event(const World& world, const Event& event);
    void forget_until(int tick);
    void count_bytes();
    template <class Visit>
    void for_each_list(Visit visit);

    std::size_t room_;
    std::size_t bytes_ = 0;
    int known_from_ = 0;
    std::array<JournalEntries, kTrackCount> tracks_;
    std::vector<Lane> lanes_;
    std::unordered_map<std::uint32_t, int> lanes_by_serial_;
    std::vector<int> lanes_by_index_;  ///< For the World in hand; -1 for an enemy of unknown type.
    std::vector<TrailPoint> trail_;
    std::set<std::string> names_;
    NoiseFlood flood_;
    Cell flood_size_;
    std::optional<Heard> flooded_;  ///< The noise that `flood_` holds.
};

}  // namespace earshot
