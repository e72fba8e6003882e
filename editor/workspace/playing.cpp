#include "editor/workspace/playing.h"

#include <fmt/core.h>

#include <utility>

#include "editor/workspace/chord.h"
#include "editor/workspace/keymap.h"
#include "editor/workspace/replays.h"
#include "formats/media/pack.h"
#include "formats/model/text.h"
#include "runtime/core/maths.h"

namespace earshot {
namespace {

constexpr std::size_t kTakesKept = 12;
/// How long a frame may go to seeking, studying and rerunning.
constexpr std::chrono::milliseconds kFrameSlice{40};

/// The actions whose keys work while the designer has the controls.
constexpr auto kActionsInPlay = std::to_array<std::string_view>(
    {"play.pause", "play.step", "play.step_back", "play.slower", "play.faster", "play.god", "play.no_clip",
     "play.unseen", "play.note", "play.start"});

/// Empty unless the pointer is on open floor.
std::optional<Pose> pose_at_pointer(Workspace& workspace) {
    const Tiles& tiles = workspace.tab->level().tiles;
    const auto pointer = pointer_on_map(workspace);
    if (!pointer || tile_at(tiles, pointer->cell()) != Tile::Floor) return std::nullopt;
    const auto open_run = [&](Cell side) {
        int run = 1;
        while (tile_at(tiles, pointer->cell() + side * run) == Tile::Floor) ++run;
        return run;
    };
    return Pose{centre_of(pointer->cell()), bearing(corner_of(std::ranges::max(kSides, {}, open_run)))};
}

void start_music(Workspace& workspace) {
    PackSource source{workspace.tab->kit->project.folder};
    if (Mixer* mixer = workspace.play->mixer)
        mixer->play_music(load_music(source, workspace.tab->level().settings.music));
}

}  // namespace

PlaySettings play_settings(const Preferences& preferences) {
    PlaySettings settings;
    settings.look.sensitivity = preferences.mouse_sensitivity;
    settings.volume.music *= preferences.volume / settings.volume.effects;
    settings.volume.effects = preferences.volume;
    settings.minimap = false;  // The whole map is beside the view.
    return settings;
}

Mixer* open_mixer(Workspace& workspace) {
    const Path& project = workspace.tab->kit->project.folder;
    // A session in play holds the present mixer.
    if (workspace.speaker_project == project || workspace.play || workspace.match ||
        !workspace.host.open_speaker)
        return workspace.mixer;
    workspace.speaker_project = project;
    PackSource source{project};
    const auto opened = workspace.host.open_speaker(load_sounds(source));
    workspace.mixer = opened.value_or(nullptr);
    if (!source.faults.empty()) tell(workspace, fallback_warning(source), Tone::Warning);
    if (!opened) {
        tell(workspace, as_title(describe(opened.error())), Tone::Warning);
        workspace.host.open_speaker = nullptr;
    }
    return workspace.mixer;
}

Draft draft_of(const Tab& tab) {
    return {tab.level(), tab.rules(), tab.kit->project.pictures, tab.revision()};
}

bool open_take(Workspace& workspace, Take take) {
    finish_gestures(workspace);
    auto recording = Recording::open(std::move(take), workspace.tab->kit->project.pictures);
    if (!recording) {
        show_error(workspace, "The level cannot be played", recording.error());
        return false;
    }
    stop_play(workspace);
    workspace.play = std::make_unique<Playtest>(std::move(*recording), open_mixer(workspace));
    workspace.play->session.settings = play_settings(workspace.preferences);
    workspace.play->cheats = workspace.play_options.cheats;
    workspace.play->tool_before = workspace.toolbox.tool();
    // A click on the paused map should ask about an enemy, not wall it in.
    workspace.toolbox.choose(ToolId::Select);
    workspace.pointer = {};
    follow_document(workspace);
    return true;
}

void start_play(Workspace& workspace, std::optional<Pose> from, PlayMode mode) {
    finish_gestures(workspace);
    const Tab& tab = *workspace.tab;
    const CampaignLoadout loadout = campaign_loadout(tab.rules(), tab.kit->project.folder, tab.file);
    StartOptions options = start_options(workspace.play_options, tab.rules(), loadout.weapons);
    options.difficulty = workspace.difficulty;
    options.start = from;
    auto take = begin_take(draft_of(*workspace.tab), options);
    if (!take) show_error(workspace, "The level cannot be played", take.error());
    if (!take || !open_take(workspace, std::move(*take))) return;
    // A marker that stands still under fire would not last long.
    if (mode == PlayMode::Simulating) workspace.play->cheats.god = true;
    take_control(workspace, mode);
    if (workspace.play_options.armoury == Armoury::Campaign && !loadout.unread.empty())
        tell(workspace, as_title(unread_levels_warning(loadout)) + ".", Tone::Warning);
}

void play_from_pointer(Workspace& workspace) {
    if (const auto pose = pose_at_pointer(workspace)) {
        start_play(workspace, pose);
    } else {
        tell(workspace, "Point at open floor to play from there.");
    }
}

void simulate(Workspace& workspace) {
    if (!workspace.play) {
        start_play(workspace, pose_at_pointer(workspace), PlayMode::Simulating);
    } else if (workspace.play->mode() == PlayMode::Simulating) {
        workspace.play->pause();
    } else {
        take_control(workspace, PlayMode::Simulating);
    }
}

void keep_take(Tab& tab, Take take) {
    if (take.replay.ticks() == 0) return;
    std::erase_if(tab.takes, [](const Take& kept) { return kept.borrowed; });
    tab.takes.push_front(std::move(take));
    if (tab.takes.size() > kTakesKept) tab.takes.pop_back();
}

void stop_play(Workspace& workspace) {
    if (!workspace.play) return;
    finish_gestures(workspace);
    const std::unique_ptr<Playtest> play = std::move(workspace.play);
    // A rerun can be had again from its original.
    keep_take(*workspace.tab, std::move(play->comparison ? play->comparison->original : play->take()));
    if (workspace.toolbox.tool() == ToolId::Select && play->tool_before != ToolId::Stamp)
        workspace.toolbox.choose(*play->tool_before);
}

bool play_holds_input(const Workspace& workspace) {
    return workspace.play && workspace.play->mode() == PlayMode::Playing;
}

bool play_is_busy(const Workspace& workspace) {
    return workspace.play && (workspace.play->busy() || workspace.play->comparer);
}

void follow_document(Workspace& workspace) {
    Playtest& play = *workspace.play;
    play.follow(draft_of(*workspace.tab));
    const auto selection = workspace.tab->document.shared_selection();
    if (std::exchange(play.seen_selection, selection) == selection) return;
    const auto enemy = std::ranges::find(selection->entities, EntityKind::Enemy, &EntityId::kind);
    ask_about(workspace, enemy == selection->entities.end() ? std::nullopt : std::optional(enemy->serial),
              false);
}

bool advance_play(Workspace& workspace) {
    if (!workspace.play) return false;
    Playtest& play = *workspace.play;
    const bool busy = play_is_busy(workspace);
    if (workspace.asking()) play.pause();
    follow_document(workspace);
    const auto advanced =
        play.advance(workspace.now - play.advanced_at.value_or(workspace.now), TimeSlice(kFrameSlice));
    if (!advanced) show_error(workspace, "The rest of the replay cannot be read", advanced.error());
    const bool running = play.mode() != PlayMode::Paused;
    play.advanced_at = running ? std::optional(workspace.now) : std::nullopt;
    if (running) play.held_chain.reset();
    if (play.comparer) advance_rerun(workspace, TimeSlice(kFrameSlice));
    return busy;
}

void handle_play_input(Workspace& workspace, const InputEvent& event) {
    const bool pressed = event.kind == InputEvent::Kind::KeyDown;
    const auto answers = [&](std::string_view id) {
        return is_bound(workspace.preferences, action(id), chord_of(event));
    };
    if (pressed && event.key == Key::Escape) {
        stop_play(workspace);
    } else if (pressed && event.key == Key::Tab) {
        workspace.play->pause();
    } else if (pressed && std::ranges::any_of(kActionsInPlay, answers)) {
        perform(workspace, action(*std::ranges::find_if(kActionsInPlay, answers)));
    } else {
        workspace.play->session.handle(event);
    }
}

Cheats& cheats_in_force(Workspace& workspace) {
    return workspace.play ? workspace.play->cheats : workspace.play_options.cheats;
}

const Cheats& cheats_in_force(const Workspace& workspace) {
    return workspace.play ? workspace.play->cheats : workspace.play_options.cheats;
}

void take_control(Workspace& workspace, PlayMode mode) {
    finish_gestures(workspace);
    Playtest& play = *workspace.play;
    std::optional<Take> replaced;
    if ((!play.at_end() || !play.recording.faithful()) && !play.comparison) replaced = play.take();
    if (const auto live = play.go_live(mode, draft_of(*workspace.tab)); !live) {
        tell(workspace, as_title(describe(live.error())), Tone::Warning);
        return;
    }
    if (play.comparison) replaced = std::move(play.comparison->original);
    if (replaced) keep_take(*workspace.tab, std::move(*replaced));
    play.comparison.reset();
    play.comparer.reset();
    if (std::exchange(play.goes_on_as, mode) == PlayMode::Paused) start_music(workspace);
    if (mode == PlayMode::Playing) workspace.pointer = {};
}

void pause_or_go_on(Workspace& workspace) {
    Playtest& play = *workspace.play;
    finish_gestures(workspace);
    follow_document(workspace);
    if (play.mode() != PlayMode::Paused) {
        play.pause();
    } else if (play.at_end() && play.goes_on_as != PlayMode::Paused && !play.session.over()) {
        take_control(workspace, play.goes_on_as);
    } else {
        if (play.at_end()) play.seek(0);
        play.watch();
    }
}

void seek_play(Workspace& workspace, int tick) {
    finish_gestures(workspace);
    follow_document(workspace);
    workspace.play->held_chain.reset();
    workspace.play->seek(tick, TimeSlice(kFrameSlice));
}

void step_play(Workspace& workspace, int ticks) {
    Playtest& play = *workspace.play;
    if (ticks != 1 || !play.at_end() || play.goes_on_as == PlayMode::Paused || play.session.over()) {
        seek_play(workspace, play.playhead() + ticks);
        return;
    }
    const int before = play.now();
    take_control(workspace, play.goes_on_as);
    if (play.live() && play.now() == before) {
        play.pause_after_tick();
    } else {
        play.pause();
    }
}

void change_play_speed(Workspace& workspace, int steps) {
    double& speed = workspace.play->speed;
    const auto place = static_cast<int>(std::ranges::find(kPlaySpeeds, speed) - kPlaySpeeds.begin());
    speed = kPlaySpeeds[std::clamp(place + steps, 0, static_cast<int>(kPlaySpeeds.size()) - 1)];
}

void restart_play(Workspace& workspace) {
    const Playtest& play = *workspace.play;
    start_play(workspace, play.recording.replay().start.start,
               play.goes_on_as == PlayMode::Simulating ? PlayMode::Simulating : PlayMode::Playing);
}

}  // namespace earshot
