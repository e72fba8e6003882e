#include <fmt/core.h>

#include <utility>

#include "editor/analysis/checks/closest_name.h"
#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/project_parts.h"

namespace earshot {
namespace {

constexpr double kSectionCardPoints = 186;
constexpr double kLevelCardHeight = 172;
constexpr double kPageCardHeight = 92;
constexpr double kSectionGapPoints = 10;
constexpr const char* kCardPayload = "shelf card";

std::pair<std::string, std::string> section_heading(const Rules& rules, CampaignSection section) {
    switch (section.kind) {
    case CampaignSection::Kind::Opening: return {"Opening", "Shown before the first level"};
    case CampaignSection::Kind::Ending: return {"Ending", "Shown after the last level"};
    case CampaignSection::Kind::Arenas: return {"Arenas", "In server rotation order"};
    case CampaignSection::Kind::Unlisted: return {"Other levels", "Not in the campaign or the arenas"};
    case CampaignSection::Kind::Chapter: break;
    }
    const Chapter& chapter = rules.campaign.chapters[section.chapter];
    return {chapter.title.empty() ? "Campaign" : chapter.title, chapter.name};
}

void post_selection(Ui& ui, std::optional<CampaignPlace> place) {
    ui.post([place](Editor& editor) { editor.workspace.project_page()->select(place); });
}

void draw_section_heading(Ui& ui, const ProjectPage& page, CampaignSection section) {
    const auto [title, subtitle] = section_heading(page.rules(), section);
    const CampaignPlace whole{section, kEndOfSection};
    const bool is_chapter = section.kind == CampaignSection::Kind::Chapter;
    push_font(Font::Bold);
    const double title_width = ImGui::CalcTextSize(title.c_str()).x;
    ImGui::PopFont();
    const Vec2 size{std::min<double>(title_width + ImGui::CalcTextSize(subtitle.c_str()).x + ui.px(24),
                                     std::max(1.0F, ImGui::GetContentRegionAvail().x)),
                    ui.px(26)};
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - ui.px(6));
    if (is_chapter) {
        if (flat_button(ui, "heading", "", size, page.selection() == whole)) post_selection(ui, whole);
        tooltip("Edit this chapter");
    } else {
        ImGui::Dummy(to_imgui(size));
    }
    const Box box{item_box().min + Vec2{ui.px(6), 0}, item_box().max};
    push_font(Font::Bold);
    draw_cut_text(ui, box, title, is_chapter ? colours::kAccent : colours::kInk);
    ImGui::PopFont();
    draw_cut_text(ui, {box.min + Vec2{title_width + ui.px(10), 0}, box.max}, subtitle,
                  is_chapter ? colours::kInk : colours::kDimInk);
}

void draw_dashed_frame(Canvas& canvas, Box box, Colour colour) {
    const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        draw_dashed_line(canvas, corners[i], corners[(i + 1) % corners.size()], 1.25, colour);
}

void draw_page_face(Ui& ui, Box box, const StoryPage& story) {
    WindowCanvas canvas(ui.textures);
    push_font(Font::Bold);
    draw_cut_text(ui, {box.min, {box.max.x, box.min.y + ui.px(18)}},
                  story.title.empty() ? "No title" : story.title,
                  story.title.empty() ? colours::kDimInk : colours::of(EntityKind::Intel));
    ImGui::PopFont();
    push_font(Font::Small);
    const std::vector<std::string> lines =
        wrap_text(canvas, std::string_view(story.text).substr(0, 400), box.size().x);
    const double height = ImGui::GetTextLineHeight();
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const double top = box.min.y + ui.px(22) + height * static_cast<double>(i);
        if (top + height > box.max.y + 2) break;
        const bool cut = i + 1 < lines.size() && top + 2 * height > box.max.y + 2;
        draw_cut_text(ui, {{box.min.x, top}, {box.max.x, top + height}},
                      cut ? lines[i] + " " + lines[i + 1] : lines[i], colours::kDimInk);
    }
    ImGui::PopFont();
}

bool has_unsaved_tab(const Workspace& workspace, const Path& file) {
    for (std::size_t i = 0; i < workspace.tab_count(); ++i) {
        const Tab& tab = workspace.tab_at(i);
        if (tab.file == file && tab.document.modified()) return true;
    }
    return false;
}

