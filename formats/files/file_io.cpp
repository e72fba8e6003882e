#include "formats/files/file_io.h"

#include <fmt/core.h>

#include <utility>

#include "formats/model/limits.h"
#include "formats/platform/platform.h"

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannot_read(const Path& path, const std::error_code& error) {
    return fail(path.string(), "", "cannot be read: " + error.message());
}

}  // namespace

Result<std::string> read_file(const Path& path) {
    const auto file = platform::open_to_read(path);
    if (!file) return cannot_read(path, file.error());
    const auto status = platform::status_of(*file);
    if (!status) return cannot_read(path, status.error());
    if (status->kind != platform::FileStatus::Kind::Regular)
        return fail(path.string(), "", "is a folder or a device, not a file");
    if (std::cmp_greater(status->size, kMaxFileBytes)) {
        return fail(path.string(), "",
                    fmt::format("is larger than the limit of {} MB", kMaxFileBytes >> 20U));
    }
    std::string bytes(static_cast<std::size_t>(status->size), '\0');
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const auto count = platform::read(*file, std::span(bytes).subspan(filled));
        if (!count) return cannot_read(path, count.error());
        if (*count == 0) break;
        filled += *count;
    }
    bytes.resize(filled);
    return bytes;
}

bool is_present(const Path& path) {
    return platform::status_of(path).has_value();
}

bool is_folder(const Path& path) {
    const auto status = platform::status_of(path);
    return status && status->kind == platform::FileStatus::Kind::Folder;
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    // On Windows, libstdc++ finds no folder whose path ends with a slash.
    const auto bare = [](const Path& path) { return path.has_filename() ? path : path.parent_path(); };
    return fs::equivalent(bare(a), bare(b), ignored);
}

Path absolute_path(const Path& path) {
    const Path whole = platform::absolute_path(path);
    return whole.has_filename() ? whole : whole.parent_path();
}

Path normal_path(const Path& path) {
    return platform::normal_path(path);
}

Path real_path(const Path& path) {
    return path.empty() ? Path() : platform::real_path(path);
}

std::string stored_path(const Path& path, const Path& folder) {
    const Path way = real_path(path).lexically_relative(real_path(folder));
    return platform::with_slashes(way.empty() ? real_path(path) : way);
}

bool is_file_name(std::string_view name) {
    return platform::is_file_name(name);
}

Result<> make_private_folder(const Path& path) {
    platform::make_private(path);
    return make_folder(path);
}

Result<> make_folder(const Path& path) {
    std::error_code error;
    if (!path.empty() && !is_folder(path)) fs::create_directories(path, error);
    if (error) return fail(path.string(), "", "the folder cannot be made: " + error.message());
    return {};
}

}  // namespace earshot
