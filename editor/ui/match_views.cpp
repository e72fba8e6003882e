#include "editor/drawing/canvas/strokes.h"
#include "editor/play/match/match_overlay.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/parts.h"

namespace earshot {

void draw_match_views(Ui& ui, Box box) {
    const RunningMatch& match = ui.match();
    const int second = match.second_view_slot();
    const double middle = std::round(box.centre().x);
    const Box own = second < 0 ? box : Box{box.min, {middle - ui.px(2), box.max.y}};
    const MapView frame{.screen = box, .scale = ui.scale};

    begin_region("match views", box, {}, colours::kGutter);
    WindowCanvas canvas(ui.textures);
    if (ImGui::InvisibleButton("view", to_imgui(own.size()))) ui.perform("match.controls");
    const Box view =
        draw_game_view(ui, ui.play_screen, own, [&](Picture& pixels) { match.live.session().draw(pixels); });
    if (ui.mode() != Mode::Match)
        draw_label(canvas, frame, {view.centre().x, view.min.y + view.size().y * 0.7},
                   "Click or press Tab to take control");
    if (second >= 0) {
        const Box other = draw_game_view(ui, ui.second_screen, {{middle + ui.px(2), box.min.y}, box.max},
                                         [&](Picture& pixels) { match.live.draw_view_of(second, pixels); });
        draw_frame(canvas, other, ui.px(2), colour_of_slot(second));
        draw_label(canvas, frame, {other.centre().x, other.max.y - ui.px(14)},
                   match.live.server().name_in(second), colour_of_slot(second));
    }
    ImGui::End();
}

}  // namespace earshot
