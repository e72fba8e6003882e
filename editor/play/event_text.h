#pragma once

#include "editor/play/journal.h"

// How the timeline and the Why panel put a run into words.

namespace earshot {

/// "on guard", "hunting".
std::string_view activity_of(EnemyState state);
/// "the player", "soldier 3". An enemy's index is that of its lane.
std::string name_in(const Journal& journal, Actor actor);
/// What an enemy did or met for its state to change, with no subject: "saw the player, 5.2 cells away".
std::string reason_for(const Journal& journal, const JournalEntry& change);
/// "was hit in the head by the player's pistol, for 40".
std::string describe_hit(const JournalEntry& hit);
/// "heard soldier 3's shot, 7 steps away through the door at 6,3".
std::string describe_noise(const Journal& journal, const JournalEntry& alert);
/// The noise on which a change with Cause::Heard followed; null if it has been forgotten.
const JournalEntry* alert_behind(const Journal& journal, const JournalEntry& change);
/// Any entry as a sentence with no full stop.
std::string describe_entry(const Journal& journal, const JournalEntry& entry);

}  // namespace earshot
