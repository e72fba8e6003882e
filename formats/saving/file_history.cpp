#include "formats/saving/file_history.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>

#include "formats/files/content_hash.h"
#include "formats/files/folder_entries.h"
#include "formats/files/remove_folder.h"
#include "formats/project/level_file.h"

namespace earshot {
namespace {

/// A version counts for at least this much, which bounds their number too.
constexpr std::uintmax_t kMinVersionBytes = 32 << 10U;

struct StoredVersion {
    std::uint64_t nanoseconds = 0;
    ContentHash key = 0;
    std::uint64_t size = 0;

    std::string name() const { return fmt::format("{}-{}-{}", nanoseconds, key, size); }
    WallTime time() const {
        return WallTime(std::chrono::ceil<WallTime::duration>(std::chrono::nanoseconds(nanoseconds)));
    }
    std::uintmax_t cost() const { return std::max<std::uintmax_t>(size, kMinVersionBytes); }
};

/// Each file's, oldest first.
using VersionsByKey = std::map<ContentHash, std::deque<StoredVersion>>;

ContentHash key_of_file(const Path& file) {
    return hash_content(real_path(file).string());
}

VersionsByKey list_versions(const Path& folder) {
    VersionsByKey versions;
    for (const Path& entry : folder_entries(folder)) {
        const std::string name = entry.filename().string();
        StoredVersion version;
        const char* next = name.data();
        const char* end = next + name.size();
        for (std::uint64_t* number : {&version.nanoseconds, &version.key, &version.size})
            next = std::min(std::from_chars(next, end, *number).ptr, end - 1) + 1;
        if (version.name() == name) versions[version.key].push_back(version);
    }
    for (auto& [key, list] : versions) std::ranges::sort(list, {}, &StoredVersion::nanoseconds);
    return versions;
}

/// Empty if its writer was stopped before it had written the file.
Path copy_in(const Path& version_folder) {
    const Path levels = version_folder / "levels";
    for (const Path& entry : folder_entries(is_folder(levels) ? levels : version_folder)) {
        const std::string name = entry.filename().string();
        if (!is_folder(entry) && !name.ends_with(".earshot-new")) return entry;
    }
    return {};
}

/// With paths inside a version's folder. The file itself comes last.
Result<std::vector<FileContent>> read_version(const Path& file) {
    auto bytes = read_file(file);
    if (!bytes) return fail(bytes);
    const std::string map = format_of(file) == LevelFormat::Game ? map_named_by(file) : "";
    auto map_bytes = read_file(map_path(file, map));
    std::vector<FileContent> parts;
    if (is_safe_map_name(map) && map_bytes) parts.push_back({Path("maps") / map, std::move(*map_bytes)});
    parts.push_back({Path(parts.empty() ? "" : "levels") / file.filename(), std::move(*bytes)});
    return parts;
}

Result<> write_version(const Path& folder, std::span<FileContent> parts) {
    for (FileContent& part : parts) {
        if (auto made = make_private_folder((folder / part.path).parent_path()); !made) return made;
        if (auto written = replace_file(folder / part.path, std::move(part.bytes)); !written) return written;
    }
    return {};
}

/// Those made at `now` stay, whatever their size.
void prune(const Path& folder, VersionsByKey& versions, HistoryLimits limits, WallTime now) {
    const auto remove_oldest = [&](std::deque<StoredVersion>& list) {
        remove_folder(folder / list.front().name());
        list.pop_front();
    };
    std::multimap<std::uintmax_t, std::deque<StoredVersion>*> by_cost;
    std::uintmax_t total = 0;
    for (auto& [key, list] : versions) {
        while (!list.empty() && list.front().time() < now - limits.max_age) remove_oldest(list);
        std::uintmax_t cost = 0;
        for (const StoredVersion& version : list) cost += version.cost();
        by_cost.emplace(cost, &list);
        total += cost;
    }
    while (total > limits.max_bytes && !by_cost.empty()) {
        const auto [cost, list] = *by_cost.rbegin();
        by_cost.erase(std::prev(by_cost.end()));
        if (list->empty() || list->front().time() == now) continue;
        total -= list->front().cost();
        by_cost.emplace(cost - list->front().cost(), list);
        remove_oldest(*list);
    }
}

}  // namespace

Result<> FileHistory::keep(std::span<const Path> files, WallTime now) const {
    if (files.empty()) return {};
    if (auto made = make_private_folder(state_folder_); !made) return made;
    VersionsByKey versions = list_versions(folder());
    for (const Path& file : files) {
        auto parts = read_version(file);
        if (!parts) return fail(parts);
        StoredVersion version{
            static_cast<std::uint64_t>(now.time_since_epoch() / std::chrono::nanoseconds(1)),
            key_of_file(file)};
        for (const FileContent& part : *parts) version.size += part.bytes.size();
        std::deque<StoredVersion>& list = versions[version.key];
        const auto is_in_latest = [&](const FileContent& part) {
            return read_file(folder() / list.back().name() / part.path) == part.bytes;
        };
        if (!list.empty() && std::ranges::all_of(*parts, is_in_latest)) {
            // It is dated anew, or it might be pruned the moment that it becomes the only copy.
            std::error_code error;
            std::filesystem::rename(folder() / list.back().name(), folder() / version.name(), error);
            if (!error) {
                list.back() = version;
                continue;
            }
        }
        if (auto written = write_version(folder() / version.name(), *parts); !written) return written;
        list.push_back(version);
    }
    prune(folder(), versions, limits_, now);
    return {};
}

std::vector<FileVersion> FileHistory::versions_of(const Path& file) const {
    std::vector<FileVersion> found;
    VersionsByKey versions = list_versions(folder());
    for (const StoredVersion& version : versions[key_of_file(file)]) {
        if (Path copy = copy_in(folder() / version.name()); !copy.empty())
            found.push_back({version.time(), std::move(copy)});
    }
    std::ranges::reverse(found);
    return found;
}

void FileHistory::rename(const Path& from, const Path& to) const {
    VersionsByKey versions = list_versions(folder());
    for (const StoredVersion& version : versions[key_of_file(from)]) {
        const StoredVersion renamed{version.nanoseconds, key_of_file(to), version.size};
        std::error_code ignored;
        std::filesystem::rename(folder() / version.name(), folder() / renamed.name(), ignored);
    }
}

std::string local_time_text(WallTime time) {
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

std::string iso_time_text(WallTime time) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace earshot
