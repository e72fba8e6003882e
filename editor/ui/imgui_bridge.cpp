#include "editor/ui/imgui_bridge.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "formats/files/data_folder.h"

// cmake/Dependencies.cmake lists the releases that are accepted.
#define EARSHOT_HAS_KEY_EVENTS (IMGUI_VERSION_NUM >= 18700)
// ImGui 1.90.1 passes over a field that is not in the window that was clicked last.
#define EARSHOT_FOCUS_KEEPS_TO_ITS_SCOPE (IMGUI_VERSION_NUM / 10 == 1901)
#define EARSHOT_HAS_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define EARSHOT_HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace earshot {
namespace {

struct FontFace {
    const char* file;
    float points;
    bool with_icons;
};

/// In the order of Font.
constexpr std::array<FontFace, 4> kFaces{
    {{"text.otf", 16, true}, {"bold.otf", 16, true}, {"text.otf", 14, true}, {"bold.otf", 23, false}}};
constexpr ImWchar kMissingLetter = 0x25A1;
/// Latin, Greek, Cyrillic, punctuation and arrows.
constexpr auto kLetterRanges =
    std::to_array<ImWchar>({0x20, 0x24F, 0x370, 0x52F, 0x1E00, 0x1EFF, 0x2010, 0x2044, 0x2190, 0x2193,
                            kMissingLetter, kMissingLetter, 0});
constexpr std::array<ImWchar, 3> kIconRanges{0xF000, 0xF2E0, 0};

constexpr auto kEditingKeys = std::to_array<std::pair<Key, int>>({
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Insert, ImGuiKey_Insert},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
});

/// Letters go by the layout, so that Ctrl+Z undoes wherever Z is.
Key editing_key(const InputEvent& event) {
    if (event.letter >= 'a' && event.letter <= 'z')
        return static_cast<Key>(static_cast<int>(Key::A) + event.letter - 'a');
    return event.key == Key::PadEnter ? Key::Enter : event.key;
}

void set_key(Key key, bool down) {
    for (const auto& [ours, theirs] : kEditingKeys) {
        if (ours != key) continue;
#if EARSHOT_HAS_KEY_EVENTS
        ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(theirs), down);
#else
        ImGui::GetIO().KeyMap[theirs] = static_cast<int>(key);
        ImGui::GetIO().KeysDown[static_cast<int>(key)] = down;
#endif
    }
}

void set_modifiers(Modifiers held) {
    ImGuiIO& io = ImGui::GetIO();
#if EARSHOT_HAS_KEY_EVENTS
    io.AddKeyEvent(ImGuiMod_Ctrl, held.control);
    io.AddKeyEvent(ImGuiMod_Shift, held.shift);
    io.AddKeyEvent(ImGuiMod_Alt, held.alt);
#else
    io.KeyCtrl = held.control;
    io.KeyShift = held.shift;
    io.KeyAlt = held.alt;
#endif
}

void set_pointer(ImVec2 at) {
#if EARSHOT_HAS_KEY_EVENTS
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
    ImGui::GetIO().MousePos = at;
#endif
}

void set_button(MouseButton button, bool down) {
#if EARSHOT_HAS_KEY_EVENTS
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
#else
    ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
#endif
}

void turn_wheel(ImVec2 by) {
#if EARSHOT_HAS_KEY_EVENTS
    ImGui::GetIO().AddMouseWheelEvent(by.x, by.y);
#else
    ImGui::GetIO().MouseWheelH += by.x;
    ImGui::GetIO().MouseWheel += by.y;
#endif
}

PointerShape shape_of(ImGuiMouseCursor cursor) {
    switch (cursor) {
    case ImGuiMouseCursor_TextInput: return PointerShape::Text;
    case ImGuiMouseCursor_Hand: return PointerShape::Hand;
    case ImGuiMouseCursor_ResizeEW: return PointerShape::ResizeX;
    case ImGuiMouseCursor_ResizeNS: return PointerShape::ResizeY;
    default: return PointerShape::Arrow;
    }
}

void create_context() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // A blink would need frames while idle.
    io.ConfigDragClickToInputText = true;

#if EARSHOT_HAS_KEY_EVENTS
    io.ConfigInputTrickleEventQueue = false;
#endif
}

}  // namespace

ImGuiBridge::ImGuiBridge(Cell size) : size_(size) {
    create_context();
    ImGuiIO& io = ImGui::GetIO();
    static constexpr std::array<ImWchar, 3> kAscii{0x20, 0x7E, 0};
    ImFontConfig font;
    font.OversampleH = 1;
    font.GlyphRanges = kAscii.data();
    io.Fonts->AddFontDefault(&font);
#if EARSHOT_HAS_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Build();
#endif
}

