#pragma once

#include <optional>
#include <set>

#include "editor/app/base/icons.h"
#include "editor/app/edit/listings.h"
#include "editor/ui/imgui_bridge.h"
#include "editor/ui/theme.h"
#include "editor/ui/window_canvas.h"
#include "editor/workspace/actions.h"

namespace earshot {

/// What is typed into a dialog. It starts afresh each time one opens.
struct DialogFields {
    std::string text;
    std::string complaint;
    int chosen = 0;
    Cell size;
    Cell anchor{-1, -1};
    const Action* rebinding = nullptr;  ///< The next key press goes to this action.
    SharedPicture thumbnail;
    bool tabbing = false;  ///< Tab is carrying the keyboard to another field, and for a frame none has it.
    std::optional<std::string> new_folder;  ///< While the file browser asks for its name.
    bool second_click = false;              ///< The last press was the second of a double click.
};

struct WelcomeCards {
    std::vector<LevelCard> samples;
    std::vector<LevelCard> recent;
    std::vector<LevelCard> folder;
    std::vector<SharedPicture> templates;
    Path of_folder;
};

/// Where a first-person view is drawn, and shown from.
struct GameScreen {
    Picture pixels;
    Texture texture;
};

/// The Workspace, and the little that only its look needs.
struct Ui {
    explicit Ui(Workspace& shown) : workspace(shown) {}

    Workspace& workspace;
    double scale = 1;
    TextureCache textures;

    InputEvent pointer{.kind = InputEvent::Kind::PointerLeave};  ///< Where it last was.
    std::optional<InputEvent> key;                               ///< The press that this frame is for.
    bool map_hovered = false;
    /// Menus and buttons act between frames, so that no panel draws from a tab that has just closed.
    std::vector<std::function<void()>> afterwards;

    std::string palette_search;
    std::string outline_search;
    std::set<EntityKind> folded_kinds;
    bool show_muted = false;
    std::optional<ShelfPlace> shown_pick;  ///< The project page has scrolled to it.
    std::vector<std::pair<Fragment, SharedPicture>> stamp_pictures;
    std::optional<WelcomeCards> welcome;
    std::shared_ptr<const Kit> builtin_kit;
    std::string open_dialog;
    DialogFields fields;
    GameScreen play_screen;
    GameScreen second_screen;

    float px(double points) const { return static_cast<float>(std::round(points * scale)); }
    Tab& tab() const { return *workspace.tab; }
    bool pressed(Key which) const {
        return key && (key->key == which || (which == Key::Enter && key->key == Key::PadEnter));
    }
    void later(std::function<void()> work) { afterwards.push_back(std::move(work)); }
    void perform_later(const Action& chosen) {
        later([this, &chosen] { perform(workspace, chosen); });
    }
    /// For pictures of levels that are not open.
    const MapArt& builtin_art();
};

}  // namespace earshot
