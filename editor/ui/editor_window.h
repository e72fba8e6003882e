#pragma once

#include <span>

#include "editor/ui/frame_runner.h"
#include "runtime/player/desktop/composition.h"

namespace earshot {

/// Shows an Editor in a Window, and hands each input event to ImGui, the map, the keys or play.
///
/// Events are handled strictly in order, and ImGui lays out frames between them that are never shown. So
/// however slowly frames are drawn, each click and key meets the state that those before it left.
class EditorWindow {
public:
    EditorWindow(Window& window, Editor& editor) : window_(window), editor_(editor), bridge_(window) {}

    /// Keeps that file up to date with the widgets on screen; see WidgetIndex.
    void publish_widgets_to(Path file) { frames_.ui.widgets.publish_to(std::move(file)); }

    void handle(std::span<const InputEvent> events);
    /// Lays out a frame, with fonts for the present UI scale. Fails if they cannot be read.
    Result<> lay_out();
    /// Draws the last frame that was laid out.
    void present();

private:
    void handle_event(const InputEvent& event);
    void handle_key(const InputEvent& event);
    void handle_drop(const InputEvent& event);
    void handle_button(const InputEvent& event);
    void handle_text(const InputEvent& event);
    /// For the next start.
    void note_window_state();
    bool game_has_input() const { return captures_input(editor_.workspace.mode()); }

    Window& window_;
    Editor& editor_;
    ImGuiBridge bridge_;
    FrameRunner frames_{editor_, bridge_};
    double fonts_scale_ = 0;
    Composition composition_;
    bool key_was_shortcut_ = false;
    /// An input method may tell only later what a key press types.
    std::optional<InputEvent> unused_key_;
};

}  // namespace earshot
