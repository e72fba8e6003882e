#include "editor/projects/survey.h"

#include <utility>

#include "editor/canvas/thumbnail.h"
#include "editor/checks/checks.h"
#include "editor/projects/project_levels.h"
#include "formats/project/level_file.h"

namespace earshot {
namespace {

/// `thumbnail` is one that is still good, or null.
LevelReport report_on(const Path& file, const Project& project, const MapArt& art, SharedPicture thumbnail,
                      LevelNotes& notes, const std::stop_token& stop) {
    LevelReport report{.title = file.stem().string(), .watch = FileWatch({file})};
    const auto loaded = read_level(file);
    if (!loaded) {
        report.problems = {
            {.message = describe(loaded.error()), .severity = Severity::Error, .rule = "unreadable"}};
        return report;
    }
    const Level& level = loaded->level;
    if (!report.watch.changed()) report.watch = FileWatch(files_of(level, file));
    report.title = display_name(level, file);
    report.size = level.tiles.size();
    report.enemies = level.enemies().size();
    report.is_arena = level.is_arena();
    report.thumbnail = thumbnail ? std::move(thumbnail) : make_thumbnail(level, art);
    const CheckInput input{level,          project.rules, project.pictures.get(),
                           project.folder, file,          loaded->remarks};
    const ProjectFacts facts = read_project_facts(input, notes);
    JudgedLevel judged = judge_level(input, facts, project.pictures, stop);
    report.problems = std::move(judged.problems);
    if (judged.verdict) report.verdict = describe(*judged.verdict);
    std::erase_if(report.problems, [](const Problem& problem) { return problem.muted; });
    for (std::size_t i = 0; i < project.rules.weapons.size(); ++i) {
        if (facts.loadout.weapons[i]) report.carried.push_back(project.rules.weapons[i].name);
    }
    report.loadout_warning = unread_levels_warning(facts.loadout);
    return report;
}

}  // namespace

void ProjectSurvey::look_at_disk() {
    stale_ = stale_ || folders_.changed() ||
             std::ranges::any_of(reports_, [](const auto& entry) { return entry.second.watch.changed(); });
}

const LevelReport* ProjectSurvey::report_of(const Path& file) const {
    const auto found = reports_.find(file);
    return found == reports_.end() ? nullptr : &found->second;
}

void ProjectSurvey::start(const Project& project) {
    const Path& folder = project.folder;
    folders_ = FileWatch({folder, folder / "levels", folder / "maps", folder / "music", folder / "sounds"});
    files_ = project_level_files(folder, project.rules);
    const bool same_art = std::exchange(drawn_with_, project.pictures) == project.pictures;
    Reports kept;
    std::map<Path, SharedPicture> thumbnails;
    for (const Path& file : files_) {
        auto known = reports_.extract(file);
        if (!known) continue;
        const FileWatch& watch = known.mapped().watch;
        if (same_art && !watch.files().empty() && !watch.changed())
            thumbnails[file] = known.mapped().thumbnail;
        // An old report stays on show, but must not start the survey again while its new one is being made.
        if (!thumbnails.contains(file)) known.mapped().watch = {};
        kept.insert(std::move(known));
    }
    reports_ = std::move(kept);
    auto work = [project, files = files_, thumbnails = std::move(thumbnails), inbox = inbox_,
                 wake = wake_](const std::stop_token& stop) mutable {
        const MapArt art =
            thumbnails.size() < files.size() ? thumbnail_art(project.rules, *project.pictures) : MapArt();
        LevelNotes notes;
        for (const Path& file : files) {
            LevelReport report = report_on(file, project, art, thumbnails[file], notes, stop);
            if (stop.stop_requested()) return std::vector<FileProblems>();
            const std::scoped_lock lock(inbox->mutex);
            inbox->reports[file] = std::move(report);
            if (wake) wake();
        }
        return check_project(project.folder, project.rules);
    };
    job_ = std::make_unique<BackgroundJob<std::vector<FileProblems>>>(std::move(work), wake_);
}

bool ProjectSurvey::update(const Project& project) {
    bool changed = job_ && job_->done();
    if (changed) {
        if (!job_->cancelled()) problems_ = job_->take();
        job_.reset();
    }
    {
        const std::scoped_lock lock(inbox_->mutex);
        changed = changed || !inbox_->reports.empty();
        for (auto& [file, report] : std::exchange(inbox_->reports, {})) reports_[file] = std::move(report);
    }
    if (stale_ && job_) job_->cancel();
    if (!stale_ || job_) return changed;
    stale_ = false;
    start(project);
    return true;
}

}  // namespace earshot
