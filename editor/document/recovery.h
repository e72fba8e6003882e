#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/document/background_job.h"
#include "editor/document/document.h"
#include "formats/files/file_lock.h"

// A recovery copy is an ordinary NAME.earshot. Beside it, NAME.origin holds the paths of the level's own file
// and project, and its owner keeps NAME.lock locked: a copy whose lock can be taken has lost its editor.

namespace earshot {

/// How long after an edit its copy is begun.
inline constexpr double kRecoveryDelaySeconds = 1.5;

/// Keeps one document's unsaved work on disk.
class RecoveryCopy {
public:
    explicit RecoveryCopy(Path folder) : folder_(std::move(folder)) {}
    /// Takes over a copy that an editor left behind. Null if its owner is alive.
    static std::unique_ptr<RecoveryCopy> claim(const Path& copy);

    /// Call it at least once a second. Writes on another thread when a copy is due, and removes the copy once
    /// the document is saved. Fails when a write has failed.
    Result<> update(const Document& document, const Path& origin, const Path& project, double now);
    /// Removes the files. Merely destroying this object leaves them, as a crash would.
    void discard();

private:
    Result<> take_name(const std::string& stem);

    Path folder_;
    Path file_;
    std::optional<FileLock> lock_;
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

/// Skips files that are no levels, and leaves them alone.
std::vector<LostWork> find_lost_work(const Path& folder);

}  // namespace earshot
