#pragma once

#include "editor/app/workspace/workspace.h"
#include "editor/support/latest_job.h"

namespace earshot {

struct LevelCard {
    Path file;
    std::string title;
    std::string caption;
    SharedPicture thumbnail;  ///< Null if the level cannot be read, as the caption then says.
};

struct WelcomeCards {
    std::vector<LevelCard> samples;
    std::vector<LevelCard> recent;
    std::vector<LevelCard> folder;
    std::vector<LevelCard> templates;  ///< In the order of `level_templates`, with no files.
};

/// The welcome screen, whose levels are read in the background each time that it is shown.
class WelcomeScreen {
public:
    WelcomeScreen(const Environment& environment, Workspace& workspace);

    /// Shows the screen, with that folder's levels on it.
    void show_folder(const Path& folder);
    /// Empty if none is shown.
    const Path& folder() const { return folder_; }
    /// With `~` for the home folder, as the file browser takes it.
    std::string folder_text() const;
    const WelcomeCards& cards() const { return cards_; }

    bool busy() const { return job_.busy(); }
    const JobProgress& progress() const { return *progress_; }
    /// The levels that have been read stay.
    void cancel() { job_.stop_early(); }
    /// True if there is something new to show.
    bool update();

private:
    const Environment& environment_;
    Workspace& workspace_;
    Path folder_;
    bool stale_ = true;
    WelcomeCards cards_;
    std::shared_ptr<JobProgress> progress_ = std::make_shared<JobProgress>();
    LatestJob<WelcomeCards> job_;
};

}  // namespace earshot
