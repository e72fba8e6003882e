#pragma once

#include "editor/projects/campaign_edits.h"
#include "editor/projects/survey.h"
#include "editor/workspace/kit.h"
#include "editor/workspace/open_rules.h"

namespace earshot {

/// A level or a story page.
struct ShelfCard {
    ShelfPlace place;
    std::string name;  ///< As config.json lists it, or would; empty for a level outside the levels folder.
    Path file;         ///< Empty for a page.
    bool missing = false;
};

struct ShelfRow {
    Shelf shelf;
    std::vector<ShelfCard> cards;
};

/// The open project, and how it is being looked at.
struct ProjectPage {
    ProjectPage(std::shared_ptr<const Kit> its_kit, std::shared_ptr<OpenRules> its_config,
                std::function<void()> wake)
        : kit(std::move(its_kit)), config(std::move(its_config)), survey(std::move(wake)) {}

    std::shared_ptr<const Kit> kit;
    std::shared_ptr<OpenRules> config;
    std::uint64_t rules_followed = 0;  ///< The draft's revision that `kit` was last brought up to.
    ProjectSurvey survey;
    bool wanted = true;  ///< It shows, and not the welcome screen, while no level is in front.

    std::vector<ShelfRow> rows;      ///< In the order of play.
    std::uint64_t rules_listed = 0;  ///< The draft's revision that they show.
                                     /// The selection. An index of kEndOfShelf is a chapter itself.
    std::optional<ShelfPlace> picked;
    Path picked_file;                    ///< The selection follows this level wherever it goes.
    std::optional<Shelf> shelf_for_new;  ///< Where the level that is being made is to be listed.

    const Path& folder() const { return kit->project.folder; }
    const Rules& rules() const { return config->draft.rules(); }

    std::string name() const;
    /// Null if there is none.
    const ShelfCard* picked_card() const;
    void pick(ShelfPlace place);
    /// Brings the survey and the rows up to date. True if there is something new to show.
    bool refresh();
};

}  // namespace earshot