void draw_level_face(Ui& ui, Box box, const SectionCard& card) {
    const ProjectPage& page = ui.page();
    const LevelReport* report = card.missing ? nullptr : page.scanner.report_of(card.file);
    WindowCanvas canvas(ui.textures);
    const Box picture{box.min, box.max - Vec2{0, ui.px(42)}};
    if (report != nullptr && report->thumbnail) {
        draw_fitted(canvas, report->thumbnail, picture);
    } else {
        const char* state = card.missing ? "Missing" : report ? "Cannot be read" : "Loading…";
        canvas.text(picture.centre() - canvas.text_size(state) / 2, state, with_alpha(colours::kDimInk, 170));
    }
    const Box title{{box.min.x, box.max.y - ui.px(36)}, box.max - Vec2{0, ui.px(16)}};
    push_font(Font::Bold);
    draw_cut_text(ui, title,
                  (has_unsaved_tab(ui.workspace, card.file) ? "* " : "") +
                      (report ? report->title : card.file.stem().string()),
                  card.missing ? colours::kDimInk : colours::kInk);
    ImGui::PopFont();

    Box caption{{box.min.x, title.max.y}, box.max};
    if (report) {
        const ProblemCounts counts = count_problems(report->problems);
        for (const auto& [count, tone] : {std::pair{counts.warnings, Tone::Warning},
                                          {counts.errors, Tone::Error},
                                          {report->problems.empty() ? -1 : 0, Tone::Good}}) {
            if (count == 0) continue;
            const std::string badge = count < 0 ? icon_of(tone) : fmt::format("{} {}", icon_of(tone), count);
            const double left = caption.max.x - canvas.text_size(badge).x;
            draw_cut_text(ui, {{left, caption.min.y}, caption.max}, badge, colour_of(tone));
            caption.max.x = left - ui.px(6);
        }
    }
    push_font(Font::Small);
    const bool is_benchmark = card.name == page.rules().benchmark_level;
    draw_cut_text(ui, caption, (is_benchmark ? "Benchmark · " : "") + card.file.filename().string(),
                  colours::kDimInk);
    ImGui::PopFont();
}

/// For the last item. A card that is let go there lands before `place`, or with `splits`, after it from its
/// right half.
void accept_cards(Ui& ui, CampaignPlace place, bool splits) {
    if (!ImGui::BeginDragDropTarget()) return;
    const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(
        kCardPayload, ImGuiDragDropFlags_AcceptBeforeDelivery | ImGuiDragDropFlags_AcceptNoDrawDefaultRect);
    const SectionCard* carried = ui.page().selected_card();
    if (payload != nullptr && carried != nullptr &&
        carried->place.section.holds_pages() == place.section.holds_pages()) {
        const Box box = item_box();
        const bool after = splits && ui.pointer.at.x > box.centre().x;
        const double x =
            after ? box.max.x + ui.px(kSectionGapPoints / 2) : box.min.x - ui.px(kSectionGapPoints / 2);
        WindowCanvas(ui.textures)
            .fill_rounded({{x - ui.px(2), box.min.y}, {x + ui.px(2), box.max.y}}, ui.px(2),
                          colours::kSelection);
        if (after) ++place.index;
        if (payload->IsDelivery())
            ui.post([card = *carried, place](Editor& editor) { editor.campaign.move_card(card, place); });
    }
    ImGui::EndDragDropTarget();
}

void draw_section_card(Ui& ui, const ProjectPage& page, const SectionCard& card, Vec2 size) {
    const CampaignSection section = card.place.section;
    const Campaign& campaign = page.rules().campaign;
    const auto draw_face = [&](Box box) {
        if (!section.holds_pages()) {
            draw_level_face(ui, box, card);
            return;
        }
        draw_page_face(ui, box,
                       (section.kind == CampaignSection::Kind::Opening ? campaign.opening
                                                                       : campaign.ending)[card.place.index]);
    };
    ImGui::InvisibleButton("card", to_imgui(size));
    name_item(ui, "card/" + (card.file.empty() ? "page" : card.file.stem().string()));
    if (ImGui::IsItemActivated()) post_selection(ui, card.place);
    const bool hovered = ImGui::IsItemHovered();
    if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) ui.perform("project.open_level");
    const Box box = item_box();
    if (ImGui::IsItemVisible()) {
        WindowCanvas canvas(ui.textures);
        const bool selected = page.selection() == card.place;
        if (selected) canvas.fill_rounded(box.grown(ui.px(2)), ui.px(8), colours::kAccent);
        const Colour ground = card.missing ? colours::kVoid : colours::kPanel;
        canvas.fill_rounded(box, ui.px(6), hovered ? blend(ground, with_alpha(colours::kHover, 12)) : ground);
        if (card.missing && !selected)
            draw_dashed_frame(canvas, box.grown(-1), with_alpha(colours::kDimInk, 90));
        draw_face(box.grown(-ui.px(10)));
    }
    accept_cards(ui, card.place, true);
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload(kCardPayload, nullptr, 0);
    ImGui::Dummy(to_imgui(size - Vec2{ui.px(20), ui.px(20)}));
    draw_face(item_box());
    ImGui::EndDragDropSource();
}

