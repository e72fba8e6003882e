#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "editor/project/project.h"
#include "editor/project/project_checks.h"
#include "editor/support/job_progress.h"
#include "editor/support/latest_job.h"
#include "formats/files/file_watch.h"

namespace earshot {

/// One level of a project, as its file has it.
struct LevelReport {
    std::string title;
    Cell size;
    std::size_t enemies = 0;
    bool is_arena = false;
    SharedPicture thumbnail;           ///< Null if the level cannot be read.
    std::vector<Problem> problems;     ///< Without the muted ones.
    std::string verdict;               ///< Whether it can be finished, in words. Empty for an arena.
    std::vector<std::string> carried;  ///< The labels of the weapons that a player brings to it.
    std::string loadout_warning;       ///< Empty unless an earlier level cannot be read.
    FileWatch watch;
};

/// Finds, reads, draws and checks a project's levels on another thread. Nothing here waits for that.
class ProjectScanner {
public:
    /// `wake` is called on that thread whenever `update` has something to take in.
    explicit ProjectScanner(std::function<void()> wake = {}) : wake_(std::move(wake)), job_(wake_) {}

    /// Starts afresh if it is out of date, and takes in what is ready. True if anything changed.
    bool update(const Project& project);
    /// For new rules or pictures, or files made a moment ago.
    void invalidate() { stale_ = true; }
    /// Invalidates it if the project's files have changed.
    void poll_files();

    bool busy() const { return stale_ || job_.busy(); }
    /// Levels checked so far, and in all. The total is 0 until the folder has been searched.
    int done() const { return inbox_->progress.done(); }
    int total() const { return inbox_->progress.total(); }

    /// As `project_level_files`. While busy, it may be an earlier list.
    const std::vector<Path>& files() const { return files_; }
    /// Null until that level has been read. While busy, it may be an earlier one.
    const LevelReport* report_of(const Path& file) const;
    const std::vector<FileProblems>& problems() const { return problems_; }

private:
    using Reports = std::map<Path, LevelReport>;
    /// What one job has found and `update` has yet to take in.
    struct Inbox {
        JobProgress progress;
        std::mutex mutex;
        std::optional<std::vector<Path>> files;
        Reports reports;
    };

    void start(const Project& project);

    std::function<void()> wake_;
    bool stale_ = true;
    std::vector<Path> files_;
    Reports reports_;
    std::vector<FileProblems> problems_;
    FileWatch folders_;
    std::shared_ptr<const AssetPack> drawn_with_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    LatestJob<std::vector<FileProblems>> job_;
};

}  // namespace earshot
