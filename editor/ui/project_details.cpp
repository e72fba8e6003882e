// The project page's header, tab, side panel and dialog.

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "editor/analysis/checks/closest_name.h"
#include "editor/app/edit/listings.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/panels.h"
#include "editor/ui/project_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

void draw_details_title(std::string_view title) {
    push_font(Font::Bold);
    paragraph(one_line(title), colours::kInk);
    ImGui::PopFont();
}

/// True if it was clicked.
bool draw_wrapped_problem(Ui& ui, const Problem& problem, bool clickable) {
    const Tone tone = problem.severity == Severity::Error ? Tone::Error : Tone::Warning;
    ImGui::BeginGroup();
    label(icon_of(tone), colour_of(tone));
    ImGui::SameLine();
    paragraph(as_title(problem.message), colours::kInk);
    ImGui::EndGroup();
    if (clickable && ImGui::IsItemHovered())
        WindowCanvas(ui.textures).fill_rounded(item_box().grown(ui.px(3)), ui.px(4), colours::kHover);
    const bool clicked = clickable && ImGui::IsItemClicked();
    tooltip(clickable ? "Show it in the level" : "Check", problem.rule);
    return clicked;
}

void draw_action_row(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        action_button(ui, id);
        ImGui::SameLine(0, ui.px(2));
    }
    ImGui::NewLine();
}

void draw_level_details(Ui& ui, const SectionCard& card) {
    constexpr std::size_t kMaxShownProblems = 30;
    const LevelReport* report = card.missing ? nullptr : ui.page().scanner.report_of(card.file);
    draw_details_title(report ? report->title : card.file.stem().string());
    if (report != nullptr && report->thumbnail) {
        const double width = ImGui::GetContentRegionAvail().x;
        const Vec2 pixels = corner_of(report->thumbnail->size());
        ImGui::Dummy(to_imgui({width, std::min<double>(width * pixels.y / pixels.x, ui.px(220))}));
        WindowCanvas canvas(ui.textures);
        draw_fitted(canvas, report->thumbnail, item_box());
        paragraph(fmt::format("{} · {} × {} cells · enemies: {}", card.file.filename().string(),
                              report->size.x, report->size.y, report->enemies));
    }
    if (card.missing)
        paragraph(fmt::format("config.json lists {}, but it is not in the levels folder.", card.name));
    if (!card.missing) {
        if (primary_button(ui, "Open", ui.px(72))) ui.perform("project.open_level");
        ImGui::SameLine();
        if (button(ui, "Rename…")) ui.perform("project.rename");
        ImGui::SameLine();
        if (button(ui, "Duplicate")) ui.perform("project.duplicate");
    }
    draw_action_row(ui, {"project.earlier", "project.later", "project.chapter", "project.remove"});
    if (!report) return;
    if (card.place.section.kind == CampaignSection::Kind::Chapter) {
        section("Weapons on arrival");
        paragraph(fmt::format("{}", fmt::join(report->carried, ", ")), colours::kInk);
        draw_loadout_warning(report->loadout_warning);
    }
    section("Problems");
    if (!report->verdict.empty()) paragraph(as_title(report->verdict) + ".");
    if (report->problems.empty()) label(fmt::format("{} None.", icons::kGood), colours::kGood);
    for (std::size_t i = 0; i < std::min(report->problems.size(), kMaxShownProblems); ++i) {
        if (!draw_wrapped_problem(ui, report->problems[i], report->thumbnail != nullptr)) continue;
        ui.post([file = card.file, problem = report->problems[i]](Editor& editor) mutable {
            editor.open_or_report(file);
            // The open level numbers its things in its own way.
            problem.entity.reset();
            if (editor.workspace.has_tab()) editor.editing.go_to_problem(problem);
        });
    }
    if (report->problems.size() > kMaxShownProblems) paragraph("Open the level to see the rest.");
}

/// `words` finds the text in a set of rules.
void draw_campaign_text(Ui& ui, const char* title, int lines,
                        const std::function<std::string&(Rules&)>& words) {
    Rules rules = ui.page().rules();
    std::string& text = words(rules);
    if (!story_field(ui, title, text, lines)) return;
    ui.post_field([step = "Edit the " + lower_case(title), words, text](Editor& editor) {
        editor.editing.edit_rules(step, [&](Rules& edited) {
            words(edited) = text;
            return Result<>();
        });
    });
}