ImGuiBridge::ImGuiBridge(Window& window) : window_(&window) {
    create_context();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    const auto get = [](auto*) {
        ImGuiBridge& self = *static_cast<ImGuiBridge*>(ImGui::GetIO().UserData);
        return (self.clipboard_ = self.window_->clipboard()).c_str();
    };
    const auto set = [](auto*, const char* text) {
        static_cast<ImGuiBridge*>(ImGui::GetIO().UserData)->window_->set_clipboard(text);
    };
#if EARSHOT_HAS_PLATFORM_CLIPBOARD
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    io.GetClipboardTextFn = get;
    io.SetClipboardTextFn = set;
#endif
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiBridge::~ImGuiBridge() {
    if (window_) ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

Result<> ImGuiBridge::load_fonts(double scale) {
    const Path folder = data_folder() / "fonts";
    for (const char* name : {"text.otf", "bold.otf", "icons.ttf"}) {
        if (!is_present(folder / name))
            return fail((folder / name).string(), "", "is missing", "Run scripts/build again.");
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const FontFace& face : kFaces) {
        const float pixels = font_pixels(static_cast<Font>(&face - kFaces.data()), scale);
        ImFontConfig letters;
        letters.OversampleH = scale < 1.5 ? 2 : 1;
#if EARSHOT_HAS_DYNAMIC_FONTS
        letters.GlyphExcludeRanges = kIconRanges.data();
#endif

        atlas
            .AddFontFromFileTTF((folder / face.file).string().c_str(), pixels, &letters, kLetterRanges.data())
            ->FallbackChar = kMissingLetter;
        if (!face.with_icons) continue;
        ImFontConfig icons;
        icons.MergeMode = true;
        icons.OversampleH = 1;
        icons.PixelSnapH = true;
        icons.GlyphMinAdvanceX = pixels;
        atlas.AddFontFromFileTTF((folder / "icons.ttf").string().c_str(), std::round(pixels * 0.9F), &icons,
                                 kIconRanges.data());
    }
#if EARSHOT_HAS_DYNAMIC_FONTS
    ImGui::GetStyle().FontSizeBase = atlas.Fonts[0]->LegacySize;
#else
    atlas.Flags = ImFontAtlasFlags_NoPowerOfTwoHeight;
    unsigned char* pixels = nullptr;
    atlas.GetTexDataAsRGBA32(&pixels, nullptr, nullptr);  // Builds the atlas.
    if (ImGui::GetFrameCount() > 0) {                     // The first frame makes the texture itself.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
    return {};
}

void ImGuiBridge::feed(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const auto as_floats = [](Vec2 v) { return ImVec2(static_cast<float>(v.x), static_cast<float>(v.y)); };
    set_modifiers(event.modifiers);
    switch (event.kind) {
    case Kind::KeyDown:
    case Kind::KeyRepeat: set_key(*(key_down_ = editing_key(event)), true); break;
    case Kind::Text: ImGui::GetIO().AddInputCharacter(event.character); break;
    case Kind::PointerMove: set_pointer(as_floats(event.at)); break;
    case Kind::PointerLeave:
        if (!ImGui::IsAnyMouseDown()) set_pointer({-FLT_MAX, -FLT_MAX});
        break;
    case Kind::ButtonDown:
    case Kind::ButtonUp: set_button(event.button, event.kind == Kind::ButtonDown); break;
    case Kind::Wheel: turn_wheel(as_floats(event.by)); break;
    case Kind::FocusLost:
        for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle})
            set_button(button, false);
        break;
    default: break;
    }
}

void ImGuiBridge::begin_frame() {
    ImGuiIO& io = ImGui::GetIO();
    if (window_) {
        size_ = window_->pixel_size();
        const double now = Window::now();
        io.DeltaTime = static_cast<float>(std::clamp(now - std::exchange(last_frame_, now), 1e-4, 1.0));
        ImGui_ImplOpenGL3_NewFrame();
    }
    io.DisplaySize = {static_cast<float>(size_.x), static_cast<float>(size_.y)};
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    // ImGui fades the window behind a dialog in over many frames, which an idle editor does not draw.
    ImGui::GetCurrentContext()->DimBgRatio = ImGui::GetTopMostPopupModal() ? 1 : 0;
    ImGui::Render();
    if (key_down_) set_key(*std::exchange(key_down_, {}), false);
}

void ImGuiBridge::present() {
    window_->set_pointer_shape(shape_of(ImGui::GetMouseCursor()));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    window_->swap();
}

void give_next_field_keyboard() {
#if EARSHOT_FOCUS_KEEPS_TO_ITS_SCOPE
    ImGui::GetCurrentContext()->NavFocusScopeId = ImGui::GetCurrentFocusScope();
#endif
    ImGui::SetKeyboardFocusHere();
}

void release_keyboard() {
    ImGui::ClearActiveID();
}

bool close_menus() {
    const auto& open = ImGui::GetCurrentContext()->OpenPopupStack;
    const int kept = ImGui::GetTopMostPopupModal() ? 1 : 0;
    if (open.Size <= kept) return false;
    ImGui::ClosePopupToLevel(kept, true);
    return true;
}

bool has_tooltip() {
    return std::ranges::any_of(ImGui::GetCurrentContext()->Windows, [](const ImGuiWindow* window) {
        return window->Active && (window->Flags & ImGuiWindowFlags_Tooltip) != 0;
    });
}

void push_font(Font font) {
    // With no window, one font stands in for all.
    const auto& faces = ImGui::GetIO().Fonts->Fonts;
    ImFont* face = faces[std::min(static_cast<int>(font), faces.Size - 1)];
#if EARSHOT_HAS_DYNAMIC_FONTS
    ImGui::PushFont(face, face->LegacySize);
#else
    ImGui::PushFont(face);
#endif
}

float font_pixels(Font font, double scale) {
    return std::round(kFaces[static_cast<std::size_t>(font)].points * static_cast<float>(scale));
}

std::span<const ImFontGlyph> glyphs_of(Font font) {
    ImFont* face = ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
#if EARSHOT_HAS_DYNAMIC_FONTS
    const ImVector<ImFontGlyph>& glyphs = face->GetFontBaked(face->LegacySize)->Glyphs;
#else
    const ImVector<ImFontGlyph>& glyphs = face->Glyphs;
#endif
    return {glyphs.begin(), glyphs.end()};
}

ImTextureID texture_id(const Texture& texture) {
    return std::bit_cast<ImTextureID>(static_cast<std::uintptr_t>(texture.id()));
}

}  // namespace earshot
