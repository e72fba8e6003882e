#include "editor/ui/editor_window.h"

#include <utility>

#include "editor/app/base/chord.h"
#include "editor/app/base/keymap.h"
#include "editor/app/base/ui_scale.h"

namespace earshot {
namespace {

using InputKind = InputEvent::Kind;

}  // namespace

void EditorWindow::handle_key(const InputEvent& event) {
    frames_.run_due_frames();
    const bool in_field = ImGui::GetIO().WantTextInput;
    const bool menu_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool dialog_open = editor_.workspace.dialogs.is_open();
    frames_.ui.pointer.modifiers = event.modifiers;
    unused_key_.reset();
    if (!in_field) composition_ = {};
    if (in_field && composition_.consumes(event)) {
        key_was_shortcut_ = false;
        return;
    }
    key_was_shortcut_ = !(in_field && edits_text(event)) && !menu_open && !dialog_open;
    if (key_was_shortcut_) {
        // A field that kept the keyboard would write its text back over what the shortcut does.
        const std::string chord = chord_of(event);
        const bool leaves_field =
            !chord.empty() && !is_bound(editor_.workspace.preferences, editor_.actions["file.save"], chord);
        if (in_field && leaves_field) release_keyboard();
        bridge_.feed({.modifiers = event.modifiers});
        if (!editor_.handle_key(event) && event.character == 0) unused_key_ = event;
    } else if (event.key == Key::Escape && (menu_open ? close_menus() : !dialog_open)) {
        // Given the key, ImGui would throw away what was typed.
        release_keyboard();
    } else {
        bridge_.feed(event);
        frames_.ui.key = event;
        frames_.run_frame();
    }
    frames_.request_frames(kFramesAfterPress);
}

void EditorWindow::handle_text(const InputEvent& event) {
    if (!std::exchange(key_was_shortcut_, false)) {
        frames_.run_due_frames();
        bridge_.feed(event);
    } else if (std::optional<InputEvent> key = std::exchange(unused_key_, {})) {
        key->character = event.character;
        editor_.handle_key(*key);
    }
    frames_.request_frames(2);
}

void EditorWindow::note_window_state() {
    WindowState& state = editor_.session.window;
    state.maximized = window_.maximized();
    const Cell size = cell_of(corner_of(window_.pixel_size()) / window_.content_scale() + Vec2{0.5, 0.5});
    if (!state.maximized && size.x > 0 && size.y > 0) state.size = size;
}

void EditorWindow::handle_button(const InputEvent& event) {
    Ui& ui = frames_.ui;
    const bool dragging = editor_.map.pointer.drag != MapDrag::None;
    if (ui.pointer.kind != InputKind::PointerMove || ui.pointer.at != event.at)
        handle_event({.kind = InputKind::PointerMove, .modifiers = event.modifiers, .at = event.at});
    frames_.run_due_frames();
    const bool over_map = ui.map_hovered;
    ui.pointer.modifiers = event.modifiers;
    bridge_.feed(event);
    frames_.run_frame();
    editor_.handle_map_pointer(event, over_map);
    const bool only_map = (over_map || dragging) && !editor_.workspace.dialogs.wants_text;
    frames_.request_frames(only_map ? 1 : kFramesAfterPress);
}

void EditorWindow::handle_drop(const InputEvent& event) {
    frames_.run_due_frames();
    if (const DropCommand command = frames_.ui.on_drop) {
        editor_.workspace.end_gestures();
        command(editor_, std::vector<Path>(event.paths.begin(), event.paths.end()));
    } else {
        editor_.open_dropped(event.paths);
    }
    frames_.request_frames(kFramesAfterPress);
}

void EditorWindow::handle_event(const InputEvent& event) {
    Ui& ui = frames_.ui;
    if (event.kind == InputKind::Resize) note_window_state();
    if (event.kind == InputKind::Close) {
        editor_.quit();
    } else if (game_has_input()) {
        editor_.handle_game_input(event);
        if (!game_has_input()) frames_.request_frames(kFramesAfterPress);
        return;
    }
    composition_.observe(event);
    const bool dragging = editor_.map.pointer.drag != MapDrag::None;
    switch (event.kind) {
    case InputKind::KeyDown:
    case InputKind::KeyRepeat: handle_key(event); return;
    case InputKind::ButtonDown:
    case InputKind::ButtonUp:
    case InputKind::Wheel: handle_button(event); return;
    case InputKind::KeyUp:
        editor_.handle_key(event);
        ui.pointer.modifiers = event.modifiers;
        break;
    case InputKind::Text: handle_text(event); return;
    case InputKind::PointerMove:
        ui.pointer = event;
        // A stroke follows every point of the pointer's way, not only where each frame finds it.
        if (dragging && editor_.editing.toolbox.follows_path()) editor_.handle_map_pointer(event, true);
        break;
    case InputKind::PointerLeave: ui.pointer = event; break;
    case InputKind::FocusLost: editor_.handle_map_pointer(event, false); break;
    case InputKind::FocusGained: editor_.check_disk_soon(); break;
    case InputKind::FilesDropped: handle_drop(event); break;
    default: break;
    }
    bridge_.feed(event);
    frames_.request_frames(dragging || ui.map_hovered ? 1 : 2);
}

void EditorWindow::handle(std::span<const InputEvent> events) {
    for (const InputEvent& event : events) {
        handle_event(event);
        if (editor_.has_quit()) return;
    }
    if (game_has_input()) editor_.set_gamepad(window_.gamepad());
}

Result<> EditorWindow::lay_out() {
    Ui& ui = frames_.ui;
    ui.pixel_density = window_.pixel_density();
    ui.scale = choose_ui_scale(editor_.workspace.preferences.ui_scale,
                               {window_.pixel_size(), window_.content_scale(), ui.pixel_density});
    if (ui.scale != std::exchange(fonts_scale_, ui.scale)) {
        apply_theme(ui.scale);
        if (auto loaded = ImGuiBridge::load_fonts(ui.scale); !loaded) return loaded;
        frames_.request_frames(2);
    }
    const bool captured = game_has_input();
    window_.capture_mouse(captured || editor_.view3d.is_looking());
    editor_.environment.key_labels = Window::key_labels();
    if (captured) {
        ui.pointer = {.kind = InputKind::PointerLeave};
        bridge_.feed(ui.pointer);
    }
    // A dialog is unseen in its first frame, and one that finished work brings up has no input to give it
    // more.
    frames_.request_frames(editor_.workspace.dialogs.prompts().empty() ? 1 : 3);
    frames_.run_due_frames(true);
    return {};
}

void EditorWindow::present() {
    window_.set_title(editor_.workspace.window_title());
    window_.clear(colours::kGutter);
    bridge_.present();
    frames_.ui.widgets.publish();
}

}  // namespace earshot
