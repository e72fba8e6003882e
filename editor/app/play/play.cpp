#include "editor/app/play/play.h"

#include <utility>

#include "editor/play/recording_memory.h"
#include "formats/media/pack.h"
#include "formats/model/text.h"
#include "runtime/player/storage/campaign_loadout.h"

namespace earshot {
namespace {

constexpr const char* kCannotPlay = "Could not play the level";

}  // namespace

Play::Play(const Environment& environment, Workspace& workspace, MapViewport& map, Editing& editing,
           Audio& audio)
    : environment_(environment), workspace_(workspace), map_(map), editing_(editing), audio_(audio) {
    workspace.gestures_ending.connect([this] {
        if (state_) state_->marker = {};
    });
    workspace.mode_changed.connect([this](Mode) {
        if (!state_ || is_play(workspace_.mode())) return;
        keep_current();
        state_.reset();
        if (editing_.toolbox.tool() == ToolId::Select && tool_before_ != ToolId::Stamp)
            editing_.toolbox.choose(tool_before_);
    });
}

EditedLevel Play::edited() const {
    const Tab& tab = workspace_.tab();
    return {tab.level(), tab.rules(), tab.project().pictures(), tab.revision()};
}

void Play::keep(Recording recording) {
    keep_recording(workspace_.tab().recordings, std::move(recording));
}

void Play::keep_current() {
    // A rerun can be had again from its original.
    keep(std::move(state_->comparison ? state_->comparison->original : state_->recording()));
}

std::unique_ptr<PlayState> Play::make_state(Recording recording) {
    auto playback = Playback::open(std::move(recording), workspace_.project()->pictures());
    if (!playback) {
        workspace_.dialogs.show_error(kCannotPlay, playback.error());
        return nullptr;
    }
    auto made = std::make_unique<PlayState>(std::move(*playback), audio_.mixer());
    made->session.settings = audio_.play_settings();
    made->cheats = options.cheats;
    return made;
}

bool Play::open(Recording recording) {
    std::unique_ptr<PlayState> made = make_state(std::move(recording));
    if (!made) return false;
    stop();
    state_ = std::move(made);
    workspace_.tab().play_camera = {};
    tool_before_ = editing_.toolbox.tool();
    // A click on the paused map should ask about an enemy, not wall it in.
    editing_.toolbox.choose(ToolId::Select);
    sync();
    state_->awaits_killer = state_->playback.ticks() > 0;
    return true;
}

bool Play::swap(Recording recording) {
    std::unique_ptr<PlayState> made = make_state(std::move(recording));
    if (!made) return false;
    const std::unique_ptr<PlayState> old = std::exchange(state_, std::move(made));
    sync();
    std::tie(state_->asked, state_->speed, state_->cheats) = std::tie(old->asked, old->speed, old->cheats);
    return true;
}

void Play::start(std::optional<Pose> from, PlayMode mode) {
    const Tab& tab = workspace_.tab();
    const CampaignLoadout loadout = campaign_loadout(tab.rules(), tab.project().folder(), tab.file);
    StartOptions start = start_options(options, tab.rules(), loadout.weapons);
    start.difficulty = difficulty;
    start.start = from;
    auto recording = begin_recording(edited(), start);
    if (!recording) workspace_.dialogs.show_error(kCannotPlay, recording.error());
    if (!recording || !open(std::move(*recording))) return;
    if (options.weapon_option == WeaponOption::Campaign && !loadout.unread.empty())
        workspace_.dialogs.notify(as_title(unread_levels_warning(loadout)) + ".", Tone::Warning);
    // A marker that stands still under fire would not last long.
    if (mode == PlayMode::Simulating) state_->cheats.god = true;
    take_control(mode);
}

void Play::stop() {
    if (state_) workspace_.set_mode(Mode::Edit);
}

void Play::sync_mode() {
    const PlayMode mode = state_->mode();
    workspace_.set_mode(mode == PlayMode::Playing  ? Mode::Play
                        : mode == PlayMode::Paused ? Mode::Paused
                                                   : Mode::Watch);
}

void Play::sync() {
    if (!state_) return;
    state_->sync(edited());
    sync_mode();
    if (state_->awaits_killer && state_->playback.indexed() == state_->playback.ticks()) {
        state_->awaits_killer = false;
        if (const auto killer = killer_in(state_->playback.journal())) {
            ask_about(std::nullopt);
            ask_about(killer, false);
        }
    }
    const auto selection = workspace_.tab().document.shared_selection();
    if (std::exchange(state_->seen_selection, selection) == selection) return;
    const auto enemy = std::ranges::find(selection->entities, EntityKind::Enemy, &EntityId::kind);
    ask_about(enemy == selection->entities.end() ? std::nullopt : std::optional(enemy->serial), false);
}

bool Play::advance() {
    if (!state_) return false;
    const bool was_busy = busy();
    if (workspace_.dialogs.is_open()) state_->pause();
    sync();
    const double now = environment_.now;
    const auto advanced = state_->advance(now - state_->advanced_at.value_or(now), TimeSlice(kFrameSlice));
    if (!advanced) workspace_.dialogs.show_error("Could not read the rest of the replay", advanced.error());
    const bool running = state_->mode() != PlayMode::Paused;
    state_->advanced_at = running ? std::optional(now) : std::nullopt;
    if (running) state_->held_chain.reset();
    sync_mode();
    return was_busy;
}

void Play::pause() {
    state_->pause();
    sync_mode();
}

void Play::take_control(PlayMode mode) {
    PlayState& play = *state_;
    std::optional<Recording> replaced;
    if ((!play.at_end() || !play.playback.faithful()) && !play.comparison) replaced = play.recording();
    if (const auto live = play.go_live(mode, edited()); !live) {
        workspace_.dialogs.notify(as_title(describe(live.error())), Tone::Warning);
        return;
    }
    if (play.comparison) replaced = std::move(play.comparison->original);
    if (replaced) keep(std::move(*replaced));
    play.comparison.reset();
    play.comparer.reset();
    if (std::exchange(play.resumes_as, mode) == PlayMode::Paused && play.mixer) {
        PackSource source = workspace_.project()->project().media();
        play.mixer->play_music(load_music(source, workspace_.tab().level().settings.music));
    }
    sync_mode();
}

void Play::pause_or_resume() {
    PlayState& play = *state_;
    sync();
    if (play.mode() != PlayMode::Paused) {
        play.pause();
    } else if (play.resumes_live()) {
        take_control(play.resumes_as);
    } else {
        if (play.at_end()) play.seek(0);
        play.watch();
    }
    sync_mode();
}

void Play::seek(int tick) {
    sync();
    state_->held_chain.reset();
    state_->seek(tick, TimeSlice(kFrameSlice));
    sync_mode();
}

void Play::step(int ticks) {
    if (ticks != 1 || !state_->resumes_live()) {
        seek(state_->playhead() + ticks);
        return;
    }
    const int before = state_->now();
    take_control(state_->resumes_as);
    // A tick of very many enemies takes several frames.
    state_->live() && state_->now() == before ? state_->pause_after_tick() : pause();
}

void Play::ask_about(std::optional<std::uint32_t> serial, bool select) {
    PlayState& play = *state_;
    if (serial) play.awaits_killer = false;
    if (std::exchange(play.asked, serial) != serial) play.held_chain.reset();
    if (const int lane = serial ? play.playback.journal().lane_of(*serial) : -1; lane >= 0)
        play.timeline.bring_lane_into_view(lane);
    if (serial) workspace_.layout().bring_to_front("why");
    if (!select) return;
    Document& document = workspace_.tab().document;
    const EntityId id{EntityKind::Enemy, serial.value_or(0)};
    const bool in_level = serial && document.level().entities.find(id) != nullptr;
    document.select(in_level ? Selection{.entities = {id}} : Selection());
    play.seen_selection = document.shared_selection();
}

}  // namespace earshot
