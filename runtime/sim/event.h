#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/sim/state.h"

namespace earshot {

/// What the fields of an Event mean for each kind. `who` is at `at`, unless told otherwise.
enum class EventKind : std::uint8_t {
    Footstep,  ///< A player's.
    Fired,     ///< A player; `subject` is the weapon, here and for the next four.
    Clicked,   ///< The gun was empty.
    ReloadBegan,
    Reloaded,
    WeaponRaised,  ///< It begins to come up.
    Burst,         ///< The projectile of `who`'s weapon `subject` burst at `at`.
    Noise,         ///< `noise` spread from `at`.
    EnemyAlerted,  ///< An enemy that was not alerted heard `noise`.
    EnemyChanged,  ///< An enemy went `from` one state `to` another, for a `cause`.
    EnemyFired,    ///< At `other`.
    EnemyHurt,     ///< By `other`, with weapon `subject`, for `amount`, in `zone`.
    EnemyKilled,   ///< By `other`, with weapon `subject`: the fatal hit.
    PlayerHurt,    ///< By `other`, for `amount`; by a player, with weapon `subject`, in `zone`.
    PlayerDied,    ///< As the PlayerHurt before it.
    Dropped,       ///< An enemy left the pickup `other`, of type `subject`, at `at`.
    PickedUp,      ///< A player took the pickup `other`, of type `subject`.
    DoorOpening,   ///< A door, for `other`.
    DoorClosing,
    DoorLocked,      ///< A player lacks the key to the door `other`.
    SecretPushed,    ///< By `other`.
    IntelRead,       ///< A player read `other`.
    ObjectiveMet,    ///< `subject` is its index in the level.
    ExitRefused,     ///< A player used it with objectives unmet.
    LevelFinished,   ///< By a player at the exit, or by nobody when the last enemy fell.
    PlayerSpawned,   ///< In a match, at spawn point `subject`; -1 is the player start.
    PickupReturned,  ///< In a match, a pickup of type `subject`.
};

/// Why an enemy changed state.
enum class Cause : std::uint8_t {
    None,
    Saw,       ///< The player `other`, at distance `amount`.
    Heard,     ///< `noise`.
    Hit,       ///< By `other`, with weapon `subject`.
    TookTurn,  ///< To attack `other`.
    AttackEnded,
    Recovered,  ///< From Pain.
    Killed,     ///< By `other`, with weapon `subject`.
    BadlyHurt,  ///< And it knows of cover.
    Rested,
    FoundInCover,  ///< By `other`.
    Cornered,      ///< By `other`, on the way to cover.
    LostPlayer,    ///< Out of sight, out of range, and no longer alerted.
    NoWay,         ///< To the player, or to cover.
};

enum class HitZone : std::uint8_t { Body, Head, Legs };

struct Event {
    EventKind kind = EventKind::Footstep;
    Actor who;
    Vec2 at;
    Actor other;
    int subject = 0;
    double amount = 0;
    /// The name of a sound to play, or empty. It is `who`'s: centred for that player, placed at `at` for
    /// anyone else, and a Burst's always placed. The text lives as long as the World.
    std::string_view sound;
    HitZone zone = HitZone::Body;
    EnemyState from = EnemyState::Idle;
    EnemyState to = EnemyState::Idle;
    Cause cause = Cause::None;
    Heard noise;
    int tick = 0;
};

/// Whether the event's sound belongs to the voice of `who`'s weapon `subject`, and so cuts off its last.
/// Sounds of an enemy or a door belong to that actor's voice, and the rest to none.
constexpr bool is_weapon_event(EventKind kind) {
    return kind >= EventKind::Fired && kind <= EventKind::WeaponRaised;
}

/// "idle", "walk".
std::string_view name_of(EnemyState state);
/// "heard a noise".
std::string_view name_of(Cause cause);

}  // namespace earshot
