#include "editor/ui/panels.h"

namespace earshot {

void draw_history_panel(Ui& ui) {
    const UndoHistory& history = *ui.editor.editing.history();
    const std::string_view earliest = history.forgotten() > 0 ? "Oldest step kept" : "Opened";
    // Newest first.
    long_list(ui, history.size() + 1, kTallRowPoints, [&](std::size_t row) {
        const std::size_t step = history.size() - row;
        const std::string_view text = step == 0 ? earliest : history[step - 1].label();
        if (list_row(ui, text, step == history.done(), 0, kTallRowPoints))
            ui.post([step](Editor& editor) { editor.editing.go_to_step(step); });
        draw_row_text(ui, item_box().grown(-ui.px(6)), text,
                      step <= history.done() ? colours::kInk : colours::kDimInk);
    });
}

}  // namespace earshot
