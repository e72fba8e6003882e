#include "editor/ui/playtest_parts.h"

#include <fmt/core.h>

#include <cmath>

#include "editor/drawing/canvas/strokes.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxPanelRows = 300;
constexpr double kColumnPoints = 54;

/// At the right of the box. Gives the room that is left.
Box draw_columns(Ui& ui, Box box, std::span<const std::string> texts, Colour colour) {
    box.min.x += ui.px(4);
    box.max.x -= ui.px(4) + ui.px(kColumnPoints) * static_cast<double>(texts.size());
    WindowCanvas canvas(ui.textures);
    double right = box.max.x;
    for (const std::string& text : texts) {
        right += ui.px(kColumnPoints);
        const Vec2 size = canvas.text_size(text);
        canvas.text({std::round(right - size.x), std::round(box.centre().y - size.y / 2)}, text, colour);
    }
    return box;
}

/// The panel is too narrow for every column, so a row names itself on one line and gives its figures on the
/// next.
std::vector<std::string> figure_lines(Ui& ui, const ResultTable& table, const ResultRow& row) {
    WindowCanvas canvas(ui.textures);
    const double width = ImGui::GetContentRegionAvail().x - ui.px(8);
    std::vector<std::string> lines;
    push_font(Font::Small);
    for (std::size_t i = row.at ? 2 : 1; i < row.cells.size(); ++i) {
        const std::string figure = fmt::format("{}: {}", table.headings[i], row.cells[i]);
        if (!lines.empty() && canvas.text_size(lines.back() + " · " + figure).x <= width) {
            lines.back() += " · " + figure;
        } else {
            std::ranges::move(wrap_text(canvas, figure, width), std::back_inserter(lines));
        }
    }
    for (const std::string& note : row.notes)
        std::ranges::move(wrap_text(canvas, note, width), std::back_inserter(lines));
    ImGui::PopFont();
    return lines;
}

/// Gives whether it was clicked.
bool draw_result_row(Ui& ui, const ResultTable& table, const ResultRow& row, std::string name,
                     bool selected) {
    constexpr double kNamePoints = 18;
    constexpr double kFigurePoints = 14;
    if (row.at) name += " at " + row.cells[1];
    WindowCanvas canvas(ui.textures);
    const std::vector<std::string> title =
        wrap_text(canvas, row.warns ? fmt::format("{} {}", icons::kWarning, name) : name,
                  ImGui::GetContentRegionAvail().x - ui.px(8));
    const std::vector<std::string> lines = figure_lines(ui, table, row);
    const bool clicked = list_row(ui, name, selected, 0,
                                  4 + kNamePoints * static_cast<double>(title.size()) +
                                      kFigurePoints * static_cast<double>(lines.size()));
    if (!ImGui::IsItemVisible()) return clicked;
    Vec2 corner = item_box().min + Vec2{ui.px(4), ui.px(1)};
    const auto draw_line = [&](const std::string& line, double points, Colour colour) {
        draw_cut_text(ui, {corner, {item_box().max.x, corner.y + ui.px(points)}}, line, colour);
        corner.y += ui.px(points);
    };
    for (const std::string& line : title)
        draw_line(line, kNamePoints, row.warns ? colours::kWarning : colours::kInk);
    push_font(Font::Small);
    for (const std::string& line : lines) draw_line(line, kFigurePoints, colours::kDimInk);
    ImGui::PopFont();
    return clicked;
}

/// Gives whether it was clicked.
bool draw_short_result_row(Ui& ui, const ResultTable& table, const ResultRow& row, const std::string& name,
                           bool selected, std::span<const std::string> columns) {
    std::vector<std::string> figures;
    for (const std::string& column : columns)
        figures.push_back(row.cells.at(std::ranges::find(table.headings, column) - table.headings.begin()));
    const bool clicked =
        draw_column_row(ui, name, name, figures, selected, row.warns ? colours::kWarning : colours::kInk);
    if (!selected) return clicked;
    ImGui::Indent(ui.px(4));
    for (const std::string& line : figure_lines(ui, table, row)) section(line);
    ImGui::Unindent(ui.px(4));
    return clicked;
}

}  // namespace

