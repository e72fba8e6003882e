#include "editor/app/workspace/workspace.h"

#include <fmt/core.h>

#include <utility>

#include "formats/model/text.h"

namespace earshot {
namespace {

Path preferences_path(const Environment& environment) {
    return environment.folders.config / "preferences.json";
}

}  // namespace

Workspace::Workspace(const Environment& environment) : dialogs(environment), environment_(environment) {
    const auto read = read_preferences(preferences_path(environment));
    if (read) saved_preferences_ = preferences = *read;
    if (!read)
        dialogs.notify("Could not read preferences. Using defaults. " + describe(read.error()),
                       Tone::Warning);
}

void Workspace::save_preferences() {
    if (!saved_preferences_ || saved_preferences_ == preferences) return;
    const Preferences before = *std::exchange(saved_preferences_, preferences);
    const auto written = write_preferences(before, preferences, preferences_path(environment_));
    if (!written) dialogs.notify("Could not save preferences. " + describe(written.error()), Tone::Warning);
}

void Workspace::set_mode(Mode mode) {
    if (mode != mode_) mode_changed.emit(std::exchange(mode_, mode));
}

void Workspace::change_front(SharedTab tab, Mode mode) {
    if (tab == tab_ && (tab || mode == mode_)) return;
    end_gestures();
    // A dialog is about what was in front, and work that ends in the background can take that away.
    dialogs.close();
    front_changing.emit();
    // Play and matches are left while their level is still in front.
    if (tab_) set_mode(Mode::Edit);
    tab_ = std::move(tab);
    set_mode(mode);
}

SharedTab Workspace::tab_of_file(const Path& file) {
    const auto found =
        std::ranges::find_if(tabs_, [&](const SharedTab& tab) { return is_same_file(tab->file, file); });
    return found == tabs_.end() ? nullptr : *found;
}

Tab& Workspace::add_tab(Level level, std::shared_ptr<ProjectSession> project) {
    tabs_.push_back(std::make_shared<Tab>(std::move(level), std::move(project),
                                          environment_.recovery_folder(), environment_.host.wake));
    show_tab(tabs_.back());
    return *tab_;
}

void Workspace::remove_tab(const SharedTab& tab) {
    const auto place = std::ranges::find(tabs_, tab);
    if (place == tabs_.end()) return;
    const bool was_in_front = tab == tab_;
    const auto next = tabs_.erase(place);
    if (!was_in_front) return;
    if (tabs_.empty()) {
        change_front(nullptr, page_ ? Mode::Project : Mode::Welcome);
    } else {
        show_tab(next == tabs_.end() ? tabs_.back() : *next);
    }
}

void Workspace::set_project_page(std::shared_ptr<ProjectSession> project) {
    end_gestures();
    if (mode_ == Mode::Project) tabs_.empty() || project ? show_welcome() : show_tab(tabs_.front());
    page_ = project ? std::make_unique<ProjectPage>(std::move(project), environment_.host.wake) : nullptr;
    if (page_) show_project_page();
}

const ProjectSession* Workspace::project() const {
    if (tab_) return &tab_->project();
    return mode_ == Mode::Project ? &page_->project() : nullptr;
}

std::shared_ptr<ProjectSession> Workspace::shared_project() {
    if (tab_) return tab_->shared_project();
    return mode_ == Mode::Project ? page_->shared_project() : nullptr;
}

std::vector<std::shared_ptr<ProjectSession>> Workspace::open_projects() {
    std::vector<std::shared_ptr<ProjectSession>> open;
    if (page_) open.push_back(page_->shared_project());
    for (const SharedTab& tab : tabs_) {
        if (std::ranges::count(open, tab->shared_project()) == 0) open.push_back(tab->shared_project());
    }
    return open;
}

std::size_t Workspace::users_of(const ProjectSession& project) const {
    const auto uses_it = [&](const auto& user) { return user && &user->project() == &project; };
    return static_cast<std::size_t>(std::ranges::count_if(tabs_, uses_it)) + (uses_it(page_) ? 1 : 0);
}

SharedTab Workspace::tab_using(const ProjectSession& project) {
    const auto found =
        std::ranges::find(tabs_, &project, [](const SharedTab& tab) { return &tab->project(); });
    return found == tabs_.end() ? nullptr : *found;
}

Result<std::shared_ptr<ProjectSession>> Workspace::open_project(const Path& folder) {
    const Path whole = folder.empty() ? Path() : absolute_path(folder);
    for (const auto& open : open_projects()) {
        // The tuning of a level with no project is its own.
        if (whole.empty() && open->folder().empty()) return open->clone(environment_.recovery_folder());
        if (open->folder() == whole || is_same_file(open->folder(), whole)) return open;
    }
    return ProjectSession::open(whole, environment_.recovery_folder());
}

void Workspace::follow_renames() {
    for (const SharedTab& tab : tabs_) {
        for (const TypeRename& rename : tab->follow_renames()) {
            if (tab == tab_) type_renamed.emit(rename);
        }
    }
}

std::string Workspace::window_title() const {
    if (mode_ == Mode::Welcome) return "Earshot";
    const char* mark = project()->modified() || (tab_ && tab_->document.modified()) ? "*" : "";
    if (!tab_) return one_line(fmt::format("{}{} - Earshot", mark, page_->name()));
    const std::string file = tab_->file.empty() ? "" : fmt::format(" ({})", tab_->file.filename().string());
    return one_line(
        fmt::format("{}{}{}{} - Earshot", mark, tab_->name(), file, is_play(mode_) ? " - Playing" : ""));
}

}  // namespace earshot
