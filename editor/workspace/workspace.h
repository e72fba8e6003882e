#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "editor/lab/play_options.h"
#include "editor/preferences/preferences.h"
#include "editor/tools/toolbox.h"
#include "editor/workspace/earlier_versions.h"
#include "editor/workspace/file_browser.h"
#include "editor/workspace/match_state.h"
#include "editor/workspace/play_state.h"
#include "editor/workspace/project_page.h"
#include "editor/workspace/stamp_library.h"
#include "editor/workspace/tab.h"
#include "editor/workspace/tuning_bench.h"
#include "editor/workspace/web_work.h"
#include "formats/files/user_folders.h"

// The whole editor but its window. The UI draws a Workspace and calls the functions of this folder on it.

namespace earshot {

/// What the editor needs of the desktop.
struct Host {
    std::function<std::string()> clipboard;
    std::function<void(const std::string&)> set_clipboard;
    /// Asks for a frame. Called from any thread.
    std::function<void()> wake;
    /// Opens the audio device with these sounds. The mixer lasts until the next call.
    std::function<Result<Mixer*>(SoundPack)> open_speaker;
    /// Shows an address in the user's browser. False if it cannot.
    std::function<bool(const std::string&)> open_in_browser;
};

enum class Tone : std::uint8_t { Plain, Good, Warning, Error };

/// A passing message.
struct Toast {
    std::string text;
    Tone tone = Tone::Plain;
    double until = 0;
};

struct Choice {
    enum class Kind : std::uint8_t { Safe, Destructive };

    std::string label;
    std::function<void()> chosen;  ///< May be empty.
    Kind kind = Kind::Safe;
};

/// A question that waits for an answer. Esc gives the last choice, which must be safe.
struct Prompt {
    std::string title;
    std::string text;
    std::vector<std::string> details;
    std::vector<Choice> choices{{"OK"}};
    Tone tone = Tone::Plain;

    /// What Enter gives: the first that is safe.
    std::size_t default_choice() const {
        return static_cast<std::size_t>(std::ranges::find(choices, Choice::Kind::Safe, &Choice::kind) -
                                        choices.begin());
    }
};

enum class Dialog : std::uint8_t {
    None,
    Commands,
    Help,
    Preferences,
    NewLevel,
    Resize,
    SaveStamp,
    RenameLevel,
    Import,
    PlayOptions,
    EarlierVersions
};

/// What a held mouse button is doing on the map.
enum class MapDrag : std::uint8_t { None, Pan, Stroke, Camera, CameraTurn, Probe, Marker, Aim };

struct MapPointer {
    std::optional<Vec2> pixel;  ///< Empty while it is off the map.
    Modifiers modifiers;
    bool space_held = false;
    MapDrag drag = MapDrag::None;
    MouseButton button = MouseButton::Left;
    std::size_t probe = 0;
};

struct Workspace {
    Workspace(UserFolders user_folders, Host its_host);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    UserFolders folders;
    Host host;
    Preferences preferences;
    std::optional<Preferences> stored_preferences;  ///< Empty if their file is unreadable, and so left alone.
    StampLibrary stamps;

    std::vector<std::shared_ptr<Tab>> tabs;
    std::shared_ptr<Tab> tab;  ///< The one in front; null on the welcome screen.
    std::vector<DamagedCopy> damaged_copies;
    std::vector<LostWork> lost_work;
    PictureSet pictures_wanted = PictureSet::All;  ///< For new kits; see QuickStart.
    std::vector<LostRules> lost_rules = find_lost_rules(folders.state / "recovery", damaged_copies);
    std::unique_ptr<ProjectPage> project;
    TuningBench tuning;
    bool registers_exports = false;  ///< Exporting a level lists it in the game's config.json too.
    Path shown_folder;               ///< Its levels are listed on the welcome screen.

    // These hold transactions, and so come after the documents.
    Toolbox toolbox;
    std::unique_ptr<Transaction> field_edit;
    std::string field_label;

    MapPointer pointer;
    std::unique_ptr<Playtest> play;
    std::string difficulty{kNormalDifficulty};
    PlayOptions play_options;
    std::unique_ptr<TabMatch> match;
    MatchOptions match_options;
    Invitation invitation;
    std::optional<Path> speaker_project;  ///< Whose sounds the speaker was last opened with.
    Mixer* mixer = nullptr;

    WebWork web;
    EarlierVersions earlier_versions;

    std::deque<Prompt> prompts;
    std::optional<FileBrowser> browser;
    Dialog dialog = Dialog::None;
    std::optional<Toast> toast;
    /// A note or a page has just been placed, and its text should get the keyboard.
    bool wants_text = false;
    bool panels_hidden = false;
    bool quitting = false;

    double now = 0;  ///< In seconds.
    double next_look_at_disk = 0;

    bool asking() const { return !prompts.empty() || browser || dialog != Dialog::None; }
    bool editing() const { return tab && (!play || play->mode() == PlayMode::Paused); }
};

void tell(Workspace& workspace, std::string text, Tone tone = Tone::Plain);
void show_error(Workspace& workspace, std::string title, const Error& error);
/// Answers the first prompt.
void answer(Workspace& workspace, std::size_t choice);

/// Null shows the welcome screen.
void bring_to_front(Workspace& workspace, std::shared_ptr<Tab> tab);
/// Commits a stroke or a field's edit that is under way.
void finish_gestures(Workspace& workspace);
/// For a field that is being typed in or dragged: each call replaces the last, and all make one undo step,
/// which `finish_field` ends. There must be a tab.
void edit_field(Workspace& workspace, std::string_view label,
                const std::function<void(Transaction&)>& change);
void finish_field(Workspace& workspace);

/// There must be a tab.
ToolContext tool_context(Workspace& workspace);
/// The view that the map is shown in. There must be a tab.
MapView& map_view(Workspace& workspace);
/// Empty while it is off the map.
std::optional<Pointer> pointer_on_map(Workspace& workspace);

bool is_shown(const Workspace& workspace, std::string_view panel);
void show_panel(Workspace& workspace, std::string_view panel);
void toggle_panel(Workspace& workspace, std::string_view panel);
std::string window_title(const Workspace& workspace);

}  // namespace earshot
