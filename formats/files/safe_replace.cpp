#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/files/content_hash.h"
#include "formats/files/file_io.h"
#include "formats/model/limits.h"
#include "formats/platform/platform.h"

namespace earshot {
namespace {

using platform::link_target;
using platform::move_file;

std::unexpected<Error> cannot_write(const Path& path, const std::error_code& error) {
    return fail(path.string(), "", "cannot be written: " + error.message(), "Nothing was changed.");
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

/// Mostly there is no such file.
void discard(const Path& path) {
    [[maybe_unused]] const std::error_code error = platform::remove_file(path);
}

void sync_folder_of(const Path& path) {
    platform::sync_folder(path.parent_path());
}

/// Keeps two Earshot programs from staging the same file at once.
platform::File lock_folder_of(const Path& file) {
    return platform::lock_folder(file.parent_path());
}

std::vector<std::string> split_at_nuls(std::string_view list) {
    std::vector<std::string> items;
    for (std::size_t end = 0; (end = list.find('\0')) != std::string_view::npos; list.remove_prefix(end + 1))
        items.emplace_back(list.substr(0, end));
    return items;
}

/// The new file takes the owner, permissions and attributes of `like`, if that exists.
std::error_code write_synced(const Path& path, std::string_view bytes, const Path& like = {}) {
    discard(path);
    return platform::write_new_file(path, bytes, like);
}

struct Replacement {
    const FileContent* content;
    Path target;
};

Result<> stage(const Replacement& file) {
    const auto old = platform::status_of(file.target);
    if (old && old->kind != platform::FileStatus::Kind::Regular) {
        return fail(file.content->path.string(), "", "is a folder or a device, not a file",
                    "Nothing was changed.");
    }
    // Windows would take `a:b` for a hidden part of the file `a`.
    if (!is_file_name(file.target.filename().string()))
        return fail(file.content->path.string(), "", "cannot be the name of a file", "Nothing was changed.");
    std::error_code error = old ? platform::check_writable(file.target) : std::error_code();
    if (!error) error = write_synced(staged_path(file.target), file.content->bytes, file.target);
    return error ? cannot_write(file.content->path, error) : Result<>();
}

Result<> back_up(const Replacement& file) {
    discard(backup_path(file.target));
    if (!is_present(file.target)) return {};
    const auto old = read_file(file.content->path);
    if (!old) return fail(old);
    const std::error_code error = write_synced(backup_path(file.target), *old, file.target);
    return error ? cannot_write(file.content->path, error) : Result<>();
}

Result<> write_journal(std::span<const Replacement> files) {
    const Path& last = files.back().target;
    std::string names;
    std::string hashes;
    for (const Replacement& file : files) {
        if (auto copied = back_up(file); !copied) return copied;
        sync_folder_of(file.target);
        if (&file == &files.back()) break;
        names += stored_path(file.target, last.parent_path()) + '\0';
        hashes += std::to_string(hash_content(file.content->bytes)) + '\0';
    }
    const Path journal = journal_path(last);
    std::error_code error = write_synced(staged_path(journal), names + '\0' + hashes);
    if (!error) error = move_file(staged_path(journal), journal);
    if (error) return cannot_write(files.back().content->path, error);
    sync_folder_of(journal);
    return {};
}

/// For a file that has been swapped in. One with no backup was not there before.
void roll_back(const Path& target) {
    if (move_file(backup_path(target), target) == std::errc::no_such_file_or_directory) discard(target);
}

Result<> swap_in(std::span<const Replacement> files) {
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (const std::error_code error = move_file(staged_path(files[i].target), files[i].target)) {
            for (const Replacement& done : files.first(i)) roll_back(done.target);
            return cannot_write(files[i].content->path, error);
        }
        sync_folder_of(files[i].target);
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
        const std::error_code error = move_file(staged_path(target), target);
        if (error && error != std::errc::no_such_file_or_directory) {
            return fail(target.string(), "", "an interrupted save cannot be completed: " + error.message(),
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
        if (read_file(file.path) != file.bytes) changed.push_back({&file, link_target(file.path)});
    }
    if (changed.empty()) return {};
    // The journal is looked for beside the last file, so that one takes part whenever there is a journal.
    if (changed.size() > 1 && changed.back().content != &files.back()) {
        changed.push_back({&files.back(), link_target(files.back().path)});
    }

    const platform::File lock = lock_folder_of(changed.back().target);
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
    const Path last = link_target(path);
    if (!is_present(journal_path(last))) return {};
    const platform::File lock = lock_folder_of(last);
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
