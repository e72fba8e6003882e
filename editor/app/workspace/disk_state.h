#pragma once

#include "formats/files/file_watch.h"
#include "formats/saving/known_files.h"

namespace earshot {

/// A tab's files: what they held when the editor last read or wrote them, and whether they still do.
class DiskState {
public:
    DiskState() = default;
    /// For a level that is about to be read, so that a write in between is seen at the next poll.
    static DiskState before_reading(const Path& level_file);
    /// For a level that has just been written as these files, of which its own is the last.
    static DiskState after_writing(std::span<const FileContent> files);

    const KnownFiles& known() const { return known_; }
    /// For a level that was not made from what the files hold.
    void forget() { known_.forget_contents(); }

    /// Whether they hold something other than at the last poll. A file that was only touched does not.
    bool poll();
    /// Whether they hold something other than what is known, at this moment.
    bool differs() const;

private:
    Path level_file_;
    std::optional<FileWatch> watch_;  ///< Empty until the first poll.
    KnownFiles known_;
    KnownFiles polled_;
};

}  // namespace earshot
