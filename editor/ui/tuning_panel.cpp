#include <fmt/core.h>

#include <utility>

#include "editor/drawing/canvas/strokes.h"
#include "editor/ui/panels.h"
#include "editor/ui/project_parts.h"
#include "formats/model/text.h"

namespace earshot {
namespace {

using TunedKind = TuningSubject::Kind;

constexpr double kTuningLabelPoints = 152;

SharedPicture subject_picture(const MapArt& art, TuningSubject subject, const std::string& name) {
    if (subject.kind == TunedKind::Enemy) return art.thing(EntityKind::Enemy, name);
    if (subject.kind == TunedKind::Pickup) return art.thing(EntityKind::Pickup, name);
    return subject.kind == TunedKind::Weapon ? art.weapon(name) : nullptr;
}

void draw_subject_swatches(Ui& ui) {
    const TuningSubject chosen = ui.editor.tuning.question.subject;
    const ProjectSession& project = ui.tab().project();
    const std::vector<std::string> names = subject_names(project.rules(), chosen.kind);
    const float gap = ui.px(3);
    const double room = ImGui::GetContentRegionAvail().x + gap;
    WindowCanvas canvas(ui.textures);
    // One with no picture shows its name, and all are as wide as the widest of those.
    double min_width = ui.px(42);
    for (const std::string& name : names) {
        if (!subject_picture(project.art(), chosen, name))
            min_width =
                std::max(min_width, canvas.text_size(subject_title(project.rules(), name)).x + ui.px(14));
    }
    const double columns = std::max(1.0, std::floor(room / min_width));
    const Vec2 size{std::max(8.0, std::floor(room / columns - gap)), ui.px(min_width > ui.px(42) ? 26 : 40)};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const TuningSubject subject{chosen.kind, i};
        if (i % static_cast<std::size_t>(columns) != 0) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::InvisibleButton("subject", to_imgui(size)))
            *Bound(ui, EARSHOT_SETTING(tuning.question.subject)) = subject;
        name_item(ui, names[i]);
        ImGui::PopID();
        const Box box = item_box();
        draw_swatch_plate(ui, subject == chosen);
        const std::string title = subject_title(ui.tab().rules(), names[i]);
        if (const SharedPicture picture = subject_picture(project.art(), subject, names[i])) {
            draw_fitted(canvas, picture, box.grown(-ui.px(4)));
        } else {
            const double margin = std::max<double>(ui.px(4), (size.x - canvas.text_size(title).x) / 2);
            draw_cut_text(ui, {box.min + Vec2{margin, 0}, box.max - Vec2{ui.px(3), 0}}, title);
        }
        if (is_tuned(project.rules(), project.saved_rules(), subject))
            canvas.disc({box.max.x - ui.px(7), box.min.y + ui.px(7)}, ui.px(3), colours::kSelection);
        tooltip(title);
    }
}

std::string shown_tuning_value(const Json& value) {
    if (value.kind == Json::Kind::Bool) return value.number != 0 ? "on" : "off";
    if (value.kind == Json::Kind::Number) return fmt::format("{}", value.number);
    return value.text.empty() ? "none" : value.text;
}

bool is_sentence(const TuningField& field) {
    return field.key == "description";
}

/// Gives the value that was entered.
std::optional<Json> draw_tuning_control(Ui& ui, const TuningField& field) {
    const std::string id = "##" + field.key;
    std::string text = field.value.text;
    double number = field.value.number;
    switch (field.kind) {
    case TuningField::Kind::Real:
    case TuningField::Kind::Whole:
        if (!number_field(ui, id.c_str(), number, field.step, field.min, field.max, field.format)) break;
        if (!std::isfinite(number)) break;
        return field.kind == TuningField::Kind::Real ? Json::real(number)
                                                     : Json::integer(std::lround(number));
    case TuningField::Kind::Switch:
        if (bool on = number != 0; checkbox(ui, id, on)) return Json::boolean(on);
        break;
    case TuningField::Kind::Text:
        if (is_sentence(field) ? wrapped_field(ui, id.c_str(), text, 3) : text_field(ui, id.c_str(), text))
            return Json::string(text);
        break;
    case TuningField::Kind::Choice: {
        std::vector<std::string> choices = field.choices;
        std::ranges::replace(choices, std::string(), std::string("none"));
        text = shown_tuning_value(field.value);
        if (dropdown(ui, id.c_str(), choices, text)) return Json::string(text == "none" ? "" : text);
    }
    }
    return std::nullopt;
}

