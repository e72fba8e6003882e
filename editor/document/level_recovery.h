#pragma once

#include <vector>

#include "editor/document/document.h"
#include "editor/support/recovery_file.h"
#include "formats/saving/known_files.h"

// A level's recovery copy is an ordinary NAME.earshot. Beside it, NAME.origin holds the paths of the level's
// own file and project, and a fingerprint of the files that the work began from, with a NUL between them.

namespace earshot {

/// Nothing if the document is saved. The result must not outlive it. The work was done on what `known` holds.
std::optional<UnsavedWork> unsaved_level(const Document& document, const Path& file, const Path& project,
                                         const KnownFiles& known);

/// Work that an editor left behind. No other editor is offered it while this lasts.
struct RecoverableLevel {
    RecoveryFile copy;
    Level level;
    Path file;  ///< The level's own; empty if it was never saved.
    Path project;
    bool file_has_changed = false;  ///< The level's own files are not those that the work began from.
};

std::vector<RecoverableLevel> find_recoverable_levels(const Path& folder, std::vector<DamagedCopy>& damaged);

}  // namespace earshot
