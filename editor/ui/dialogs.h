#pragma once

#include "editor/ui/widgets.h"

// Each dialog draws only its content, and returns whether it stays open.

namespace earshot {

bool draw_browser_dialog(Ui& ui);
bool draw_command_palette(Ui& ui);
bool draw_content_dialog(Ui& ui);
bool draw_help_dialog(Ui& ui);
bool draw_import_dialog(Ui& ui);
bool draw_play_options_dialog(Ui& ui);
bool draw_preferences_dialog(Ui& ui);
bool draw_new_level_dialog(Ui& ui);
bool draw_resize_dialog(Ui& ui);
bool draw_settings_dialog(Ui& ui);
bool draw_stamp_dialog(Ui& ui);
bool draw_prefab_dialog(Ui& ui);
bool draw_name_dialog(Ui& ui);
bool draw_versions_dialog(Ui& ui);

/// How many values Dialog has, with None.
std::size_t dialog_count();

void dialog_title(std::string_view title);
/// Buttons at the right. Gives the one that was clicked; Enter is `default_button`, and Esc the last.
std::optional<std::size_t> dialog_buttons(Ui& ui, const std::vector<std::string>& labels,
                                          std::size_t default_button = 0);
/// For a dialog that closes if the command succeeds, and else stays open with `fields.error`.
void post_dialog_command(Ui& ui, std::function<Result<>(Editor&)> command);
/// A whole dialog that asks for a name, and gives it to such a command. `help` may be empty.
bool draw_naming_dialog(Ui& ui, std::string_view title, std::string_view help, const std::string& verb,
                        Result<> (*command)(Editor&, const std::string& name));
/// Gives the keyboard to the next field whenever no other has it.
void keep_focus_here(Ui& ui);
/// The room that a list may take in a dialog whose other parts need `other_points`.
float list_height(const Ui& ui, double wanted_points, double other_points);

}  // namespace earshot
