#include "editor/ui/panels.h"

namespace earshot {

void draw_history_panel(Ui& ui) {
    constexpr double kRowPoints = 24;
    const UndoHistory& history = *ui.editor.editing.history();
    // Newest first, down to the level as it was opened.
    long_list(ui, history.size() + 1, kRowPoints, [&](std::size_t row) {
        const std::size_t step = history.size() - row;
        const std::string_view text = step == 0 ? std::string_view("Opened") : history[step - 1].label();
        if (list_row(ui, text, step == history.done(), 0, kRowPoints))
            ui.post([step](Editor& editor) { editor.editing.go_to_step(step); });
        draw_cut_text(ui, item_box().grown(-ui.px(6)), text,
                      step <= history.done() ? colours::kInk : colours::kDimInk);
    });
}

}  // namespace earshot
