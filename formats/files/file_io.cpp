#include "formats/files/file_io.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "formats/files/descriptor.h"
#include "formats/model/limits.h"

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> cannot_read(const Path& path) {
    return fail(path.string(), "", "cannot be read: " + std::generic_category().message(errno));
}

}  // namespace

Result<std::string> read_file(const Path& path) {
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) return cannot_read(path);
    if (!S_ISREG(status.st_mode)) return fail(path.string(), "", "is a folder or a device, not a file");
    if (std::cmp_greater(status.st_size, kMaxFileBytes)) {
        return fail(path.string(), "",
                    fmt::format("is larger than the limit of {} MB", kMaxFileBytes >> 20U));
    }
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = ::read(file.number(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return cannot_read(path);
        if (count > 0) filled += static_cast<std::size_t>(count);
    }
    bytes.resize(filled);
    return bytes;
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

Path absolute_path(const Path& path) {
    std::error_code ignored;
    const Path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

Path real_path(const Path& path) {
    if (path.empty()) return {};
    std::error_code error;
    const Path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? absolute_path(path) : real;
}

Result<> make_private_folder(const Path& path) {
    Path made;
    for (const Path& part : path) ::mkdir((made /= part).c_str(), S_IRWXU);
    ::chmod(path.c_str(), S_IRWXU);
    return make_folder(path);
}

Result<> make_folder(const Path& path) {
    std::error_code error;
    if (!path.empty()) fs::create_directories(path, error);
    if (error) return fail(path.string(), "", "the folder cannot be made: " + error.message());
    return {};
}

}  // namespace earshot
