#pragma once

#include "editor/document/undo_history.h"
#include "editor/playtest/reports/campaign_difficulty.h"
#include "editor/project/campaign_edits.h"
#include "editor/project/project_scanner.h"
#include "editor/project/project_session.h"

namespace earshot {

/// A level or a story page.
struct SectionCard {
    CampaignPlace place;
    std::string name;  ///< As config.json lists it, or would; empty for a level outside the levels folder.
    Path file;         ///< Empty for a page.
    bool missing = false;
};

struct SectionRow {
    CampaignSection section;
    std::vector<SectionCard> cards;
};

/// A campaign's difficulty, with what it was measured on.
struct CampaignPlaytest {
    CampaignDifficulty difficulty;
    Project project;
    FileWatch levels;
    bool stale = false;
};

/// The tab of an open project: its levels in the order of play.
class ProjectPage {
public:
    ProjectPage(std::shared_ptr<ProjectSession> project, std::function<void()> wake)
        : scanner(std::move(wake)), project_(std::move(project)) {}

    ProjectScanner scanner;
    UndoHistory history;
    int playtest_runs = kDefaultCampaignRuns;

    const ProjectSession& project() const { return *project_; }
    const std::shared_ptr<ProjectSession>& shared_project() { return project_; }
    const Path& folder() const { return project_->folder(); }
    const Rules& rules() const { return project_->rules(); }
    std::string name() const;
    const std::vector<SectionRow>& rows() const { return rows_; }
    /// The names that config.json lists and that have no file.
    std::set<std::string> missing_levels() const;

    /// An index of kEndOfSection is a chapter itself.
    const std::optional<CampaignPlace>& selection() const { return selection_; }
    /// Null if there is none.
    const SectionCard* selected_card() const;
    /// The same, if it is a level whose file is there.
    const SectionCard* selected_level() const;
    void select(std::optional<CampaignPlace> place);
    /// The selection follows a level wherever it goes, and waits for one that is not listed yet.
    void select_file(const Path& file);

    /// Null until the campaign has been played.
    const CampaignPlaytest* playtest() const { return playtest_ ? &*playtest_ : nullptr; }
    void show_playtest(CampaignPlaytest playtest);
    /// Of the files that the campaign's levels are read from.
    FileWatch watch_campaign() const;

    /// Brings the survey and the rows up to date. True if there is something new to show.
    bool update();

private:
    void check_playtest();

    std::shared_ptr<ProjectSession> project_;
    std::uint64_t listed_revision_ = 0;  ///< The project's, that the rows show.
    std::vector<SectionRow> rows_;
    std::optional<CampaignPlace> selection_;
    Path selected_file_;
    std::optional<CampaignPlaytest> playtest_;
};

}  // namespace earshot
