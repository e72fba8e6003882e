#pragma once

#include <cstdint>
#include <cstdio>
#include <expected>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

// Every call that differs between operating systems. The build picks the files that define them: windows.cpp,
// or posix.cpp with linux.cpp or macos.cpp. All narrow text is UTF-8.

namespace earshot::platform {

using Path = std::filesystem::path;
template <class T>
using OrError = std::expected<T, std::error_code>;

// Paths

/// With no `.` in it, and no `..` but at its start. The disk is not looked at.
Path normal_path(const Path& path);
/// `folder / path`, for a path that may be on another drive or share.
Path joined_path(const Path& folder, const Path& path);
/// With `/` between its parts.
std::string with_slashes(const Path& path);
/// Normal too.
Path absolute_path(const Path& path);
/// Absolute, through its links, and spelled as on disk, as far as it exists.
Path real_path(const Path& path);
/// Where a write must land for a symbolic link to stay one.
Path link_target(const Path& path);
/// Whether a file could have this name, so that it is no path and no device.
bool is_file_name(std::string_view name);
/// By the system's own mark. A name that starts with a dot does not count.
bool is_hidden(const Path& path);
/// The root of each drive. None on a system whose folders make one tree.
std::vector<Path> drives();
/// The file that holds nothing, as git names it.
Path null_device();

// Files. On Windows, a call that another program's open file stands in the way of tries again for a moment.

/// An open file or a lock. It ends with this object or with the program, and no child inherits it.
class File {
public:
    static constexpr std::intptr_t kNone = -1;

    explicit File(std::intptr_t handle = kNone) : handle_(handle) {}
    File(File&& other) noexcept : handle_(std::exchange(other.handle_, kNone)) {}
    File& operator=(File&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~File();

    bool is_open() const { return handle_ != kNone; }
    std::intptr_t handle() const { return handle_; }

private:
    std::intptr_t handle_;
};

struct FileStatus {
    enum class Kind : std::uint8_t { Regular, Folder, Device };

    Kind kind = Kind::Regular;
    std::uint64_t id = 0;  ///< A file that takes another's place has a new one.
    std::int64_t size = 0;
    std::int64_t nanoseconds = 0;  ///< Of its last change, since 1970.
};

/// It follows links.
OrError<FileStatus> status_of(const Path& path);
OrError<FileStatus> status_of(const File& file);
/// It does not wait for a pipe's writer.
OrError<File> open_to_read(const Path& path);
/// How many bytes it read: none at the end.
OrError<std::size_t> read(const File& file, std::span<char> into);

/// An error if this user may not change the file.
std::error_code check_writable(const Path& path);
/// Makes a file that is not there yet, and waits until the bytes are on the disk. It takes the owner,
/// permissions and attributes of `like`, if that exists, as far as the file system allows.
std::error_code write_new_file(const Path& path, std::string_view bytes, const Path& like);
/// In one step, whether or not `to` exists.
std::error_code move_file(const Path& from, const Path& to);
std::error_code remove_file(const Path& path);
/// Waits until the moves in it are on the disk.
void sync_folder(const Path& folder);
/// Makes what is missing of the folder for this user alone, and takes others' access to it away.
void make_private(const Path& folder);

/// Makes the file if need be. Not open if another holds it and `waits` is false, or if it cannot be opened.
File lock_file(const Path& path, bool waits);
/// Waits while another holds it. Not open where the file system has no such lock.
File lock_folder(const Path& folder);

// The user and the program

/// Earshot's own folders in the user's usual places, after the home folder.
struct UserFolders {
    Path home;
    Path config;
    Path data;
    Path state;
};
UserFolders user_folders();
/// Empty if the system does not say.
std::string user_name();
Path program_path();
/// Each is "NAME=value".
std::vector<std::string> environment();

/// Each `main` calls it first. After it the standard streams carry bytes as they are, and a write that a
/// limit refuses fails like any other.
void start_program();
/// Whether it leads to a terminal that takes escape codes.
bool is_terminal(std::FILE* stream);
/// Shows the text in a window of the system's, and waits, if there is no standard error to read it on.
void alert_if_no_console(const std::string& title, const std::string& text);
/// Why the last call on a socket failed.
std::error_code socket_error();

struct ProgramOutput {
    int status = 0;
    std::string output;
};
/// Runs a program from the PATH to its end, with no shell. What it says on standard error is dropped.
OrError<ProgramOutput> run(std::vector<std::string> command);

/// From now on Ctrl+C, a closed terminal and the system's request to quit do not end the program.
void catch_stop_requests();
/// Until one of those comes, or `release_stop_requests` is called.
void wait_for_stop_request();
void release_stop_requests();

}  // namespace earshot::platform
