#include "editor/workspace/playing.h"

#include "formats/media/pack.h"
#include "runtime/core/maths.h"

namespace earshot {

Mixer* open_mixer(Workspace& workspace) {
    const Path& project = workspace.tab->kit->project.folder;
    // A session in play holds the present mixer.
    if (workspace.speaker_project == project || workspace.play || !workspace.host.open_speaker)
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

void start_play(Workspace& workspace, std::optional<Pose> from) {
    finish_gestures(workspace);
    stop_play(workspace);
    const Tab& tab = *workspace.tab;
    Mixer* mixer = open_mixer(workspace);
    const StartOptions options{
        .difficulty = workspace.difficulty, .start = from, .pictures = tab.kit->project.pictures};
    workspace.play = std::make_unique<Playtest>(tab.level(), tab.rules(), options, mixer);

    PlaySettings& settings = workspace.play->session.settings;
    settings.look.sensitivity = workspace.preferences.mouse_sensitivity;
    settings.volume.music *= workspace.preferences.volume / settings.volume.effects;
    settings.volume.effects = workspace.preferences.volume;
    settings.minimap = false;  // The whole map is beside the view.
    PackSource source{tab.kit->project.folder};
    if (mixer) mixer->play_music(load_music(source, tab.level().settings.music));
    workspace.pointer = {};
}

void play_from_pointer(Workspace& workspace) {
    const Tiles& tiles = workspace.tab->level().tiles;
    const auto pointer = pointer_on_map(workspace);
    if (!pointer || tile_at(tiles, pointer->cell()) != Tile::Floor) {
        tell(workspace, "Point at open floor to play from there.");
        return;
    }
    const auto open_run = [&](Cell side) {
        int run = 1;
        while (tile_at(tiles, pointer->cell() + side * run) == Tile::Floor) ++run;
        return run;
    };
    start_play(workspace,
               Pose{centre_of(pointer->cell()), bearing(corner_of(std::ranges::max(kSides, {}, open_run)))});
}

void stop_play(Workspace& workspace) {
    workspace.play.reset();
}

bool play_holds_input(const Workspace& workspace) {
    return workspace.play && !workspace.play->session.paused() && !workspace.play->session.over();
}

bool advance_play(Workspace& workspace) {
    if (!workspace.play) return false;
    Playtest& play = *workspace.play;
    const bool running = play_holds_input(workspace);
    if (running) play.session.advance(workspace.now - play.advanced_at.value_or(workspace.now));
    play.advanced_at = running ? std::optional(workspace.now) : std::nullopt;
    return running;
}

void handle_play_input(Workspace& workspace, const InputEvent& event) {
    const bool pressed = event.kind == InputEvent::Kind::KeyDown;
    if (pressed && event.key == Key::Escape) {
        stop_play(workspace);
    } else if (pressed && event.key == Key::Tab) {
        workspace.play->session.set_paused(true);
    } else {
        workspace.play->session.handle(event);
    }
}

}  // namespace earshot
