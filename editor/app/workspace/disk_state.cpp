#include "editor/app/workspace/disk_state.h"

#include <utility>

#include "formats/project/level_file.h"

namespace earshot {

DiskState DiskState::before_reading(const Path& level_file) {
    DiskState state;
    state.level_file_ = level_file;
    state.known_ = state.polled_ = known_level_files(level_file);
    return state;
}

DiskState DiskState::after_writing(std::span<const FileContent> files) {
    DiskState state;
    state.level_file_ = files.back().path;
    state.known_ = state.polled_ =
        KnownFiles(files.last(format_of(state.level_file_) == LevelFormat::Game ? 2 : 1));
    return state;
}

bool DiskState::poll() {
    if (level_file_.empty() || (watch_ && !watch_->changed())) return false;
    watch_.emplace(level_files_on_disk(level_file_));
    const KnownFiles before = std::exchange(polled_, KnownFiles(watch_->files()));
    return polled_ != before;
}

bool DiskState::differs() const {
    return !level_file_.empty() && KnownFiles(level_files_on_disk(level_file_)) != known_;
}

}  // namespace earshot