void draw_column_headings(Ui& ui, std::string_view title, std::span<const std::string> headings) {
    push_font(Font::Small);
    ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x), ImGui::GetTextLineHeight()});
    draw_cut_text(ui, draw_columns(ui, item_box(), headings, colours::kDimInk), title, colours::kDimInk);
    ImGui::PopFont();
}

bool draw_column_row(Ui& ui, std::string_view id, std::string_view name, std::span<const std::string> figures,
                     bool selected, Colour colour) {
    const bool clicked = list_row(ui, id, selected, 0, kTallRowPoints);
    if (ImGui::IsItemVisible())
        draw_row_text(ui, draw_columns(ui, item_box(), figures, colour), name, colour);
    return clicked;
}

bool draw_batch_progress(Ui& ui, int done, int total) {
    progress_bar(done, total, {ImGui::GetContentRegionAvail().x - ui.px(74), 0});
    ImGui::SameLine();
    return button(ui, "Cancel", {-FLT_MIN, 0});
}

void draw_playtest_figure(Ui& ui, const ReportFigure& figure, bool stale) {
    const float start = ImGui::GetCursorPosX();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(6), ui.px(2)));
    push_font(Font::Bold);
    label(figure.value, stale ? colours::kDimInk : colours::kAccent);
    ImGui::PopFont();
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + ui.px(56)));
    ImGui::BeginGroup();
    paragraph(figure.title, colours::kInk);
    paragraph(figure.detail);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

void draw_heat_key(Ui& ui, const Heatmap& heatmap) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 2 * ImGui::GetTextLineHeight()});
    WindowCanvas canvas(ui.textures);
    draw_heat_scale(canvas, item_box(), heatmap);
}

void draw_difficulty_field(Ui& ui, const Rules& rules) {
    std::vector<const char*> labels;
    labels.reserve(rules.difficulties.size());
    for (const Difficulty& difficulty : rules.difficulties) labels.push_back(difficulty.label.c_str());
    int chosen = index_named(rules.difficulties, ui.editor.play.difficulty);
    field_label(ui, "Difficulty");
    if (segmented(ui, "difficulty", labels, chosen))
        *Bound(ui, EARSHOT_SETTING(play.difficulty)) = rules.difficulties[chosen].name;
}

std::optional<double> draw_plot_item(Ui& ui, const TitledPlot& plot, double width) {
    if (width == 0) width = std::max(1.0F, ImGui::GetContentRegionAvail().x);
    section(plot.title);
    WindowCanvas canvas(ui.textures);
    ImGui::InvisibleButton(plot.title.c_str(), to_imgui({width, plot_height(canvas, plot, width, ui.scale)}));
    name_item(ui, plot.title);
    if (!ImGui::IsItemVisible()) return std::nullopt;
    const std::optional<double> x = draw_titled_plot(
        canvas, {item_box(), ui.scale, ImGui::IsItemHovered() ? std::optional(ui.pointer.at) : std::nullopt},
        plot);
    return ImGui::IsItemClicked() ? x : std::nullopt;
}

void draw_result_table(Ui& ui, const ResultTable& table, std::string_view prefix,
                       std::optional<Vec2> selected, const std::function<void(Vec2)>& go_to,
                       std::span<const std::string> columns) {
    if (table.rows.empty()) return;
    const std::string& title = columns.empty() ? table.title : table.headings.front();
    const std::string heading =
        table.explanation.empty() ? title : fmt::format("{}  {}", title, icons::kInfo);
    columns.empty() ? section(heading) : draw_column_headings(ui, heading, columns);
    if (!table.explanation.empty()) tooltip(table.title, "", table.explanation);
    ImGui::PushID(&table);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, ui.px(2)));
    for (std::size_t i = 0; i < std::min(table.rows.size(), kMaxPanelRows); ++i) {
        const ResultRow& row = table.rows[i];
        ImGui::PushID(static_cast<int>(i));
        const std::string name = as_title(std::string(prefix) + row.cells[0]);
        const bool is_selected = row.at && row.at == selected;
        const bool clicked = columns.empty()
                                 ? draw_result_row(ui, table, row, name, is_selected)
                                 : draw_short_result_row(ui, table, row, name, is_selected, columns);
        if (clicked && row.at) go_to(*row.at);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    if (table.rows.size() > kMaxPanelRows)
        paragraph(fmt::format("And {} more. earshot playtest --json lists all.",
                              table.rows.size() - kMaxPanelRows));
}

}  // namespace earshot
