#include <fmt/core.h>

#include <cmath>

#include "editor/live_match/match_overlay.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"
#include "editor/workspace/matches.h"

namespace earshot {
namespace {

constexpr float kMostLatencyMs = 500;
constexpr float kMostJitterMs = 100;
constexpr float kMostLossPercent = 30;

void link_slider(Ui& ui, const char* title, double& value, double per_unit, float most, const char* format) {
    field_label(ui, title);
    auto shown = static_cast<float>(value * per_unit);
    if (ImGui::SliderFloat(fmt::format("##{}", title).c_str(), &shown, 0, most, format,
                           ImGuiSliderFlags_AlwaysClamp))
        value = shown / per_unit;
}

void draw_link_fields(Ui& ui) {
    LinkConditions& link = ui.workspace.match_options.link;
    const auto* const preset = std::ranges::find(kLinkPresets, link, &LinkPreset::conditions);
    field_label(ui, "Link");
    if (ImGui::BeginCombo("##link",
                          std::string(preset == kLinkPresets.end() ? "Custom" : preset->name).c_str())) {
        for (const LinkPreset& one : kLinkPresets) {
            if (ImGui::Selectable(std::string(one.name).c_str(), &one == preset)) link = one.conditions;
        }
        ImGui::EndCombo();
    }
    tooltip("Between the server and you, and each bot", "", "Guests have their real networks.");
    link_slider(ui, "Latency", link.latency_ms, 1, kMostLatencyMs, "%.0f ms there and back");
    link_slider(ui, "Jitter", link.jitter_ms, 1, kMostJitterMs, "%.0f ms");
    link_slider(ui, "Loss", link.loss, 100, kMostLossPercent, "%.1f%%");
}

void draw_link_plots(Ui& ui, const Client& client) {
    push_font(Font::Small);
    WindowCanvas canvas(ui.textures);
    for (const LinePlot& plot : {round_trip_plot(client), correction_plot(client)}) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(86)});
        draw_line_plot(
            canvas,
            {item_box(), ui.scale, ImGui::IsItemHovered() ? std::optional(ui.pointer.at) : std::nullopt},
            plot);
    }
    ImGui::PopFont();
    label(fmt::format("Your position was corrected {} times.", client.correction_count()), colours::kDimInk);
}

void draw_seat(Ui& ui, TabMatch& match, int slot) {
    const Server& server = match.live.server();
    const Score& score = server.match().standings().scores[slot];
    const bool is_own = match.live.client_in(slot) == &match.live.session().client();
    const bool watched = slot == second_view_slot(match);
    ImGui::PushID(slot);
    if (list_row(ui, watched, 0, 20) && !is_own) {
        match.shows_second_view = !watched;
        match.second_slot = slot;
    }
    ImGui::PopID();
    if (!is_own) tooltip(watched ? "Hide this player's view" : "Show this player's view beside yours");
    const Box box = item_box();
    const auto column = [&](double from_right) {
        return Box{{box.max.x - ui.px(from_right), box.min.y}, box.max};
    };
    WindowCanvas(ui.textures).disc({box.min.x + ui.px(8), box.centre().y}, ui.px(4), colour_of_slot(slot));
    draw_cut_text(ui, {box.min + Vec2{ui.px(18), 0}, {box.max.x - ui.px(124), box.max.y}},
                  fmt::format("{}{}", server.name_in(slot), is_own ? " (you)" : ""));
    draw_cut_text(ui, column(120), fmt::format("{} : {}", score.frags, score.deaths));
    draw_cut_text(ui, column(58), fmt::format("{} ms", server.round_trips_ms()[slot]), colours::kDimInk);
}

void draw_seats(Ui& ui, TabMatch& match) {
    section("Players, with frags : deaths");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const int slot : ranking(match.live.server().match().standings())) draw_seat(ui, match, slot);
    ImGui::PopStyleVar();
    ImGui::Spacing();
    field_label(ui, "Bots");
    ImGui::SliderInt("##bots", &ui.workspace.match_options.bots, 0, kMaxPlayers - 1, "%d",
                     ImGuiSliderFlags_AlwaysClamp);
    tooltip("Bots give up their seats to guests");
}

void draw_hosting(Ui& ui, const TabMatch& match) {
    section("Colleagues");
    if (match.live.hosting()) {
        const std::string command = join_command(match);
        paragraph(command, colours::kInk);
        if (ImGui::Button("Copy the command")) ui.workspace.host.set_clipboard(command);
        ImGui::SameLine();
        if (ImGui::Button("Stop hosting")) ui.perform_later(action("match.host"));
        return;
    }
    Invitation& invitation = ui.workspace.invitation;
    field_label(ui, "Address");
    text_field("##address", invitation.address);
    tooltip("Where to listen", "",
            "127.0.0.1 is for this machine alone. For others, give its address on your network, and a code.");
    field_label(ui, "Port");
    whole_field("##port", invitation.port, 0, UINT16_MAX);
    field_label(ui, "Code");
    ImGui::SetNextItemWidth(-ui.px(62));
    text_field("##code", invitation.code, "None");
    ImGui::SameLine();
    if (ImGui::Button("Make", {-FLT_MIN, 0})) invitation.code = make_join_code();
    if (ImGui::Button("Host", {-FLT_MIN, 0})) ui.perform_later(action("match.host"));
}

}  // namespace

void draw_match_rules(Ui& ui) {
    MatchSettings& settings = ui.workspace.match_options.settings;
    field_label(ui, "Mode");
    segmented(ui, "mode", std::array{"Deathmatch", "Gun race"}, settings.mode);
    if (settings.mode == MatchMode::Deathmatch) {
        field_label(ui, "Frags");
        whole_field("##frags", settings.frag_limit, 1, kMostFrags);
    }
    int minutes = settings.seconds / 60;
    field_label(ui, "Minutes");
    if (whole_field("##minutes", minutes, 1, kMostMatchMinutes)) settings.seconds = minutes * 60;
}

void draw_match_panel(Ui& ui) {
    TabMatch& match = *ui.workspace.match;
    if (match_is_behind(ui.workspace)) {
        if (primary_button("Push the changes to everybody", -FLT_MIN)) ui.perform_later(action("match.push"));
    } else {
        ImGui::AlignTextToFramePadding();
        label(fmt::format("{} Everybody has this level.", icons::kGood), colours::kDimInk);
    }
    draw_seats(ui, match);
    section("Network");
    draw_link_fields(ui);
    ImGui::Checkbox("Show it on the map", &match.shows_network);
    ImGui::SameLine();
    ImGui::Checkbox("Close up", &match.follows);
    tooltip("While you have the controls, the map follows you");
    draw_link_plots(ui, match.live.session().client());
    draw_hosting(ui, match);
    section("Rules");
    draw_match_rules(ui);
    const bool changed = ui.workspace.match_options.settings != match.live.server().match().settings();
    if (changed ? primary_button("Restart with these rules", -FLT_MIN)
                : ImGui::Button("Restart", {-FLT_MIN, 0}))
        ui.perform_later(action("match.restart"));
}

}  // namespace earshot
