#pragma once

#include "editor/app/files/file_writer.h"
#include "editor/app/workspace/workspace.h"

namespace earshot {

/// Saving levels and rules, and closing what may have unsaved work.
class Saving {
public:
    Saving(const Environment& environment, Workspace& workspace, FileWriter& writer)
        : environment_(environment), workspace_(workspace), writer_(writer) {}

    using SharedProject = std::shared_ptr<ProjectSession>;

    void save(const SharedTab& tab, const Then& then = {});
    /// With `as_copy`, it suggests a name that no file has.
    void save_as(const SharedTab& tab, const Then& then = {}, bool as_copy = false);
    /// Rules with no project ask for a folder to become one.
    void save_rules(const SharedProject& project, const Then& then = {});
    /// Takes in the project's changed files, and tells of values that were changed on both sides.
    ProjectSession::DiskChanges sync_project(ProjectSession& project);

    // Each asks about the unsaved work that it would lose.
    void close_tab(const SharedTab& tab, const Then& then = {});
    void close_project_page(const Then& then = {});
    /// It closes nothing, so that cancelling leaves every tab open. The recovery copies go before `then`
    /// runs.
    void confirm_close_all(const Then& then);

    void add_actions(ActionTable& table);

private:
    void write_level_to(const SharedTab& tab, const Path& file, const Then& then);
    /// One message tells of all that has been saved in a row, as a second would replace the first.
    void announce(const std::string& what, const std::string& notice = {});
    /// A level's file must not name what its project's files lack. True if the project has to be saved first,
    /// after which `retry` runs.
    bool saves_project_first(const SharedTab& tab, const Then& retry, const Then& then);
    Result<WriteWarnings> write_project(ProjectSession& project);
    void save_front();
    void browse_for_project_folder(const SharedProject& project, const Then& then);
    void make_project(const SharedProject& project, const Path& folder, const Then& then);

    void confirm_unsaved(const SharedTab& tab, const Then& then);
    void confirm_unsaved_rules(const SharedProject& project, const Then& then);
    void confirm_from(std::size_t first, const Then& then);

    const Environment& environment_;
    Workspace& workspace_;
    FileWriter& writer_;
    struct SaveNews {
        std::vector<std::string> saved;
        std::string notices;
        std::string text;  ///< Of the message that told of them.
    };
    SaveNews news_;
};

}  // namespace earshot