void draw_tuning_field(Ui& ui, const TuningField& field) {
    const auto set = [&](const Json& value) {
        ui.post_field([field, value](Editor& editor) { editor.tuning.set_value(field, value); });
    };
    ImGui::PushID(field.key.c_str());
    const double side = ImGui::GetFrameHeight();
    ImGui::Dummy(to_imgui({std::min(ui.px(kTuningLabelPoints), ImGui::GetContentRegionAvail().x / 2), side}));
    draw_row_text(ui, item_box(), field.label, field.stored ? colours::kSelection : colours::kDimInk);
    tooltip(field.label, field.key, field.help);
    if (!is_sentence(field)) ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(field.stored ? static_cast<float>(-side) : -FLT_MIN);
    if (const std::optional<Json> entered = draw_tuning_control(ui, field)) set(*entered);
    if (field.stored) {
        same_line_if_fits(side, 0);
        if (flat_button(ui, "revert", icons::kUndo, {side, side}, false, colours::kSelection))
            set(*field.stored);
        tooltip("Revert to the saved value", shown_tuning_value(*field.stored));
    }
    ImGui::PopID();
}

/// The subject's name, and where its values are kept.
void draw_tuning_header(Ui& ui, const std::string& title) {
    const ProjectSession& project = ui.tab().project();
    const std::string source = project.can_save() ? "config.json" : "built-in rules";
    const double height = ImGui::GetFrameHeight();
    const double width = project.modified() ? ui.px(52) : ImGui::CalcTextSize(source.c_str()).x;
    ImGui::Dummy(to_imgui({std::max(1.0, ImGui::GetContentRegionAvail().x - width), height}));
    push_font(Font::Bold);
    draw_cut_text(ui, item_box(), title);
    ImGui::PopFont();
    ImGui::SameLine(0, 0);
    if (!project.modified()) {
        ImGui::AlignTextToFramePadding();
        label(source, colours::kDimInk);
    } else if (flat_button(ui, "save", "Save", {width, height}, true)) {
        ui.post([](Editor& editor) { editor.saving.save_rules(editor.workspace.shared_project()); });
    }
    tooltip(as_title(describe_rules(project.folder())), "",
            project.can_save()
                ? "These apply to every level in the project. Saving writes only the changed values."
                : "Saving asks for a folder to keep this level's own rules in.");
}

std::optional<Vec2> pointer_in_window(const Ui& ui) {
    return ImGui::IsWindowHovered() && !ImGui::IsAnyMouseDown() ? std::optional(ui.pointer.at) : std::nullopt;
}

void draw_target_choice(Ui& ui, const EnemyRules& enemy) {
    Bound bound(ui, EARSHOT_SETTING(tuning.question));
    ChartParams& question = *bound;
    const Rules& rules = ui.tab().rules();
    std::string name = enemy.name;
    ImGui::SetNextItemWidth(-ui.px(80));
    const bool chosen = dropdown(ui, "##target", subject_names(rules, TunedKind::Enemy), name,
                                 subject_title(rules, name).c_str());
    if (question.subject.kind == TunedKind::Weapon) tooltip("The weapon's target");
    if (chosen) {
        question.target = static_cast<std::size_t>(index_named(rules.enemies, name));
        if (question.subject.kind == TunedKind::Enemy) question.subject.index = question.target;
    }
}

