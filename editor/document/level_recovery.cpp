#include "editor/document/level_recovery.h"

#include <algorithm>

#include "formats/project/level_file.h"

namespace earshot {

std::optional<UnsavedWork> unsaved_level(const Document& document, const Path& file, const Path& project) {
    if (!document.modified()) return std::nullopt;
    const auto snapshot = [&document,
                           paths = file.string() + '\0' + project.string()]() -> UnsavedWork::Writer {
        return [level = document.level(), paths](const Path& copy) {
            const Result<> written = replace_file(origin_of_copy(copy), paths);
            return written ? write_level(level, copy) : written;
        };
    };
    return UnsavedWork{document.revision(), file.empty() ? "untitled" : file.stem().string(), kNativeEnding,
                       snapshot};
}

std::vector<RecoverableLevel> find_recoverable_levels(const Path& folder, std::vector<DamagedCopy>& damaged) {
    std::vector<RecoverableLevel> found;
    for (RecoveryFile& copy : RecoveryFile::claim_all(folder, kNativeEnding)) {
        const Path file = copy.file();
        auto loaded = read_level(file);
        if (!loaded) {
            damaged.push_back({std::move(copy), loaded.error()});
            continue;
        }
        const std::string paths = read_file(origin_of_copy(file)).value_or("");
        const std::size_t split = std::min(paths.find('\0'), paths.size());
        RecoverableLevel work{std::move(copy), std::move(loaded->level), paths.substr(0, split),
                              paths.substr(std::min(split + 1, paths.size()))};
        work.file_is_newer = std::ranges::any_of(files_of(work.level, work.file), [&](const Path& own) {
            std::error_code ignored;
            return std::filesystem::last_write_time(own, ignored) >
                   std::filesystem::last_write_time(file, ignored);
        });
        found.push_back(std::move(work));
    }
    return found;
}

}  // namespace earshot