void draw_page_details(Ui& ui, CampaignPlace place) {
    draw_details_title(
        fmt::format("Page {} of the {}", place.index + 1,
                    place.section.kind == CampaignSection::Kind::Opening ? "opening" : "ending"));
    const auto page = [place](Rules& rules) -> StoryPage& {
        return (*pages_on(rules, place.section))[place.index];
    };
    draw_campaign_text(ui, "Title", 1, [page](Rules& rules) -> std::string& { return page(rules).title; });
    draw_campaign_text(ui, "Text", 10, [page](Rules& rules) -> std::string& { return page(rules).text; });
    draw_action_row(ui, {"project.earlier", "project.later", "project.remove"});
}

void draw_chapter_details(Ui& ui, std::size_t index) {
    draw_details_title(fmt::format("Chapter {}", index + 1));
    const auto chapter = [index](Rules& rules) -> Chapter& { return rules.campaign.chapters[index]; };
    draw_campaign_text(ui, "Title", 1,
                       [chapter](Rules& rules) -> std::string& { return chapter(rules).title; });
    draw_campaign_text(ui, "Name", 1,
                       [chapter](Rules& rules) -> std::string& { return chapter(rules).name; });
    draw_campaign_text(ui, "Text", 8,
                       [chapter](Rules& rules) -> std::string& { return chapter(rules).text; });
    draw_action_row(ui, {"project.earlier", "project.later", "project.remove"});
}

/// False if nothing is selected.
bool draw_selection_details(Ui& ui, const ProjectPage& page) {
    if (const SectionCard* card = page.selected_card()) {
        card->file.empty() ? draw_page_details(ui, card->place) : draw_level_details(ui, *card);
        return true;
    }
    if (!page.selection() || page.selection()->section.kind != CampaignSection::Kind::Chapter ||
        page.selection()->index != kEndOfSection ||
        page.selection()->section.chapter >= page.rules().campaign.chapters.size())
        return false;
    draw_chapter_details(ui, page.selection()->section.chapter);
    return true;
}

ProblemCounts project_totals(const ProjectPage& page) {
    ProblemCounts total;
    const auto add = [&](std::span<const Problem> problems) {
        total.errors += count_problems(problems).errors;
        total.warnings += count_problems(problems).warnings;
    };
    for (const FileProblems& file : page.scanner.problems()) add(file.problems);
    for (const Path& file : page.scanner.files()) {
        if (const LevelReport* report = page.scanner.report_of(file)) add(report->problems);
    }
    return total;
}

void draw_file_conflicts(Ui& ui, const FileProblems& file) {
    const auto count = std::ranges::count(file.problems, kMergeConflictRule, &Problem::rule);
    if (count == 0) return;
    for (const Problem& problem : file.problems) {
        if (problem.rule == kMergeConflictRule) draw_wrapped_problem(ui, problem, false);
    }
    for (const MergeSide side : kBothSides) {
        if (side == MergeSide::Theirs) ImGui::SameLine();
        if (button(ui, fmt::format("Keep {}{}##{}", count > 1 ? "all " : "", name_of(side),
                                   file.file.filename().string())))
            ui.post([path = file.file, side](Editor& editor) { editor.conflicts.keep_in_file(path, side); });
    }
    ImGui::Spacing();
}

}  // namespace

void draw_project_header(Ui& ui, Box box) {
    const ProjectPage& page = ui.page();
    begin_region("project header", box, {});
    const double buttons = box.max.x - ui.px(740);
    const Box words{box.min + Vec2{ui.px(22), ui.px(6)}, {buttons - ui.px(12), box.max.y - ui.px(8)}};
    push_font(Font::Title);
    draw_cut_text(ui, {words.min, words.max - Vec2{0, ui.px(18)}}, page.name());
    ImGui::PopFont();
    const std::string checking =
        page.scanner.total() == 0
            ? "Checking…"
            : fmt::format("Checking… {} of {}", page.scanner.done(), page.scanner.total());
    const auto [tally, tone] = page.scanner.busy() ? std::pair(checking, Tone::Plain)
                                                   : describe_problem_counts(project_totals(page));
    const std::string state = fmt::format("{} {}", icon_of(tone), tally);
    Box line{{words.min.x, words.max.y - ui.px(18)}, words.max};
    draw_cut_text(ui, line, state, colour_of(tone));
    line.min.x += ImGui::CalcTextSize(state.c_str()).x + ui.px(12);
    draw_cut_text(ui, line,
                  fmt::format("{} · {}", counted(page.scanner.files().size(), "level"),
                              describe_folder(page.folder(), ui.editor.environment.folders.home)),
                  colours::kDimInk);

    ImGui::SetCursorScreenPos(to_imgui({buttons, box.centre().y - ui.px(15)}));
    for (const char* id :
         {"edit.undo", "edit.redo", "project.content", "project.settings", "file.new", "file.save"}) {
        action_button(ui, id, !std::string_view(id).starts_with("edit"));
        ImGui::SameLine(0, ui.px(4));
    }
    ImGui::SetCursorScreenPos(
        to_imgui({box.max.x - ui.px(176), box.centre().y - ImGui::GetFrameHeight() / 2}));
    if (primary_button(ui, fmt::format("{} Export project…", icons::kExport), ui.px(164)))
        ui.perform("project.export");
    ImGui::End();
}

