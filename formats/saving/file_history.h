#pragma once

#include <chrono>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

using WallTime = std::chrono::system_clock::time_point;

struct FileVersion {
    WallTime time;  ///< When it was replaced.
    Path file;      ///< A copy. That of a game level lies in a `levels` folder, with its map in `maps`.
};

struct HistoryLimits {
    std::chrono::days max_age{30};
    std::uintmax_t max_bytes = std::uintmax_t{256} << 20U;
};

/// The earlier versions of the files that Earshot has replaced, in the state folder's `history`. Each is a
/// folder named TIME-KEY-SIZE, where KEY stands for the file's path, so one listing tells all about them.
class FileHistory {
public:
    explicit FileHistory(Path state_folder, HistoryLimits limits = {})
        : state_folder_(std::move(state_folder)), limits_(limits) {}

    /// Copies each file as it is now, unless its latest version is that already. Then removes the versions
    /// that are too old and, while there are too many, the oldest of the file that takes the most room.
    Result<> keep(std::span<const Path> files, WallTime now = std::chrono::system_clock::now()) const;
    /// Newest first.
    std::vector<FileVersion> versions_of(const Path& file) const;
    /// Gives the versions of a file that was renamed to its new name.
    void rename(const Path& from, const Path& to) const;

private:
    Path folder() const { return state_folder_ / "history"; }

    Path state_folder_;
    HistoryLimits limits_;
};

/// "2026-03-01 14:05:09", by the local clock.
std::string local_time_text(WallTime time);
/// "2026-03-01T13:05:09Z".
std::string iso_time_text(WallTime time);

}  // namespace earshot
