#pragma once

#include <imgui.h>

#include <optional>
#include <span>

#include "formats/model/error.h"
#include "runtime/player/desktop/texture.h"
#include "runtime/player/desktop/window.h"

// All that differs between ImGui 1.86 and 1.92 is in this pair of files.

namespace earshot {

enum class Font : std::uint8_t { Text, Bold, Small, Title };

/// ImGui's context, fed from Earshot's own event queue and drawn with OpenGL.
class ImGuiBridge {
public:
    explicit ImGuiBridge(Window& window);
    /// With no window, OpenGL or clipboard, and one small built-in font.
    explicit ImGuiBridge(Cell size);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    bool has_window() const { return window_ != nullptr; }

    /// Between frames only. With no window, before the first.
    static Result<> load_fonts(double scale);
    /// ImGui sees one state a frame, so lay out a frame after each press or release. A key is down for one
    /// frame, and the system's own repeats stand in for holding it.
    void feed(const InputEvent& event);
    void begin_frame();
    void end_frame();
    /// Draws the last frame that was laid out. It needs a window.
    void present();

private:
    Window* window_ = nullptr;
    Cell size_;
    std::string clipboard_;
    std::optional<Key> key_down_;
    double last_frame_ = 0;
};

/// The next field to be drawn gets the keyboard.
void give_next_field_keyboard();
/// Ends the editing of a text field.
void release_keyboard();
/// Closes open menus and dropdowns, but no dialog. False if there were none.
bool close_menus();
/// Whether this frame has drawn one yet.
bool has_tooltip();
/// Undone by ImGui::PopFont.
void push_font(Font font);
/// The height of its lines.
float font_pixels(Font font, double scale);
/// Those that are in its texture so far.
std::span<const ImFontGlyph> glyphs_of(Font font);
ImTextureID texture_id(const Texture& texture);

}  // namespace earshot
