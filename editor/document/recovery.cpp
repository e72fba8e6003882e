#include "editor/document/recovery.h"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "formats/project/level_file.h"

namespace earshot {
namespace {

Path beside(Path copy, const char* ending) {
    return copy.replace_extension(ending);
}

}  // namespace

std::unique_ptr<RecoveryCopy> RecoveryCopy::claim(const Path& copy) {
    auto claimed = std::make_unique<RecoveryCopy>(copy.parent_path());
    claimed->file_ = copy;
    claimed->lock_ = FileLock::try_take(beside(copy, ".lock"));
    return claimed->lock_ ? std::move(claimed) : nullptr;
}

Result<> RecoveryCopy::take_name(const std::string& stem) {
    if (auto made = make_folder(folder_); !made) return made;
    std::random_device random;
    const Path file = folder_ / fmt::format("{:.40}-{:08x}{:08x}{}", stem, random(), random(), kNativeEnding);
    lock_ = FileLock::try_take(beside(file, ".lock"));
    if (!lock_) return fail(folder_.string(), "", "cannot be written");
    file_ = file;
    return {};
}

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
    if (file_.empty()) {
        if (auto named = take_name(origin.empty() ? "untitled" : origin.stem().string()); !named)
            return named;
    }
    copied_revision_ = document.revision();
    job_ = std::make_unique<BackgroundJob<Result<>>>(
        [level = document.level(), file = file_,
         paths = origin.string() + '\0' + project.string()](const std::stop_token&) {
            auto written = replace_file(beside(file, ".origin"), paths);
            return written ? write_level(level, file) : written;
        });
    return {};
}

void RecoveryCopy::discard() {
    job_.reset();
    due_.reset();
    copied_revision_ = 0;
    if (file_.empty()) return;
    std::error_code ignored;
    for (const Path& file : {file_, beside(file_, ".origin"), beside(file_, ".lock")})
        std::filesystem::remove(file, ignored);
    lock_.reset();
    file_.clear();
}

std::vector<LostWork> find_lost_work(const Path& folder) {
    std::vector<LostWork> found;
    for (const Path& file : find_levels(folder).value_or(std::vector<Path>())) {
        if (format_of(file) != LevelFormat::Native || !read_level(file)) continue;
        auto copy = RecoveryCopy::claim(file);
        if (!copy) continue;
        // Read under the lock, as the owner may have written once more before it died.
        auto loaded = read_level(file);
        if (!loaded) continue;
        const std::string paths = read_file(beside(file, ".origin")).value_or("");
        const std::size_t split = std::min(paths.find('\0'), paths.size());
        LostWork work{std::move(copy), std::move(loaded->level), paths.substr(0, split),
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
