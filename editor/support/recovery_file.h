#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/support/background_job.h"
#include "formats/files/file_lock.h"

namespace earshot {

/// How long after an edit its copy is begun.
inline constexpr double kRecoveryDelaySeconds = 1.5;

struct UnsavedWork {
    using Writer = std::function<Result<>(const Path& file)>;

    std::uint64_t revision = 0;  ///< Above 0, and different for each state of the work.
    std::string name;            ///< The copy's name starts with it.
    std::string_view ending;
    /// Copies the work, for another thread to write.
    std::function<Writer()> snapshot;
};

/// Keeps one piece of unsaved work on disk. Its editor holds NAME.lock, so a copy whose lock can be taken has
/// lost its editor. Destroying this leaves the files, as a crash would.
class RecoveryFile {
public:
    explicit RecoveryFile(Path folder) : folder_(std::move(folder)) {}
    /// Takes over the copies with that ending which editors have left behind.
    static std::vector<RecoveryFile> claim_all(const Path& folder, std::string_view ending);

    /// Empty until there is a copy.
    const Path& file() const { return file_; }

    /// Call it at least once a second, with nothing while all is saved. Fails when a write has failed.
    Result<> update(const std::optional<UnsavedWork>& work, double now);
    /// Writes the copy now, and waits for it.
    Result<> flush(const std::optional<UnsavedWork>& work);
    void discard();

private:
    Result<> start_writing(const UnsavedWork& work);

    Path folder_;
    Path file_;
    std::optional<FileLock> lock_;
    std::unique_ptr<BackgroundJob<Result<>>> job_;
    std::uint64_t copied_revision_ = 0;
    std::optional<double> due_;
};

/// A recovery copy that cannot be read. It stays on disk until the designer deletes it.
struct DamagedCopy {
    RecoveryFile copy;
    Error error;
};

/// A file beside a copy, for what the copy's own format has no place for.
Path origin_of_copy(Path file);

}  // namespace earshot
