#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "editor/document/held_copy.h"

// A recovery copy is an ordinary NAME.earshot. Beside it, NAME.origin holds the paths of the level's own file
// and project.

namespace earshot {

/// How long after an edit its copy is begun.
inline constexpr double kRecoveryDelaySeconds = 1.5;

/// Keeps one document's unsaved work on disk.
class RecoveryCopy {
public:
    explicit RecoveryCopy(Path folder) : folder_(std::move(folder)) {}
    /// Takes over a copy that an editor left behind.
    explicit RecoveryCopy(HeldCopy held) : folder_(held.file().parent_path()), held_(std::move(held)) {}

    /// Call it at least once a second. Writes on another thread when a copy is due, and removes the copy once
    /// the document is saved. Fails when a write has failed.
    Result<> update(const Document& document, const Path& origin, const Path& project, double now);
    /// Writes the copy now, and waits for it.
    Result<> flush(const Document& document, const Path& origin, const Path& project);
    /// Removes the files. Merely destroying this object leaves them, as a crash would.
    void discard();

private:
    Path folder_;
    std::optional<HeldCopy> held_;
    std::unique_ptr<BackgroundJob<Result<>>> job_;
    std::uint64_t copied_revision_ = 0;
    std::optional<double> due_;
};

/// Work that an editor left behind. No other editor is offered it while this lasts.
struct LostWork {
    std::unique_ptr<RecoveryCopy> copy;
    Level level;
    Path file;  ///< The level's own; empty if it was never saved.
    Path project;
    bool file_is_newer = false;  ///< The level's own file was written after the copy.
};

/// A recovery copy that cannot be read. It stays on disk until the designer discards it.
struct DamagedCopy {
    HeldCopy copy;
    Error error;
};

std::vector<LostWork> find_lost_work(const Path& folder, std::vector<DamagedCopy>& damaged);

}  // namespace earshot
