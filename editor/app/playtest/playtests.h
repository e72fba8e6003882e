#pragma once

#include "editor/app/match/matches.h"
#include "editor/app/play/replays.h"

namespace earshot {

/// The Playtest panel's commands, for campaign levels and arenas alike. All but `update` and the
/// playtest of a whole campaign need a tab.
class Playtests {
public:
    Playtests(const Environment& environment, Workspace& workspace, Tasks& tasks, FileWriter& writer,
              MapViewport& map, const Play& play, Replays& replays, const Matches& matches)
        : environment_(environment),
          workspace_(workspace),
          tasks_(tasks),
          writer_(writer),
          map_(map),
          play_(play),
          replays_(replays),
          matches_(matches) {}

    /// Whether the panel is about matches, and not about runs to the exit.
    bool is_about_matches() const;
    bool has_results() const;
    /// Results lie on the map only while their panel is in front, so that they never get in the way of
    /// drawing.
    bool shows_results_on_map() const;
    /// The death or stuck place whose mark is under the pointer; null if none is.
    const Hotspot* hotspot_under_pointer() const;

    /// Replays, folders of them, or a file of results.
    void load_runs(std::vector<Path> paths);
    /// Those that have been opened on this level.
    void load_opened_replays();
    /// Of the results on show. Plays back the last seconds of one that did not finish, and any other from its
    /// start.
    void watch_run(std::size_t run);

    /// Shows the place on the map, and rings it.
    void go_to(Vec2 at);

    /// For every tab. True if anything on show changed.
    bool update();
    void add_actions(ActionTable& table);

private:
    void run_bots();
    void playtest_campaign();
    bool update_live_estimate(Tab& tab);
    void browse_for_skill();
    void browse_to_load_runs();
    void browse_to_compare();
    void browse_to_save_report();

    const Environment& environment_;
    Workspace& workspace_;
    Tasks& tasks_;
    FileWriter& writer_;
    MapViewport& map_;
    const Play& play_;
    Replays& replays_;
    const Matches& matches_;
};

}  // namespace earshot
