#include "editor/document/recovery.h"

#include <limits>
#include <utility>

#include "formats/project/level_file.h"

namespace earshot {
Result<> RecoveryCopy::update(const Document& document, const Path& origin, const Path& project, double now) {
    if (job_ && job_->done()) {
        if (auto written = std::exchange(job_, nullptr)->take(); !written) {
            copied_revision_ = 0;
            return written;
        }
    }
    if (!document.modified()) {
        discard();
        return {};
    }
    if (document.revision() == copied_revision_) return {};
    if (!due_) due_ = now + kRecoveryDelaySeconds;
    if (now < *due_ || job_) return {};

    due_.reset();
    if (!held_) {
        auto made =
            HeldCopy::make(folder_, origin.empty() ? "untitled" : origin.stem().string(), kNativeEnding);
        if (!made) return fail(made);
        held_ = std::move(*made);
    }
    copied_revision_ = document.revision();
    job_ = std::make_unique<BackgroundJob<Result<>>>(
        [level = document.level(), file = held_->file(),
         paths = origin.string() + '\0' + project.string()](const std::stop_token&) {
            auto written = replace_file(origin_of_copy(file), paths);
            return written ? write_level(level, file) : written;
        });
    return {};
}

Result<> RecoveryCopy::flush(const Document& document, const Path& origin, const Path& project) {
    job_.reset();
    copied_revision_ = 0;
    const Result<> begun = update(document, origin, project, std::numeric_limits<double>::infinity());
    return job_ ? std::exchange(job_, nullptr)->take() : begun;
}

void RecoveryCopy::discard() {
    job_.reset();
    due_.reset();
    copied_revision_ = 0;
    if (held_) held_->remove_files();
    held_.reset();
}

std::vector<LostWork> find_lost_work(const Path& folder, std::vector<DamagedCopy>& damaged) {
    std::vector<LostWork> found;
    for (const Path& file : find_levels(folder).value_or(std::vector<Path>())) {
        if (format_of(file) != LevelFormat::Native) continue;
        auto held = HeldCopy::claim(file);
        if (!held) continue;
        auto loaded = read_level(file);
        // Its owner may have removed it, and its lock, a moment ago.
        if (!loaded && is_present(file)) damaged.push_back({std::move(*held), loaded.error()});
        if (!loaded) continue;
        const std::string paths = read_file(origin_of_copy(file)).value_or("");
        const std::size_t split = std::min(paths.find('\0'), paths.size());
        LostWork work{std::make_unique<RecoveryCopy>(std::move(*held)), std::move(loaded->level),
                      paths.substr(0, split), paths.substr(std::min(split + 1, paths.size()))};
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
