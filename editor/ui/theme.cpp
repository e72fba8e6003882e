#include "editor/ui/theme.h"

#include <imgui.h>

namespace earshot {

void apply_theme(double scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {6, 3};
    style.FrameRounding = style.GrabRounding = style.ChildRounding = 4;
    style.PopupRounding = 6;
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(static_cast<float>(scale));
    style.WindowMinSize = {1, 1};

    using namespace colours;
    const Colour lit_button = blend(kButton, kHover);
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint({ImGuiCol_Text}, kInk);
    paint({ImGuiCol_TextDisabled}, kDimInk);
    paint({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, kPanel);
    paint({ImGuiCol_PopupBg}, kPopup);
    paint({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg}, 0);
    paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
          kRule);
    paint({ImGuiCol_FrameBg}, kField);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, blend(kField, with_alpha(kHover, 8)));
    paint({ImGuiCol_Button, ImGuiCol_ScrollbarGrab}, kButton);
    paint({ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrabHovered}, lit_button);
    paint({ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabActive}, blend(lit_button, kHover));
    paint({ImGuiCol_Header}, kChosen);
    paint({ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, kHover);
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, kAccent);
    paint({ImGuiCol_SliderGrab}, with_alpha(kAccent, 150));
    paint({ImGuiCol_TextSelectedBg}, with_alpha(kSelection, 90));
    paint({ImGuiCol_TableRowBgAlt}, with_alpha(kHover, 6));
    paint({ImGuiCol_ModalWindowDimBg}, rgba(0, 0, 0, 140));
}

}  // namespace earshot
