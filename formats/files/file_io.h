#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "formats/model/error.h"

namespace earshot {

using Path = std::filesystem::path;

/// The whole of a regular file of at most kMaxFileBytes.
Result<std::string> read_file(const Path& path);

struct FileContent {
    Path path;
    std::string bytes;
};

/// Replaces all of the files or none. Each is written beside its place and synced before any is swapped in.
/// Permissions, the group, extended attributes and symbolic links are kept, a read-only file is refused, and
/// a file that already holds the bytes is left alone. If the program is killed between two swaps,
/// `finish_interrupted_replace` on the last file's path makes the rest.
Result<> replace_files(std::span<const FileContent> files);
Result<> replace_file(const Path& path, std::string bytes);

/// Does nothing unless a `replace_files` that ended with `path` was cut short. If a file that it had yet to
/// replace has been edited since, the edit stays, and the swaps that were made are taken back.
Result<> finish_interrupted_replace(const Path& path);

/// False too for what cannot be looked at.
bool is_present(const Path& path);
bool is_folder(const Path& path);
/// Whether both exist and are one file.
bool is_same_file(const Path& a, const Path& b);
/// With no `.` or `..` in it. Symbolic links stay.
Path absolute_path(const Path& path);
/// Use it in place of `lexically_normal`, which on Windows loses the start of `\\server\share`.
Path normal_path(const Path& path);
/// Absolute and through its symbolic links, so one file has one such path. It need not exist. Empty stays
/// empty.
Path real_path(const Path& path);
/// The way from `folder` to `path` as a file stores it: with `/` on every system. Whole, if there is no way.
std::string stored_path(const Path& path, const Path& folder);
/// Whether a file could have this name on this system, so that it is no path and no device.
bool is_file_name(std::string_view name);

/// Makes a folder and its parents.
Result<> make_folder(const Path& path);
/// The same, for this user alone. If the folder is there already, others lose their access to it.
Result<> make_private_folder(const Path& path);

}  // namespace earshot
