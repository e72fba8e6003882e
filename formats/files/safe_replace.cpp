#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>
#include <vector>

#include "formats/files/content_hash.h"
#include "formats/files/descriptor.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannot_write(const Path& path) {
    return fail(path.string(), "", "cannot be written: " + std::generic_category().message(errno),
                "Nothing was changed.");
}

/// Where a write must land for a symbolic link to stay one, even if it dangles.
Path through_links(Path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return fs::absolute(path, error);
}

Path hidden_beside(const Path& path, std::string_view ending) {
    return path.parent_path() / fmt::format(".{}.earshot-{}", path.filename().string(), ending);
}
Path staged_path(const Path& target) {
    return hidden_beside(target, "new");
}
Path backup_path(const Path& target) {
    return hidden_beside(target, "old");
}
/// Lists the other files of a replacement, relative to this one, then an empty name, then the hash of each
/// one's new content. Every item ends with a NUL. It exists only while all are staged and backed up.
Path journal_path(const Path& last_target) {
    return hidden_beside(last_target, "swap");
}

void discard(const Path& path) {
    ::unlink(path.c_str());
}

void sync_folder_of(const Path& path) {
    const Descriptor folder(path.parent_path(), O_RDONLY | O_DIRECTORY);
    if (folder.is_open()) ::fsync(folder.number());
}

/// Keeps two Earshot programs from staging the same file at once.
class DirectoryLock {
public:
    explicit DirectoryLock(const Path& file) : folder_(file.parent_path(), O_RDONLY | O_DIRECTORY) {
        if (folder_.is_open()) ::flock(folder_.number(), LOCK_EX);
    }

private:
    Descriptor folder_;
};

std::vector<std::string> split_at_nuls(std::string_view list) {
    std::vector<std::string> items;
    for (std::size_t end = 0; (end = list.find('\0')) != std::string_view::npos; list.remove_prefix(end + 1))
        items.emplace_back(list.substr(0, end));
    return items;
}

/// Access control lists are among them.
void copy_extended_attributes(const Path& from, int to) {
    constexpr std::size_t kMaxAttributeBytes = 65536;  // Linux's limit, for the list and for a value.
    std::string buffer(kMaxAttributeBytes, '\0');
    const ssize_t listed = ::listxattr(from.c_str(), buffer.data(), buffer.size());
    if (listed <= 0) return;
    for (const std::string& name : split_at_nuls({buffer.data(), static_cast<std::size_t>(listed)})) {
        const ssize_t size = ::getxattr(from.c_str(), name.c_str(), buffer.data(), buffer.size());
        if (size >= 0) ::fsetxattr(to, name.c_str(), buffer.data(), static_cast<std::size_t>(size), 0);
    }
}

/// Only root may give a file away, and some file systems have no owners or permissions. Neither stops a save.
void copy_metadata(const Path& from, const struct stat& status, int to) {
    copy_extended_attributes(from, to);
    [[maybe_unused]] const bool kept_group = ::fchown(to, status.st_uid, status.st_gid) == 0 ||
                                             ::fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
    ::fchmod(to, status.st_mode & 07777U);
}

/// The new file takes the owner, permissions and attributes of `like`, if that exists. Leaves the reason for
/// a failure in errno.
bool write_synced(const Path& path, std::string_view bytes, const Path& like = {}) {
    discard(path);
    struct stat status{};
    const bool has_model = ::stat(like.c_str(), &status) == 0;
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? 0600 : 0666);
    if (!file.is_open()) return false;
    if (has_model) copy_metadata(like, status, file.number());
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return ::fsync(file.number()) == 0;
}

struct Replacement {
    const FileContent* content;
    Path target;
};

Result<> stage(const Replacement& file) {
    struct stat old{};
    const bool exists = ::stat(file.target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fail(file.content->path.string(), "", "is a folder or a device, not a file",
                    "Nothing was changed.");
    }
    if (exists && ::access(file.target.c_str(), W_OK) != 0) return cannot_write(file.content->path);
    if (!write_synced(staged_path(file.target), file.content->bytes, file.target))
        return cannot_write(file.content->path);
    return {};
}

Result<> back_up(const Replacement& file) {
    discard(backup_path(file.target));
    if (!is_present(file.target)) return {};
    const auto old = read_file(file.content->path);
    if (!old) return fail(old);
    if (!write_synced(backup_path(file.target), *old, file.target)) return cannot_write(file.content->path);
    return {};
}

Result<> write_journal(std::span<const Replacement> files) {
    const Path& last = files.back().target;
    std::string names;
    std::string hashes;
    for (const Replacement& file : files) {
        if (auto copied = back_up(file); !copied) return copied;
        sync_folder_of(file.target);
        if (&file == &files.back()) break;
        std::error_code error;
        names += fs::relative(file.target.parent_path(), last.parent_path(), error) / file.target.filename();
        names += '\0';
        hashes += std::to_string(hash_content(file.content->bytes)) + '\0';
    }
    const Path journal = journal_path(last);
    if (!write_synced(staged_path(journal), names + '\0' + hashes) ||
        std::rename(staged_path(journal).c_str(), journal.c_str()) != 0) {
        return cannot_write(files.back().content->path);
    }
    sync_folder_of(journal);
    return {};
}

