#pragma once

#include <span>

#include "editor/ui/ui.h"

namespace earshot {

/// Shows a Workspace in a Window, and hands each input event to ImGui, the map, the keys or play.
///
/// Events are taken strictly in order, and ImGui lays out frames between them that are never shown. So
/// however slowly frames are drawn, each click and key meets the state that those before it left.
class EditorWindow {
public:
    /// Makes the fonts, which is slow, for the scale that is likely. It needs no window, so another thread
    /// may do it while that opens. Returns the `prepared_scale` to construct with.
    static double prepare(double preferred_scale);
    EditorWindow(Window& window, Workspace& workspace, double prepared_scale = 0)
        : window_(window), bridge_(window), ui_(workspace), fonts_scale_(prepared_scale) {}

    void take(std::span<const InputEvent> events);
    /// Lays out a frame, with fonts for the present UI scale. Fails if they cannot be read.
    Result<> lay_out();
    /// Draws the last frame that was laid out.
    void present();

private:
    void frame();
    void settle();
    Result<> load_fonts();
    void take_one(const InputEvent& event);
    void take_key(const InputEvent& event);
    void take_button(const InputEvent& event);

    Window& window_;
    ImGuiBridge bridge_;
    Ui ui_;

    double fonts_scale_;
    Letters letters_ = Letters::Western;
    int frames_to_settle_ = 2;
    bool key_was_shortcut_ = false;
};

}  // namespace earshot
