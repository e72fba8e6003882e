#pragma once

#include <span>
#include <string>

#include "editor/ui/ui.h"

// The editor's own controls. Text given to any of them is shown as it is, never read as a format or an id.

namespace earshot {

/// A part of the window with no frame of its own. End it with ImGui::End.
void begin_region(const char* id, Box box, Vec2 padding, Colour background = colours::kPanel,
                  bool scrolls = false);
/// The place of the last item.
Box item_box();
/// Lists the last item in the widget index, if it is in view. The controls below do this themselves.
void name_item(Ui& ui, std::string_view name);
/// Files that are dropped on that part of the current window go to the command.
void accept_drop(Ui& ui, Box box, DropCommand command);
Colour colour_of(Tone tone);
const char* icon_of(Tone tone);

void label(std::string_view text, Colour colour = colours::kInk);
/// Wrapped as `wrap_text` does it, so that no coordinate is broken.
void paragraph(std::string_view text, Colour colour = colours::kDimInk);
void section(std::string_view title);
/// Text centred from top to bottom. If it is too wide it is cut with an ellipsis, and a tooltip has it whole.
void draw_cut_text(Ui& ui, Box box, std::string_view text, Colour colour = colours::kInk);
/// The same at the right end of the box.
void draw_right_text(Ui& ui, Box box, const std::string& text, Colour colour);
/// As `draw_cut_text`, for a row of kTallRowPoints, where a long text takes two small lines before it is cut.
void draw_row_text(Ui& ui, Box box, std::string_view text, Colour colour = colours::kInk);
inline constexpr double kTallRowPoints = 30;
/// Puts the next item, of that width, beside the last if the line has room for it.
void same_line_if_fits(double width, float gap = ImGui::GetStyle().ItemSpacing.x);
/// The same for a button or a checkbox with that text.
void same_line_if_fits(const std::string& text);
/// For the last item, while it is hovered.
void tooltip(std::string_view title, std::string_view key = {}, std::string_view detail = {});

/// A label on the left; the next item fills the rest of the row.
void field_label(const Ui& ui, std::string_view text);
bool text_field(Ui& ui, const char* id, std::string& text, const char* hint = "");
bool search_field(Ui& ui, const char* id, std::string& text, const char* hint);
/// Text with no line breaks of its own, shown wrapped over that many lines.
bool wrapped_field(Ui& ui, const char* id, std::string& text, int lines);
/// Gives the keyboard to the next field, if the editor is waiting for text.
void offer_keyboard(Ui& ui);
/// Drag it, or click to type.
bool number_field(Ui& ui, const char* id, double& value, double step, double min, double max,
                  const char* format);
bool whole_field(Ui& ui, const char* id, int& value, int min, int max);
/// A row of buttons of which one is chosen. It wraps where it must.
bool segmented(Ui& ui, const char* id, std::span<const char* const> labels, int& chosen);
bool dropdown(Ui& ui, const char* id, std::span<const std::string> items, std::string& chosen,
              const char* shown = nullptr);
/// The inside of an open dropdown.
bool dropdown_items(Ui& ui, std::span<const std::string> items, std::string& chosen);

template <class Enum, std::size_t Count>
bool segmented(Ui& ui, const char* id, const std::array<const char*, Count>& labels, Enum& chosen) {
    int index = static_cast<int>(chosen);
    const bool changed = segmented(ui, id, std::span<const char* const>(labels), index);
    chosen = static_cast<Enum>(index);
    return changed;
}

bool button(Ui& ui, const std::string& text, ImVec2 size = {});
bool checkbox(Ui& ui, const std::string& text, bool& value);
/// With no background until it is hovered or chosen. A width of 0 fits the text.
bool flat_button(Ui& ui, const char* id, std::string_view text, Vec2 size, bool chosen = false,
                 Colour colour = colours::kInk);
bool primary_button(Ui& ui, const std::string& text, float width = 0, Colour colour = colours::kAccent);
/// Its icon, or with `labelled` its icon and label, and a tooltip with its key.
void action_button(Ui& ui, const Action& shown, bool labelled, double icon_points);
void action_button(Ui& ui, std::string_view id, bool labelled = false);
/// One line of a list, as wide as the room left less `reserved`. Draw on it with `item_box`.
bool list_row(Ui& ui, std::string_view name, bool selected, double reserved = 0, double points = 24);

/// On the last item, which is such a line: the action's menu, its label and `keys`.
void draw_action_row(Ui& ui, const Action& shown, const std::string& keys);
/// The background of the last item, which shows a picture.
void draw_swatch_plate(Ui& ui, bool chosen);
/// Dragging across the last item turns the figure that it shows.
void drag_to_turn(const Ui& ui, double& turn);
/// Lays out only the rows that are in view. Each is `points` tall, with no gap.
void long_list(const Ui& ui, std::size_t count, double points, const std::function<void(std::size_t)>& row);

/// A bar with "3 of 20" on it.
void progress_bar(int done, int total, Vec2 size);

/// For `unread_levels_warning`. Draws nothing if that is empty.
void draw_loadout_warning(const std::string& warning);

}  // namespace earshot
