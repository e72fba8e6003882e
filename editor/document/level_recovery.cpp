#include "editor/document/level_recovery.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "formats/project/level_file.h"

namespace earshot {

std::optional<UnsavedWork> unsaved_level(const Document& document, const Path& file, const Path& project,
                                         const KnownFiles& known) {
    if (!document.modified()) return std::nullopt;
    const auto snapshot = [&document, origin = file.string() + '\0' + project.string() + '\0' +
                                               known.fingerprint()]() -> UnsavedWork::Writer {
        return [level = document.level(), origin](const Path& copy) {
            const Result<> written = replace_file(origin_of_copy(copy), origin);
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
        std::istringstream origin(read_file(origin_of_copy(file)).value_or(""));
        std::array<std::string, 3> fields;
        for (std::string& field : fields) std::getline(origin, field, '\0');
        const auto& [own_file, project, fingerprint] = fields;
        RecoverableLevel work{std::move(copy), std::move(loaded->level), own_file, project};
        const auto is_newer = [&](const Path& own) {
            std::error_code ignored;
            return std::filesystem::last_write_time(own, ignored) >
                   std::filesystem::last_write_time(file, ignored);
        };
        // A copy of version 1 has no fingerprint.
        work.file_has_changed = fingerprint.empty()
                                    ? std::ranges::any_of(files_of(work.level, work.file), is_newer)
                                    : fingerprint != KnownFiles(level_files_on_disk(work.file)).fingerprint();
        found.push_back(std::move(work));
    }
    return found;
}

}  // namespace earshot
