#pragma once

#include "editor/app/playtest/playtests.h"

namespace earshot {

/// The Suggestions panel's commands. All but `update` need a tab.
class Suggesting {
public:
    Suggesting(Workspace& workspace, MapViewport& map, Editing& editing, const Play& play)
        : workspace_(workspace), map_(map), editing_(editing), play_(play) {}

    /// Ghosts lie on the map only while their panel is in front, so that they never get in the way of
    /// drawing.
    bool shows_on_map() const;
    /// Why nothing can be started now, as a sentence. Empty if it can.
    std::string_view obstacle() const;

    /// Makes it the one that Accept applies, and brings it into view.
    void choose(std::size_t suggestion);

    /// For every tab. True if anything on show changed.
    bool update();
    void add_actions(ActionTable& table);

private:
    void start(SuggestionState::Page page);
    void accept();

    Workspace& workspace_;
    MapViewport& map_;
    Editing& editing_;
    const Play& play_;
};

}  // namespace earshot