void draw_figure_viewer(Ui& ui, Box box, const EnemyRules& enemy) {
    const FigureView& view = ui.editor.tuning.figure;
    const auto play_clip = [&](FigureClip clip) {
        ui.post([clip](Editor& editor) { editor.tuning.play_clip(clip); });
    };
    begin_region("figure viewer", box, {ui.px(10), ui.px(8)});
    const double side = ImGui::GetFrameHeight();
    draw_target_choice(ui, enemy);
    ImGui::SameLine(0, ui.px(4));
    if (flat_button(ui, "zones", icons::kTarget, {side, side}, view.zones))
        *Bound(ui, EARSHOT_SETTING(tuning.figure.zones)) = !view.zones;
    tooltip("Hit mask and zones", "",
            "Shots hit only the tinted pixels. The green bar is the width of its body.");
    ImGui::SameLine(0, ui.px(2));
    if (flat_button(ui, "play", view.playing ? icons::kPause : icons::kPlay, {side, side}))
        play_clip(view.clip);
    ImGui::SameLine(0, ui.px(2));
    if (flat_button(ui, "step", icons::kStep, {side, side}))
        ui.post([](Editor& editor) { editor.tuning.step_clip(); });
    tooltip("Next frame");

    push_font(Font::Small);
    const Vec2 room = from_imgui(ImGui::GetContentRegionAvail());
    ImGui::InvisibleButton("figure", to_imgui({std::max(1.0, room.x), std::max(1.0, room.y - ui.px(28))}));
    drag_to_turn(ui, *Bound(ui, EARSHOT_SETTING(tuning.figure.turn)));
    WindowCanvas canvas(ui.textures);
    ui.figure_painter.draw(canvas, {item_box(), ui.scale, pointer_in_window(ui)}, enemy,
                           ui.tab().project().pictures(), view);
    for (int clip = 0; const char* name : {"Idle", "Walk", "Attack", "Pain", "Death"}) {
        if (flat_button(ui, name, name, {std::max(1.0, room.x / kFigureClipCount), ui.px(22)},
                        view.clip == static_cast<FigureClip>(clip)))
            play_clip(static_cast<FigureClip>(clip));
        ImGui::SameLine(0, 0);
        ++clip;
    }
    ImGui::PopFont();
    ImGui::End();
}

}  // namespace

void draw_tuning_panel(Ui& ui) {
    const Tuning& tuning = ui.editor.tuning;
    const TuningSubject subject = tuning.question.subject;
    if (TunedKind kind = subject.kind;
        segmented(ui, "kind", std::array{"Weapons", "Enemies", "Pickups", "Difficulty"}, kind))
        *Bound(ui, EARSHOT_SETTING(tuning.question.subject)) = {
            kind, kind == TunedKind::Enemy ? tuning.question.target : 0};
    draw_subject_swatches(ui);

    const std::vector<std::string> names = subject_names(ui.tab().rules(), subject.kind);
    draw_tuning_header(
        ui, names.empty() ? "None are defined." : subject_title(ui.tab().rules(), names[subject.index]));

    // Each kind keeps its own place in the list, and a field that is being typed in keeps to its subject.
    ImGui::BeginChild(fmt::format("fields {}", static_cast<int>(subject.kind)).c_str());
    ImGui::PushID(static_cast<int>(subject.index));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(6), ui.px(3)));
    std::string_view group;
    for (const TuningField& field : tuning.fields()) {
        if (const std::string_view last = std::exchange(group, field.group); last != group) {
            if (!last.empty()) ImGui::Dummy({0, ui.px(4)});
            push_font(Font::Small);
            label(group, colours::kAccent);
            ImGui::PopFont();
        }
        draw_tuning_field(ui, field);
    }
    ImGui::Dummy({0, ui.px(6)});
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::EndChild();
}

void draw_tuning_charts(Ui& ui, Box box) {
    if (const EnemyRules* enemy = ui.editor.tuning.viewed_enemy()) {
        const double left = box.max.x - std::min<double>(ui.px(272), box.size().x * 0.36);
        draw_figure_viewer(ui, {{left, box.min.y}, box.max}, *enemy);
        box.max.x = left - ui.px(3);
    }
    begin_region("tuning charts", box, {});
    push_font(Font::Small);
    WindowCanvas canvas(ui.textures);
    const std::vector<TuningChart>& charts = ui.editor.tuning.charts();
    if (charts.empty()) draw_cut_text(ui, box.grown(-ui.px(16)), "This has no charts.", colours::kDimInk);
    const double width = box.size().x / std::max(2.0, static_cast<double>(charts.size()));
    for (double left = box.min.x; const TuningChart& chart : charts) {
        const PlotFrame frame{Box{{left, box.min.y}, {left + width, box.max.y}}.grown(-ui.px(11)), ui.scale,
                              pointer_in_window(ui)};
        if (const auto* lines = std::get_if<LinePlot>(&chart)) draw_line_plot(canvas, frame, *lines);
        if (const auto* bars = std::get_if<BarChart>(&chart)) draw_bar_chart(canvas, frame, *bars);
        left += width;
    }
    ImGui::PopFont();
    ImGui::End();
}

}  // namespace earshot