void draw_project_details(Ui& ui, Box box) {
    const ProjectPage& page = ui.page();
    begin_region("project details", box, {ui.px(14), ui.px(12)}, colours::kPanel, true);
    // A field that is being typed in must not write into the next selection.
    const CampaignPlace place = page.selection().value_or(CampaignPlace());
    ImGui::PushID(
        fmt::format("{} {} {}", static_cast<int>(place.section.kind), place.section.chapter, place.index)
            .c_str());
    if (draw_selection_details(ui, page)) {
        ImGui::Spacing();
        ImGui::Separator();
        ImGui::Spacing();
    }
    ImGui::PopID();
    draw_details_title("Project problems");
    if (page.scanner.problems().empty()) {
        label(page.scanner.busy() ? "Checking…" : fmt::format("{} No missing files.", icons::kGood),
              page.scanner.busy() ? colours::kDimInk : colours::kGood);
    }
    for (const FileProblems& file : page.scanner.problems()) {
        section(file.file.filename().string());
        draw_file_conflicts(ui, file);
        for (const Problem& problem : file.problems) {
            if (problem.rule != kMergeConflictRule) draw_wrapped_problem(ui, problem, false);
        }
    }
    if (!page.missing_levels().empty() && button(ui, "Remove all missing levels"))
        ui.perform("project.remove_missing");
    ImGui::End();
}

void draw_project_tab(Ui& ui, double height) {
    const ProjectPage& page = ui.page();
    const bool front = ui.mode() == Mode::Project;
    const std::string text = fmt::format("{} {:.24}", icons::kFolder, one_line(page.name()));
    ImGui::SameLine(0, ui.px(2));
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const double width = ImGui::CalcTextSize(text.c_str()).x + ui.px(16);
    const Box whole{corner, corner + Vec2{width + ui.px(22), height}};
    WindowCanvas canvas(ui.textures);
    if (front) {
        canvas.fill(whole, colours::kPanel);
        canvas.fill({whole.min, {whole.max.x, whole.min.y + ui.px(2)}}, colours::kAccent);
    }
    if (flat_button(ui, "project", text, {width, height}, false, front ? colours::kInk : colours::kDimInk))
        ui.post([](Editor& editor) { editor.workspace.show_project_page(); });
    tooltip("Project", "", page.folder().string());
    ImGui::SameLine(0, 0);
    const bool marked = page.project().modified() && !whole.contains(ui.pointer.at);
    if (flat_button(ui, "close project", marked ? "" : "×", {ui.px(22), height}, false, colours::kDimInk))
        ui.perform("project.close");
    if (marked) canvas.disc(item_box().centre(), ui.px(4), colours::kAccent);
}

bool draw_rename_dialog(Ui& ui) {
    const SectionCard* card = ui.mode() == Mode::Project ? ui.page().selected_level() : nullptr;
    if (!card) return false;
    if (std::exchange(ui.fields.chosen, 1) == 0) ui.fields.text = card->file.stem().string();
    dialog_title("Rename level file");
    field_label(ui, "Name");
    keep_focus_here(ui);
    ImGui::InputText("##name", &ui.fields.text, ImGuiInputTextFlags_AutoSelectAll);
    paragraph(
        "This also renames its map file and updates config.json. To change the name that players see, use "
        "the Level panel.");
    if (!ui.fields.error.empty()) paragraph(ui.fields.error, colours::kError);
    const auto chosen = dialog_buttons(ui, {"Rename", "Cancel"});
    if (chosen == 0)
        post_dialog_command(ui, [name = std::string(trimmed(ui.fields.text))](Editor& editor) {
            return editor.campaign.rename_selected(name);
        });
    return chosen != 1;
}

}  // namespace earshot
