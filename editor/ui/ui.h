#pragma once

#include <optional>
#include <set>

#include "editor/app/base/icons.h"
#include "editor/app/base/keymap.h"
#include "editor/app/edit/listings.h"
#include "editor/app/edit/outline.h"
#include "editor/app/editor.h"
#include "editor/app/map/camera_preview.h"
#include "editor/app/map_scene.h"
#include "editor/ui/imgui_bridge.h"
#include "editor/ui/theme.h"
#include "editor/ui/widget_index.h"
#include "editor/ui/window_canvas.h"

namespace earshot {

/// What is typed into a dialog. It starts afresh each time one opens.
struct DialogFields {
    std::string text;
    std::string error;
    int chosen = 0;
    Cell size;
    Cell anchor{-1, -1};
    const Action* rebinding = nullptr;  ///< The next key press goes to this action.
    bool tabbing = false;  ///< Tab is carrying the keyboard to another field, and for a frame none has it.
    std::optional<std::string> new_folder;  ///< While the file browser asks for its name.
    bool second_click = false;              ///< The last press was the second of a double click.
};

/// Where a first-person view is drawn, and shown from.
struct GameScreen {
    Picture pixels;
    Texture texture;
};

using EditorCommand = std::function<void(Editor&)>;
using DropCommand = std::function<void(Editor&, std::span<const Path>)>;

/// What a frame's widgets ask for. It runs after the frame, in the order of these lists, so that fields meet
/// the state that they were drawn from.
struct PostedCommands {
    std::vector<EditorCommand> already_shown;
    std::vector<EditorCommand> fields;
    std::vector<EditorCommand> steps;
};

/// The editor as drawing sees it, and the little state that only its look needs. Drawing changes the editor
/// only by posting commands, which must own what they use.
struct Ui {
    Ui(const Editor& shown, bool has_graphics) : editor(shown), textures(has_graphics) {}

    const Editor& editor;
    const Workspace& workspace = editor.workspace;
    double scale = 1;          ///< Pixels a point.
    double pixel_density = 1;  ///< The part of `scale` that the system adds to the one in the preferences.
    TextureCache textures;
    WidgetIndex widgets;
    PostedCommands posted;

    InputEvent pointer{.kind = InputEvent::Kind::PointerLeave};  ///< Where it last was.
    std::optional<InputEvent> key;                               ///< The press that this frame is for.
    bool map_hovered = false;
    bool shows_context_menu = false;
    bool is_shown_frame = false;  ///< Most frames only lay out, and can leave costly pictures alone.
    /// For files that are dropped where the pointer is. If it is empty, they are opened.
    DropCommand on_drop;

    std::string palette_search;
    OutlineOptions outline;
    std::string new_key;          ///< The name that is being typed for a key of a thing or the level.
    double problems_height = 30;  ///< What the Problems panel needed to list everything, when last drawn.
    std::pair<const Tab*, std::uint64_t> revealed_error;  ///< With its list's `error_revision`.
    int frames_revealing_error = 0;
    std::vector<std::string> cut_texts;  ///< Those that this frame has shortened with an ellipsis.
    std::optional<CampaignPlace> scrolled_to_card;
    int scrolled_to_tick = 0;
    std::optional<Vec2> pointed_place;  ///< Of the timeline's mark under the pointer.
    std::string open_dialog;
    DialogFields fields;

    MapScene map_scene;
    CameraPreview camera_preview;
    FigurePainter figure_painter;
    FigurePainter content_painter;
    std::vector<std::pair<Fragment, SharedPicture>> stamp_pictures;
    std::map<std::string, std::pair<std::string, SharedPicture>> prefab_pictures;  ///< With their sources.
    GameScreen play_screen;
    GameScreen second_screen;

    float px(double points) const { return static_cast<float>(std::round(points * scale)); }
    bool pressed(Key which) const {
        return key && (key->key == which || (which == Key::Enter && key->key == Key::PadEnter));
    }

    Mode mode() const { return workspace.mode(); }
    const Action& action(std::string_view id) const { return editor.actions[id]; }
    /// Its first key, or nothing.
    std::string shortcut(const Action& of) const { return key_of(workspace.preferences, of); }
    std::string shortcut(std::string_view id) const { return shortcut(action(id)); }
    // Each of these needs a mode that has one.
    const Tab& tab() const { return workspace.tab(); }
    const ProjectPage& page() const { return *workspace.project_page(); }
    const PlayState& play() const { return *editor.play.state(); }
    const RunningMatch& match() const { return *editor.matches.state(); }

    /// Any stroke, drag or field edit ends before it runs.
    void post(EditorCommand command) { posted.steps.push_back(std::move(command)); }
    /// For a field that is being typed in or dragged, or a plain setting. It ends no gesture.
    void post_field(EditorCommand command) { posted.fields.push_back(std::move(command)); }
    /// The same for a change that this frame has drawn already, and so needs no other frame.
    void post_shown(EditorCommand command) { posted.already_shown.push_back(std::move(command)); }
    /// For when what was measured in this frame changes the next.
    void request_frame() {
        post_field([](Editor&) {});
    }
    void perform(const Action& chosen) {
        post([&chosen](Editor& target) { target.perform(chosen); });
    }
    void perform(std::string_view id) { perform(action(id)); }
    void copy_to_clipboard(std::string text) {
        post([text = std::move(text)](Editor& target) { target.environment.host.set_clipboard(text); });
    }
};

/// A copy of one of the editor's settings, for widgets to change. If it differs when it goes out of scope,
/// the change is posted: `checkbox(ui, "Gold", *Bound(ui, EARSHOT_SETTING(play.options.gold_key)))`.
template <class Find>
class Bound {
public:
    using Value = std::remove_cvref_t<std::invoke_result_t<Find, const Editor&>>;

    Bound(Ui& ui, Find find) : ui_(ui), find_(find), value_(find(ui.editor)) {}
    Bound(const Bound&) = delete;
    Bound& operator=(const Bound&) = delete;
    ~Bound() {
        if (value_ != find_(ui_.editor))
            ui_.post_field([find = find_, value = value_](Editor& editor) { find(editor) = value; });
    }

    Value& operator*() { return value_; }
    Value* operator->() { return &value_; }

private:
    Ui& ui_;
    Find find_;
    Value value_;
};

/// Finds a member in an Editor, const or not.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a path of members
#define EARSHOT_SETTING(member) [](auto& owner) -> auto& { return owner.member; }

}  // namespace earshot
