#include "formats/platform/posix.h"

#include <fcntl.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace earshot::platform {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code() : last_error();
}

int number_of(const File& file) {
    return static_cast<int>(file.handle());
}

File open_file(const Path& path, int flags, mode_t mode = 0666) {
    return File(::open(path.c_str(), flags | O_CLOEXEC, mode));
}

FileStatus status_from(const struct stat& status) {
    using enum FileStatus::Kind;
    const timespec changed = time_of_change(status);
    const FileStatus::Kind other = S_ISDIR(status.st_mode) ? Folder : Device;
    return {S_ISREG(status.st_mode) ? Regular : other, status.st_ino, status.st_size,
            changed.tv_sec * 1'000'000'000 + changed.tv_nsec};
}

/// Only root may give a file away, and some file systems have no owners or permissions. Neither stops a save.
void copy_metadata(const Path& from, const struct stat& status, int to) {
    copy_extended_attributes(from, to);
    [[maybe_unused]] const bool kept_group = ::fchown(to, status.st_uid, status.st_gid) == 0 ||
                                             ::fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
    ::fchmod(to, status.st_mode & 07777U);
}

Path absolute_or(const char* value, const Path& otherwise) {
    return value && Path(value).is_absolute() ? Path(value) : otherwise;
}

/// A signal handler can reach only static storage, and a write is one of the few things that it may do.
std::atomic<int> stop_pipe_in = -1;
std::atomic<int> stop_pipe_out = -1;

void post_stop(int) {
    [[maybe_unused]] const ssize_t written = ::write(stop_pipe_in, "", 1);
}

/// A handler, not a blocked signal: the programs that the editor starts would inherit the block.
void handle_stop_signals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    // Under nohup, a closed terminal is no reason to stop.
    if (std::signal(SIGHUP, handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

}  // namespace

Path normal_path(const Path& path) {
    return path.lexically_normal();
}

Path joined_path(const Path& folder, const Path& path) {
    return folder / path;
}

std::string with_slashes(const Path& path) {
    return path.string();
}

Path absolute_path(const Path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).lexically_normal();
}

Path real_path(const Path& path) {
    std::error_code error;
    const Path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? absolute_path(path) : real;
}

Path link_target(const Path& path) {
    std::error_code error;
    Path target = path;
    for (int hops = 0; hops < 40 && fs::is_symlink(target, error); ++hops)
        target = target.parent_path() / fs::read_symlink(target, error);
    return fs::absolute(target, error);
}

bool is_file_name(std::string_view name) {
    return !name.empty() && name != "." && name != ".." && !name.contains('/') && !name.contains('\0');
}

bool is_hidden(const Path&) {
    return false;
}

std::vector<Path> drives() {
    return {};
}

Path null_device() {
    return "/dev/null";
}

File::~File() {
    if (is_open()) ::close(number_of(*this));
}

OrError<FileStatus> status_of(const Path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return std::unexpected(last_error());
    return status_from(status);
}

OrError<FileStatus> status_of(const File& file) {
    struct stat status{};
    if (::fstat(number_of(file), &status) != 0) return std::unexpected(last_error());
    return status_from(status);
}

OrError<File> open_to_read(const Path& path) {
    File file = open_file(path, O_RDONLY | O_NONBLOCK);
    if (!file.is_open()) return std::unexpected(last_error());
    return file;
}

OrError<std::size_t> read(const File& file, std::span<char> into) {
    for (;;) {
        const ssize_t count = ::read(number_of(file), into.data(), into.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR) return std::unexpected(last_error());
    }
}

std::error_code check_writable(const Path& path) {
    return error_unless(::access(path.c_str(), W_OK) == 0);
}

std::error_code write_new_file(const Path& path, std::string_view bytes, const Path& like) {
    struct stat status{};
    const bool has_model = ::stat(like.c_str(), &status) == 0;
    const File file = open_file(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? 0600 : 0666);
    if (!file.is_open()) return last_error();
    if (has_model) copy_metadata(like, status, number_of(file));
    while (!bytes.empty()) {
        const ssize_t written = ::write(number_of(file), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return error_unless(sync_to_disk(number_of(file)));
}

std::error_code move_file(const Path& from, const Path& to) {
    return error_unless(std::rename(from.c_str(), to.c_str()) == 0);
}

std::error_code remove_file(const Path& path) {
    return error_unless(::unlink(path.c_str()) == 0);
}

void sync_folder(const Path& folder) {
    const File opened = open_file(folder, O_RDONLY | O_DIRECTORY);
    if (opened.is_open()) sync_to_disk(number_of(opened));
}

void make_private(const Path& folder) {
    Path made;
    for (const Path& part : folder) ::mkdir((made /= part).c_str(), S_IRWXU);
    ::chmod(folder.c_str(), S_IRWXU);
}

File lock_file(const Path& path, bool waits) {
    // On NFS, an exclusive lock needs a descriptor that is open for writing.
    File file = open_file(path, O_RDWR | O_CREAT | O_NONBLOCK, 0600);
    const bool locked = file.is_open() && ::flock(number_of(file), waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
    return locked ? std::move(file) : File();
}

File lock_folder(const Path& folder) {
    File opened = open_file(folder, O_RDONLY | O_DIRECTORY);
    return opened.is_open() && ::flock(number_of(opened), LOCK_EX) == 0 ? std::move(opened) : File();
}

UserFolders user_folders() {
    const passwd* account = ::getpwuid(::getuid());
    // Debian's name for the home of an account that has none. Writing there fails, and says so.
    const Path home =
        absolute_or(std::getenv("HOME"), absolute_or(account ? account->pw_dir : nullptr, "/nonexistent"));
    return {home, home / ".config/earshot", home / ".local/share/earshot", home / ".local/state/earshot"};
}

std::string user_name() {
    const char* name = std::getenv("USER");
    return name ? name : "";
}

std::vector<std::string> environment() {
    std::vector<std::string> entries;
    for (char** entry = environment_block(); *entry != nullptr; ++entry) entries.emplace_back(*entry);
    return entries;
}

void start_program() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) == 1;
}

void alert_if_no_console(const std::string&, const std::string&) {}

std::error_code socket_error() {
    return last_error();
}

OrError<ProgramOutput> run(std::vector<std::string> command) {
    std::array<int, 2> ends{};
    if (!make_pipe(ends)) return std::unexpected(last_error());
    const File output(ends[0]);
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int refused = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environment_block());
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (refused != 0) return std::unexpected(std::error_code(refused, std::generic_category()));

    ProgramOutput ran;
    std::array<char, 16384> buffer{};
    while (const std::size_t count = read(output, buffer).value_or(0))
        ran.output.append(buffer.data(), count);
    int status = 0;
    if (::waitpid(child, &status, 0) != child) return std::unexpected(last_error());
    ran.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return ran;
}

void catch_stop_requests() {
    // A new pipe holds no request that came late to the last one.
    std::array<int, 2> ends{};
    if (!make_pipe(ends)) throw std::system_error(last_error());
    const File old_out(stop_pipe_out.exchange(ends[0]));
    const File old_in(stop_pipe_in.exchange(ends[1]));
    handle_stop_signals(post_stop);
}

void wait_for_stop_request() {
    char byte = 0;
    while (::read(stop_pipe_out, &byte, 1) < 0 && errno == EINTR) {
    }
}

void release_stop_requests() {
    handle_stop_signals(SIG_DFL);
    post_stop(0);
}

}  // namespace earshot::platform
