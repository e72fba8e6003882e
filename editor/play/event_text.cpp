#include "editor/play/event_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "editor/analysis/queries/scene.h"
#include "editor/analysis/solver/naming.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

std::string subject_of(const JournalEntry& entry) {
    return entry.subject ? in_words(*entry.subject) : "weapon";
}

std::string through_doors(const std::vector<Cell>& doors) {
    if (doors.empty()) return {};
    std::string text = doors.size() == 1 ? " through the door at " : " through the doors at ";
    for (const Cell& door : doors) text += (&door == doors.data() ? "" : " and ") + cell_text(door);
    return text;
}

std::string action_text_of(const Journal& journal, const JournalEntry& entry) {
    const std::string other = name_in(journal, entry.other);
    switch (entry.kind) {
    case EventKind::Fired: return "fired the " + subject_of(entry);
    case EventKind::EnemyFired: return "attacked " + other;
    case EventKind::EnemyChanged: return reason_for(journal, entry);
    case EventKind::EnemyAlerted: return describe_noise(journal, entry);
    case EventKind::EnemyHurt: return describe_hit(entry);
    case EventKind::EnemyKilled: return "was killed with the " + subject_of(entry);
    case EventKind::PlayerHurt: return fmt::format("took {:.0f} damage from {}", entry.amount, other);
    case EventKind::PlayerDied: return "was killed by " + other;
    case EventKind::PickedUp: return "took the " + subject_of(entry);
    case EventKind::IntelRead: return "read a page of intel";
    case EventKind::DoorLocked: return "tried a door without its key";
    case EventKind::ExitRefused: return "tried the exit with objectives unmet";
    default: return "finished the level";
    }
}

}  // namespace

std::string_view activity_of(EnemyState state) {
    constexpr auto kWords = std::to_array<std::string_view>(
        {"on guard", "patrolling", "hunting", "attacking", "in pain", "dead", "retreating"});
    return kWords[static_cast<std::size_t>(state)];
}

std::string name_in(const Journal& journal, Actor actor) {
    if (actor.kind == ActorKind::Enemy) return journal.lanes()[actor.index].name;
    return actor.kind == ActorKind::Player ? "the player" : "somebody";
}

std::string describe_hit(const JournalEntry& hit) {
    constexpr auto kZones = std::to_array<std::string_view>({"", " in the head", " in the legs"});
    return fmt::format("was hit{} by the player's {}, for {:.0f}", kZones[static_cast<std::size_t>(hit.zone)],
                       subject_of(hit), hit.amount);
}

std::string describe_noise(const Journal& journal, const JournalEntry& alert) {
    const NoisePath& way = *alert.way;
    const std::string_view noise = way.kind == NoiseKind::Cry     ? "cry"
                                   : way.kind == NoiseKind::Burst ? "blast"
                                                                  : "shot";
    if (alert.other == alert.who) return fmt::format("was alerted by its own {}", noise);
    return fmt::format("heard {}'s {}, {} away{}", name_in(journal, alert.other), noise,
                       counted(way.steps, "step"), through_doors(way.doors));
}

const JournalEntry* alert_behind(const Journal& journal, const JournalEntry& change) {
    const std::span alerts = entries_until(journal.lanes()[change.who.index].alerts, change.tick);
    return change.cause != Cause::Heard || alerts.empty() ? nullptr : &alerts.back();
}

std::string reason_for(const Journal& journal, const JournalEntry& change) {
    if (const JournalEntry* alert = alert_behind(journal, change)) return describe_noise(journal, *alert);
    switch (change.cause) {
    case Cause::None:
        return !change.present    ? "was removed by an edit"
               : change.tick == 0 ? "has been in this state since the start"
                                  : "was put in this state by an edit";
    case Cause::Saw: return fmt::format("saw the player, {:.1f} cells away", change.amount);
    case Cause::Hit: return "was hit by the player's " + subject_of(change);
    case Cause::Killed: return "was killed by the player's " + subject_of(change);
    case Cause::TookTurn: return fmt::format("took its turn to attack, from {:.1f} cells", change.amount);
    case Cause::Recovered: return "recovered from a hit";
    case Cause::BadlyHurt: return "was badly hurt, and found cover";
    case Cause::LostPlayer:
        return fmt::format("lost the player, unseen and {:.1f} cells away", change.amount);
    case Cause::NoWay:
        return change.to == EnemyState::Walk ? "found no path to cover" : "found no path to the player";
    default: return std::string(name_of(change.cause));
    }
}

std::string describe_entry(const Journal& journal, const JournalEntry& entry) {
    const std::string cell = cell_text(cell_of(entry.at));
    if (entry.kind == EventKind::DoorOpening)
        return as_title(fmt::format("{} opened the door at {}", name_in(journal, entry.other), cell));
    if (entry.kind == EventKind::SecretPushed) return "The player pushed the secret at " + cell;
    if (entry.kind == EventKind::LevelFinished) return "The level was finished";
    return as_title(fmt::format("{} {}", name_in(journal, entry.who), action_text_of(journal, entry)));
}

}  // namespace earshot
