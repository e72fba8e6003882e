#include "editor/ui/editor_window.h"

#include <utility>

#include "editor/app/base/chord.h"
#include "editor/ui/parts.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/keymap.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"

namespace earshot {
namespace {

using InputKind = InputEvent::Kind;

/// A dialog takes one frame to replace the last, one to be measured and two to give a field the keyboard.
constexpr int kFramesAfterPress = 5;
/// The smallest window that the layout suits, in points.
constexpr Vec2 kLeastRoom{1000, 560};

}  // namespace

double EditorWindow::prepare(double preferred_scale) {
    const double scale =
        preferred_scale > 0 ? std::clamp(preferred_scale, kLeastUiScale, kGreatestUiScale) : 1;
    ImGuiBridge::make_context();
    apply_theme(scale);
    return ImGuiBridge::load_fonts(scale, Letters::Western) ? scale : 0;
}

void EditorWindow::frame() {
    ui_.textures.drop_unused();
    bridge_.begin_frame();
    draw_editor(ui_);
    bridge_.end_frame();
    ui_.key.reset();
    frames_to_settle_ = std::max(0, frames_to_settle_ - 1);
    if (!ui_.afterwards.empty()) frames_to_settle_ = kFramesAfterPress;
    for (const auto& work : std::exchange(ui_.afterwards, {})) work();
    if (ui_.open_dialog.empty() == ui_.workspace.asking()) frames_to_settle_ = kFramesAfterPress;
}

void EditorWindow::settle() {
    while (frames_to_settle_ > 0) frame();
}

void EditorWindow::take_key(const InputEvent& event) {
    Workspace& workspace = ui_.workspace;
    settle();
    const bool in_field = ImGui::GetIO().WantTextInput;
    const bool menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    key_was_shortcut_ = !(in_field && edits_text(event)) && !menu_open && !workspace.asking();
    if (key_was_shortcut_) {
        // A field that kept the keyboard would write its text back over what the shortcut does.
        const bool leaves_field = !chord_of(event).empty() &&
                                  !is_bound(workspace.preferences, action("file.save"), chord_of(event));
        if (in_field && leaves_field) release_keyboard();
        bridge_.feed({.modifiers = event.modifiers});
        handle_key(workspace, event);
    } else if (event.key == Key::Escape && (menu_open ? close_menus() : !workspace.asking())) {
        // Given the key, ImGui would throw away what was typed.
        release_keyboard();
    } else {
        bridge_.feed(event);
        ui_.key = event;
        frame();
    }
    frames_to_settle_ = kFramesAfterPress;
}

void EditorWindow::take_button(const InputEvent& event) {
    Workspace& workspace = ui_.workspace;
    const bool on_the_map = workspace.pointer.drag != MapDrag::None;
    if (ui_.pointer.kind != InputKind::PointerMove || ui_.pointer.at != event.at) {
        take_one({.kind = InputKind::PointerMove, .modifiers = event.modifiers, .at = event.at});
    }
    settle();
    const bool over_map = ui_.map_hovered;
    ui_.pointer.modifiers = event.modifiers;
    bridge_.feed(event);
    frame();
    handle_map_pointer(workspace, event, over_map);
    frames_to_settle_ = (over_map || on_the_map) && !workspace.wants_text ? 1 : kFramesAfterPress;
}

void EditorWindow::take_one(const InputEvent& event) {
    Workspace& workspace = ui_.workspace;
    if (event.kind == InputKind::Close) {
        quit(workspace);
    } else if (match_holds_input(workspace)) {
        handle_match_input(workspace, event);
        if (!match_holds_input(workspace)) frames_to_settle_ = 2;
        return;
    } else if (play_holds_input(workspace)) {
        handle_play_input(workspace, event);
        if (!play_holds_input(workspace)) frames_to_settle_ = 2;
        return;
    }
    switch (event.kind) {
    case InputKind::KeyDown:
    case InputKind::KeyRepeat: take_key(event); return;
    case InputKind::ButtonDown:
    case InputKind::ButtonUp:
    case InputKind::Wheel: take_button(event); return;
    case InputKind::KeyUp:
        handle_key(workspace, event);
        ui_.pointer.modifiers = event.modifiers;
        break;
    case InputKind::Text:
        if (std::exchange(key_was_shortcut_, false)) return;
        settle();
        break;
    case InputKind::PointerMove:
        ui_.pointer = event;
        // A stroke follows every point of the pointer's way, not only where each frame finds it.
        if (workspace.pointer.drag != MapDrag::None && workspace.toolbox.follows_path())
            handle_map_pointer(workspace, event, true);
        break;
    case InputKind::PointerLeave: ui_.pointer = event; break;
    case InputKind::FocusLost: handle_map_pointer(workspace, event, false); break;
    case InputKind::FocusGained: workspace.next_look_at_disk = 0; break;
    case InputKind::FilesDropped: open_dropped(workspace, event.paths); break;
    default: break;
    }
    bridge_.feed(event);
    frames_to_settle_ =
        std::max(frames_to_settle_, workspace.pointer.drag != MapDrag::None || ui_.map_hovered ? 1 : 2);
}

void EditorWindow::take(std::span<const InputEvent> events) {
    Workspace& workspace = ui_.workspace;
    for (const InputEvent& event : events) {
        take_one(event);
        if (workspace.quitting) return;
    }
    if (play_holds_input(workspace)) workspace.play->session.set_gamepad(Window::gamepad());
    if (match_holds_input(workspace)) workspace.match->live.session().set_gamepad(Window::gamepad());
}

Result<> EditorWindow::load_fonts() {
    frames_to_settle_ = std::max(frames_to_settle_, 2);
    return ImGuiBridge::load_fonts(ui_.scale, letters_);
}

Result<> EditorWindow::lay_out() {
    const Workspace& workspace = ui_.workspace;
    const double wanted =
        workspace.preferences.ui_scale > 0 ? workspace.preferences.ui_scale : window_.content_scale();
    // A scale at which the controls would not fit could not be set back.
    const double fits =
        std::floor(4 * std::min(window_.size().x / kLeastRoom.x, window_.size().y / kLeastRoom.y)) / 4;
    ui_.scale = std::clamp(std::min(wanted, std::max(fits, 1.0)), kLeastUiScale, kGreatestUiScale);
    if (ui_.scale != std::exchange(fonts_scale_, ui_.scale)) {
        apply_theme(ui_.scale);
        if (auto loaded = load_fonts(); !loaded) return loaded;
    }

    const bool captured = play_holds_input(workspace) || match_holds_input(workspace);
    if (captured != window_.mouse_captured()) window_.capture_mouse(captured);
    if (captured) {
        ui_.pointer = {.kind = InputKind::PointerLeave};
        bridge_.feed(ui_.pointer);
    }
    // A dialog is unseen in its first frame, and one that finished work brings up has no input to give it
    // more.
    frames_to_settle_ = captured ? 1 : std::max(frames_to_settle_, workspace.prompts.empty() ? 1 : 3);
    settle();
    if (letters_ == Letters::Western && ImGuiBridge::shows_missing_letter()) {
        letters_ = Letters::All;
        if (auto loaded = load_fonts(); !loaded) return loaded;
        settle();
    }
    return {};
}

void EditorWindow::present() {
    window_.set_title(window_title(ui_.workspace));
    window_.clear(colours::kGutter);
    bridge_.present();
}

}  // namespace earshot
