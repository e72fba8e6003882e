#include "editor/ui/panels.h"

namespace earshot {

void draw_history_panel(Ui& ui) {
    constexpr double kRowPoints = 24;
    Document& document = ui.tab().document;
    const std::size_t done = document.edits_done();
    // Newest first, down to the level as it was opened.
    long_list(ui, document.edit_count() + 1, kRowPoints, [&](std::size_t row) {
        const std::size_t state = document.edit_count() - row;
        if (list_row(ui, state == done, 0, kRowPoints)) {
            ui.later([&ui, &document, state] {
                finish_gestures(ui.workspace);
                document.travel_to(state);
            });
        }
        draw_cut_text(ui, item_box().grown(-ui.px(6)), state == 0 ? "Opened" : document.edit_label(state - 1),
                      state <= done ? colours::kInk : colours::kDimInk);
    });
}

}  // namespace earshot
