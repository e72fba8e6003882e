#pragma once

#include <imgui.h>

#include <optional>

#include "formats/model/error.h"
#include "runtime/player/desktop/texture.h"
#include "runtime/player/desktop/window.h"

// All that differs between ImGui 1.86 and 1.92 is in this pair of files.

namespace earshot {

enum class Font : std::uint8_t { Text, Bold, Small, Title };

/// ImGui 1.86 draws every letter of a font as it loads it, and all of them take five times as long as the
/// western ones.
enum class Letters : std::uint8_t { Western, All };

/// ImGui's context, fed from Earshot's own event queue and drawn with OpenGL.
class ImGuiBridge {
public:
    explicit ImGuiBridge(Window& window);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    /// Between frames only.
    static Result<> load_fonts(double scale, Letters wanted);
    /// Whether the last frame that was laid out shows a box for a letter that was not loaded.
    static bool shows_missing_letter();
    /// For loading fonts before there is a window. The next bridge takes the context over.
    static void make_context();
    /// ImGui sees one state a frame, so lay out a frame after each press or release. A key is down for one
    /// frame, and the system's own repeats stand in for holding it.
    void feed(const InputEvent& event);
    void begin_frame();
    void end_frame();
    /// Draws the last frame that was laid out.
    void present();

private:
    Window& window_;
    std::string clipboard_;
    std::optional<Key> key_down_;
    double last_frame_ = 0;
};

/// Ends the editing of a text field.
void release_keyboard();
/// Closes open menus and dropdowns, but no dialog. False if there were none.
bool close_menus();
/// Undone by ImGui::PopFont.
void push_font(Font font);
ImTextureID texture_id(const Texture& texture);

}  // namespace earshot