/// Ends a row, and takes what is dropped after its last card.
void draw_adding_card(Ui& ui, CampaignSection section, Vec2 size) {
    const bool clicked = flat_button(ui, "add", icons::kAdd, size, false, colours::kDimInk);
    WindowCanvas canvas(ui.textures);
    draw_frame(canvas, item_box(), 1, with_alpha(colours::kRule, 14));
    if (!ImGui::GetDragDropPayload())
        tooltip(section.holds_pages()        ? "Add a story page"
                : section.takes_level(false) ? "Add a new level"
                                             : "Add a new arena");
    accept_cards(ui, {section, kEndOfSection}, false);
    if (!clicked) return;
    ui.post([section](Editor& editor) {
        section.holds_pages() ? editor.campaign.add_story_page(section)
                              : editor.campaign.ask_for_new_level(section);
    });
}

void draw_section_row(Ui& ui, const ProjectPage& page, const SectionRow& row) {
    draw_section_heading(ui, page, row.section);
    const float gap = ui.px(kSectionGapPoints);
    const double adder_width = ui.px(40);
    const double room = ImGui::GetContentRegionAvail().x - adder_width;
    const double columns = std::max(1.0, std::round(room / ui.px(kSectionCardPoints + kSectionGapPoints)));
    const Vec2 size{std::max<double>(ui.px(60), std::floor(room / columns - gap)),
                    ui.px(row.section.holds_pages() ? kPageCardHeight : kLevelCardHeight)};
    for (const SectionCard& card : row.cards) {
        if (card.place.index % static_cast<std::size_t>(columns) != 0) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(card.place.index));
        draw_section_card(ui, page, card, size);
        ImGui::PopID();
    }
    if (!row.cards.empty()) ImGui::SameLine(0, gap);
    draw_adding_card(ui, row.section,
                     row.cards.empty() ? Vec2{size.x, adder_width} : Vec2{adder_width, size.y});
    ImGui::Dummy({0, ui.px(2)});
}

/// While a card is carried to an edge.
void scroll_under_card(Ui& ui, Box box) {
    const double edge = ui.px(48);
    const double y = ui.pointer.at.y;
    const double push = std::max(0.0, y - (box.max.y - edge)) - std::max(0.0, box.min.y + edge - y);
    const float to =
        std::clamp(ImGui::GetScrollY() + static_cast<float>(push) / 2, 0.0F, ImGui::GetScrollMaxY());
    if (ImGui::GetDragDropPayload() == nullptr || to == ImGui::GetScrollY()) return;
    ImGui::SetScrollY(to);
    if (const auto& wake = ui.editor.environment.host.wake) wake();
}

}  // namespace

std::pair<std::string, Tone> describe_problem_counts(ProblemCounts counts) {
    if (counts.errors > 0) return {counted(counts.errors, "error"), Tone::Error};
    if (counts.warnings > 0) return {counted(counts.warnings, "warning"), Tone::Warning};
    return {"No problems", Tone::Good};
}

void draw_project_sections(Ui& ui, Box box) {
    const ProjectPage& page = ui.page();
    begin_region("project shelves", box, {ui.px(22), ui.px(14)}, colours::kVoid, true);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(6), ui.px(6)));
    const bool newly_selected =
        std::exchange(ui.scrolled_to_card, page.selection()) != page.selection() && !ImGui::IsAnyMouseDown();
    draw_campaign_difficulty(ui);
    for (const SectionRow& row : page.rows()) {
        ImGui::PushID(static_cast<int>(&row - page.rows().data()));
        const double top = ImGui::GetCursorScreenPos().y;
        draw_section_row(ui, page, row);
        if (newly_selected && page.selection() && page.selection()->section == row.section &&
            (top < box.min.y || ImGui::GetCursorScreenPos().y > box.max.y))
            ImGui::SetScrollFromPosY(static_cast<float>(top - box.min.y), 0.25F);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered() &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        post_selection(ui, std::nullopt);
    scroll_under_card(ui, box);
    ImGui::End();
}

}  // namespace earshot
