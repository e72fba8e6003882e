#pragma once

#include "editor/document/transaction.h"

namespace earshot {

/// Not if the level has that check already, or has kMaxPinnedChecks.
bool can_pin_check(const Level& level, const PinnedCheck& check);
/// One undo step, as is `unpin_check`. False, with nothing changed, if it cannot be pinned.
bool pin_check(Document& document, const PinnedCheck& check);
void unpin_check(Document& document, std::size_t index);
/// For a pinned check about time.
void set_pinned_seconds(Transaction& edit, std::size_t index, double seconds);

}  // namespace earshot