/// For a file that has been swapped in. One with no backup was not there before.
void roll_back(const Path& target) {
    if (std::rename(backup_path(target).c_str(), target.c_str()) != 0 && errno == ENOENT) discard(target);
}

Result<> swap_in(std::span<const Replacement> files) {
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::rename(staged_path(files[i].target).c_str(), files[i].target.c_str()) == 0) {
            sync_folder_of(files[i].target);
            continue;
        }
        const auto error = cannot_write(files[i].content->path);
        for (const Replacement& done : files.first(i)) roll_back(done.target);
        return error;
    }
    return {};
}

Result<> stage_and_swap(std::span<const Replacement> files) {
    for (const Replacement& file : files) {
        if (auto staged = stage(file); !staged) return staged;
    }
    if (files.size() > 1) {
        if (auto written = write_journal(files); !written) return written;
    }
    return swap_in(files);
}

/// The journal goes first, as without it the rest means nothing.
void clean_up(std::span<const Path> targets) {
    discard(journal_path(targets.back()));
    discard(staged_path(journal_path(targets.back())));
    for (const Path& target : targets) {
        discard(staged_path(target));
        discard(backup_path(target));
    }
}

/// Whether it has yet to be swapped in, and someone has changed, made or removed it since its backup.
bool was_edited_since(const Path& target) {
    if (!is_present(staged_path(target))) return false;
    const auto now = read_file(target);
    const auto before = read_file(backup_path(target));
    return now.has_value() != before.has_value() || (now && *now != *before);
}

Result<> finish_swaps(std::span<const Path> targets) {
    for (const Path& target : targets) {
        if (std::rename(staged_path(target).c_str(), target.c_str()) != 0 && errno != ENOENT) {
            return fail(target.string(), "",
                        "an interrupted save cannot be completed: " + std::generic_category().message(errno),
                        "Make its folder writable and open it again.");
        }
        sync_folder_of(target);
    }
    return {};
}

/// Takes back each swap whose file still holds what was swapped in.
void undo_swaps(std::span<const Path> targets, std::span<const std::string> new_hashes) {
    for (std::size_t i = 0; i < std::min(targets.size(), new_hashes.size()); ++i) {
        const auto now = read_file(targets[i]);
        if (now && !is_present(staged_path(targets[i])) &&
            std::to_string(hash_content(*now)) == new_hashes[i])
            roll_back(targets[i]);
    }
}

}  // namespace

Result<> replace_files(std::span<const FileContent> files) {
    if (files.empty()) return {};
    if (auto finished = finish_interrupted_replace(files.back().path); !finished) return finished;

    std::vector<Replacement> changed;
    for (const FileContent& file : files) {
        if (file.bytes.size() > kMaxFileBytes) {
            return fail(file.path.string(), "",
                        fmt::format("would be larger than the limit of {} MB", kMaxFileBytes >> 20U),
                        "Nothing was changed.");
        }
        if (read_file(file.path) != file.bytes) changed.push_back({&file, through_links(file.path)});
    }
    if (changed.empty()) return {};
    // The journal is looked for beside the last file, so that one takes part whenever there is a journal.
    if (changed.size() > 1 && changed.back().content != &files.back()) {
        changed.push_back({&files.back(), through_links(files.back().path)});
    }

    const DirectoryLock lock(changed.back().target);
    Result<> result = stage_and_swap(changed);
    std::vector<Path> targets(changed.size());
    std::ranges::transform(changed, targets.begin(), &Replacement::target);
    clean_up(targets);
    return result;
}

Result<> replace_file(const Path& path, std::string bytes) {
    const FileContent file{path, std::move(bytes)};
    return replace_files({&file, 1});
}

Result<> finish_interrupted_replace(const Path& path) {
    const Path last = through_links(path);
    if (::access(journal_path(last).c_str(), F_OK) != 0) return {};
    const DirectoryLock lock(last);
    const auto journal = read_file(journal_path(last));
    if (!journal) return {};  // Its writer was alive, and has finished.

    const std::vector<std::string> items = split_at_nuls(*journal);
    auto item = items.begin();
    std::vector<Path> targets;
    for (; item != items.end() && !item->empty(); ++item) targets.push_back(last.parent_path() / *item);
    targets.push_back(last);
    if (std::ranges::any_of(targets, was_edited_since)) {
        if (item != items.end()) undo_swaps(targets, {item + 1, items.end()});
    } else if (auto finished = finish_swaps(targets); !finished) {
        return finished;
    }
    clean_up(targets);
    return {};
}

}  // namespace earshot
