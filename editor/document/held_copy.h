#pragma once

#include <optional>
#include <string_view>

#include "formats/files/file_lock.h"
#include "formats/model/error.h"

namespace earshot {

/// The file of a recovery copy, which one editor holds by keeping NAME.lock locked. A copy whose lock can be
/// taken has lost its editor. Destroying this leaves the files, as a crash would.
class HeldCopy {
public:
    /// Under a name that no other copy has. The copy itself is not yet written.
    static Result<HeldCopy> make(const Path& folder, std::string_view stem, std::string_view ending);
    /// Nothing if its owner is alive.
    static std::optional<HeldCopy> claim(const Path& file);

    const Path& file() const { return file_; }
    void remove_files() const;

private:
    HeldCopy(Path file, FileLock lock) : file_(std::move(file)), lock_(std::move(lock)) {}

    Path file_;
    FileLock lock_;
};

/// Where a level's copy notes the paths of its own file and project.
Path origin_of_copy(Path file);

}  // namespace earshot
