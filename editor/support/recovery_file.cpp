#include "editor/support/recovery_file.h"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "formats/files/folder_entries.h"

namespace earshot {
namespace {

Path lock_of_copy(Path file) {
    return file.replace_extension(".lock");
}

}  // namespace

std::vector<RecoveryFile> RecoveryFile::claim_all(const Path& folder, std::string_view ending) {
    std::vector<RecoveryFile> claimed;
    for (const Path& file : folder_entries(folder)) {
        if (file.extension() != ending) continue;
        RecoveryFile copy(folder);
        copy.file_ = file;
        copy.lock_ = FileLock::try_lock(lock_of_copy(copy.file_));
        // Its owner may have removed it a moment ago.
        if (copy.lock_ && is_present(copy.file_)) claimed.push_back(std::move(copy));
    }
    return claimed;
}

Result<> RecoveryFile::start_writing(const UnsavedWork& work) {
    due_.reset();
    if (!lock_) {
        if (auto made = make_private_folder(folder_); !made) return made;
        std::random_device random;
        const Path file =
            folder_ / fmt::format("{:.40}-{:08x}{:08x}{}", work.name, random(), random(), work.ending);
        lock_ = FileLock::try_lock(lock_of_copy(file));
        if (!lock_) return fail(folder_.string(), "", "cannot be written");
        file_ = file;
    }
    copied_revision_ = work.revision;
    job_ = std::make_unique<BackgroundJob<Result<>>>(
        [write = work.snapshot(), file = file_](const std::stop_token&) { return write(file); });
    return {};
}

Result<> RecoveryFile::update(const std::optional<UnsavedWork>& work, double now) {
    if (job_ && job_->done()) {
        if (auto written = std::exchange(job_, nullptr)->get(); !written) {
            copied_revision_ = 0;
            return written;
        }
    }
    if (!work) discard();
    if (!work || work->revision == copied_revision_) return {};
    if (!due_) due_ = now + kRecoveryDelaySeconds;
    return now < *due_ || job_ ? Result<>() : start_writing(*work);
}

Result<> RecoveryFile::flush(const std::optional<UnsavedWork>& work) {
    job_.reset();
    if (!work) {
        discard();
        return {};
    }
    const Result<> started = start_writing(*work);
    return started ? std::exchange(job_, nullptr)->get() : started;
}

void RecoveryFile::discard() {
    job_.reset();
    due_.reset();
    copied_revision_ = 0;
    if (!lock_) return;
    std::error_code ignored;
    for (const Path& file : {file_, origin_of_copy(file_), lock_of_copy(file_)})
        std::filesystem::remove(file, ignored);
    lock_.reset();
    file_.clear();
}

Path origin_of_copy(Path file) {
    return file.replace_extension(".origin");
}

}  // namespace earshot
