#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <utility>
#include <vector>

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
/// Lists the other files of a replacement, relative to this one. It exists only while all are staged.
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
class FolderTurn {
public:
    explicit FolderTurn(const Path& file) : folder_(file.parent_path(), O_RDONLY | O_DIRECTORY) {
        if (folder_.is_open()) ::flock(folder_.number(), LOCK_EX);
    }

private:
    Descriptor folder_;
};

/// Leaves the reason in errno.
bool write_synced(const Path& path, std::string_view bytes, const struct stat* like) {
    discard(path);
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.is_open()) return false;
    if (like) {
        // Only root may give a file away, and some file systems have no permissions: neither stops a save.
        [[maybe_unused]] const int owned = ::fchown(file.number(), like->st_uid, like->st_gid);
        ::fchmod(file.number(), like->st_mode & 07777U);
    }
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
    bool existed = false;
};

Result<> stage(Replacement& file) {
    struct stat old{};
    file.existed = ::stat(file.target.c_str(), &old) == 0;
    if (file.existed && !S_ISREG(old.st_mode)) {
        return fail(file.content->path.string(), "", "is a folder or a device, not a file",
                    "Nothing was changed.");
    }
    if (file.existed && ::access(file.target.c_str(), W_OK) != 0) return cannot_write(file.content->path);
    if (!write_synced(staged_path(file.target), file.content->bytes, file.existed ? &old : nullptr)) {
        return cannot_write(file.content->path);
    }
    return {};
}

Result<> write_journal(std::span<const Replacement> files) {
    const Path& last = files.back().target;
    std::string list;
    for (const Replacement& file : files.first(files.size() - 1)) {
        std::error_code error;
        list += (fs::relative(file.target.parent_path(), last.parent_path(), error) / file.target.filename());
        list += '\0';
        fs::copy_file(file.target, backup_path(file.target), fs::copy_options::overwrite_existing, error);
        errno = error.value();
        if (file.existed && error) return cannot_write(file.content->path);
        sync_folder_of(file.target);
    }
    const Path journal = journal_path(last);
    if (!write_synced(staged_path(journal), list, nullptr) ||
        std::rename(staged_path(journal).c_str(), journal.c_str()) != 0) {
        return cannot_write(files.back().content->path);
    }
    sync_folder_of(journal);
    return {};
}

Result<> swap_in(std::span<const Replacement> files) {
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (std::rename(staged_path(files[i].target).c_str(), files[i].target.c_str()) == 0) {
            sync_folder_of(files[i].target);
            continue;
        }
        const auto error = cannot_write(files[i].content->path);
        for (const Replacement& done : files.first(i)) {
            if (!done.existed) discard(done.target);
            if (done.existed) std::rename(backup_path(done.target).c_str(), done.target.c_str());
        }
        return error;
    }
    return {};
}

Result<> stage_and_swap(std::span<Replacement> files) {
    for (Replacement& file : files) {
        if (auto staged = stage(file); !staged) return staged;
    }
    if (files.size() > 1) {
        if (auto written = write_journal(files); !written) return written;
    }
    return swap_in(files);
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

    const FolderTurn lock(changed.back().target);
    Result<> result = stage_and_swap(changed);
    discard(journal_path(changed.back().target));
    discard(staged_path(journal_path(changed.back().target)));
    for (const Replacement& file : changed) {
        discard(staged_path(file.target));
        discard(backup_path(file.target));
    }
    return result;
}

Result<> replace_file(const Path& path, std::string bytes) {
    const FileContent file{path, std::move(bytes)};
    return replace_files({&file, 1});
}

Result<> finish_interrupted_replace(const Path& path) {
    const Path last = through_links(path);
    if (::access(journal_path(last).c_str(), F_OK) != 0) return {};
    const FolderTurn lock(last);
    const auto list = read_file(journal_path(last));
    if (!list) return {};  // Its writer was alive, and has finished.

    std::vector<Path> targets;
    for (std::size_t at = 0; at < list->size();) {
        const std::string_view name(list->c_str() + at);
        targets.push_back(last.parent_path() / name);
        at += name.size() + 1;
    }
    targets.push_back(last);
    for (const Path& target : targets) {
        if (std::rename(staged_path(target).c_str(), target.c_str()) != 0 && errno != ENOENT) {
            return fail(target.string(), "",
                        "an interrupted save cannot be completed: " + std::generic_category().message(errno),
                        "Make its folder writable and open it again.");
        }
        sync_folder_of(target);
        discard(backup_path(target));
    }
    discard(journal_path(last));
    return {};
}

}  // namespace earshot
