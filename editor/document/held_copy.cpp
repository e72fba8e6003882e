#include "editor/document/held_copy.h"

#include <fmt/core.h>

#include <random>

#include "formats/files/file_io.h"

namespace earshot {
namespace {

Path lock_of_copy(Path file) {
    return file.replace_extension(".lock");
}

}  // namespace

Result<HeldCopy> HeldCopy::make(const Path& folder, std::string_view stem, std::string_view ending) {
    if (const auto made = make_private_folder(folder); !made) return fail(made);
    std::random_device random;
    auto held = claim(folder / fmt::format("{:.40}-{:08x}{:08x}{}", stem, random(), random(), ending));
    if (!held) return fail(folder.string(), "", "cannot be written");
    return std::move(*held);
}

std::optional<HeldCopy> HeldCopy::claim(const Path& file) {
    auto lock = FileLock::try_take(lock_of_copy(file));
    if (!lock) return std::nullopt;
    return HeldCopy(file, std::move(*lock));
}

void HeldCopy::remove_files() const {
    std::error_code ignored;
    for (const Path& file : {file_, origin_of_copy(file_), lock_of_copy(file_)})
        std::filesystem::remove(file, ignored);
}

Path origin_of_copy(Path file) {
    return file.replace_extension(".origin");
}

}  // namespace earshot
