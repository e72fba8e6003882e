#pragma once

#include "editor/app/files/file_writer.h"
#include "editor/app/files/opening.h"
#include "editor/app/play/play.h"

namespace earshot {

/// Recordings in the editor: opening, watching, rerunning and saving them, and their notes.
class Replays {
public:
    Replays(Workspace& workspace, MapViewport& map, Editing& editing, Opening& opening, FileWriter& writer,
            Play& play)
        : workspace_(workspace),
          map_(map),
          editing_(editing),
          opening_(opening),
          writer_(writer),
          play_(play) {}

    /// Each of its runs joins the `opened_replays` of its level's tab, or else of a new one. The first that
    /// has notes is shown, or else the first.
    Result<> open_file(const Path& path);
    /// Plays a run of the front tab's level, which may have changed since, from that tick.
    void watch(Replay replay, int tick = 0);

    struct Listed {
        std::string label;
        bool from_file = false;
        std::size_t index = 0;
    };
    /// The front tab's recordings, and then the runs of the replay files that were opened on it.
    std::vector<Listed> list() const;
    void show(const Listed& listed);

    /// Goes on with a rerun.
    void advance();

    // The rest need a level in play.

    /// Leaves a rerun for the run that it came from, at the same tick.
    void return_to_original();
    void show_difference(const PlayDifference& difference);
    /// Goes to the moment of one of its links, and keeps the chain on show.
    void follow_link(WhyChain chain, std::size_t link);

    // In replay_notes.cpp.

    /// What the designer types goes into the level too, so that saving and recovery cover it. Text past the
    /// limit is refused.
    void change_note(std::size_t index, std::string text);
    /// From the recording and from the level.
    void remove_note(std::size_t index);
    /// As an undoable edit, so that it stays when the recording has gone.
    void copy_note_to_level(std::size_t index);

    void add_actions(ActionTable& table);

private:
    bool has_recording() const;
    bool bring_up_level(const Level& recorded);
    void watch_opened(const OpenedReplay& opened);
    void review(std::size_t index);
    void watch_proof();
    void rerun();
    void browse_to_save();
    void pin_note();

    Workspace& workspace_;
    MapViewport& map_;
    Editing& editing_;
    Opening& opening_;
    FileWriter& writer_;
    Play& play_;
};

bool is_replay_file(const Path& path);
/// As it was when the run began.
Result<Level> level_of_replay(const Path& path);
/// "Finished at 0:42, played by a person".
std::string describe_recording(const Recording& recording);
/// The level's note with the same place and text, or null.
const Entity* note_in_level(const Level& level, const ReplayNote& note);

}  // namespace earshot
