#include <fmt/core.h>

#include <cmath>

#include "editor/play/match/match_overlay.h"
#include "editor/ui/match_parts.h"
#include "editor/ui/panels.h"

namespace earshot {
namespace {

constexpr float kMaxLatencyMs = 500;
constexpr float kMaxJitterMs = 100;
constexpr float kMaxLossPercent = 30;

void link_slider(Ui& ui, const char* title, double& value, double per_unit, float max, const char* format) {
    field_label(ui, title);
    auto shown = static_cast<float>(value * per_unit);
    if (ImGui::SliderFloat(fmt::format("##{}", title).c_str(), &shown, 0, max, format,
                           ImGuiSliderFlags_AlwaysClamp))
        value = shown / per_unit;
}

void draw_link_fields(Ui& ui) {
    Bound bound(ui, EARSHOT_SETTING(matches.options.link));
    LinkConditions& link = *bound;
    const auto* const preset = std::ranges::find(kLinkPresets, link, &LinkPreset::conditions);
    field_label(ui, "Preset");
    std::vector<std::string> names(kLinkPresets.size());
    std::ranges::transform(kLinkPresets, names.begin(), &LinkPreset::name);
    std::string chosen(preset == kLinkPresets.end() ? "Custom" : preset->name);
    if (dropdown(ui, "##Preset", names, chosen))
        link = std::ranges::find(kLinkPresets, chosen, &LinkPreset::name)->conditions;
    tooltip("The simulated connection for you and the bots", "",
            "Remote players use their real connections.");
    link_slider(ui, "Latency", link.latency_ms, 1, kMaxLatencyMs, "%.0f ms round trip");
    link_slider(ui, "Jitter", link.jitter_ms, 1, kMaxJitterMs, "%.0f ms");
    link_slider(ui, "Loss", link.loss, 100, kMaxLossPercent, "%.1f%%");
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

void draw_player(Ui& ui, const RunningMatch& match, int slot) {
    const Server& server = match.live.server();
    const Score& score = server.match().standings().scores[slot];
    const bool is_own = match.live.client_in(slot) == &match.live.session().client();
    const bool watched = slot == match.second_view_slot();
    ImGui::PushID(slot);
    if (list_row(ui, server.name_in(slot), watched, 0, 20) && !is_own) {
        ui.post([watched, slot](Editor& editor) {
            editor.matches.state()->shows_second_view = !watched;
            editor.matches.state()->second_slot = slot;
        });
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

void draw_players(Ui& ui, const RunningMatch& match) {
    section("Players (frags : deaths)");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const int slot : ranking(match.live.server().match().standings())) draw_player(ui, match, slot);
    ImGui::PopStyleVar();
    ImGui::Spacing();
    field_label(ui, "Bots");
    ImGui::SliderInt("##bots", &*Bound(ui, EARSHOT_SETTING(matches.options.bots)), 0, kMaxPlayers - 1, "%d",
                     ImGuiSliderFlags_AlwaysClamp);
    tooltip("Bots leave to make room for players who join");
}

void draw_hosting(Ui& ui, const RunningMatch& match) {
    section("Host for other players");
    if (match.live.hosting()) {
        const std::string command = match.join_command();
        paragraph(command, colours::kInk);
        if (button(ui, "Copy join command")) ui.copy_to_clipboard(command);
        ImGui::SameLine();
        if (button(ui, "Stop hosting")) ui.perform("match.host");
        return;
    }

    field_label(ui, "Address");
    text_field(ui, "##address", *Bound(ui, EARSHOT_SETTING(matches.host_settings.address)));
    tooltip("The address to listen on", "",
            "With 127.0.0.1, only this computer can join. For others, enter its network address and a join "
            "code.");
    field_label(ui, "Port");
    whole_field(ui, "##port", *Bound(ui, EARSHOT_SETTING(matches.host_settings.port)), 0, UINT16_MAX);
    field_label(ui, "Join code");
    ImGui::SetNextItemWidth(-ui.px(86));
    text_field(ui, "##code", *Bound(ui, EARSHOT_SETTING(matches.host_settings.code)), "None");
    ImGui::SameLine();
    if (button(ui, "Generate", {-FLT_MIN, 0}))
        *Bound(ui, EARSHOT_SETTING(matches.host_settings.code)) = make_join_code();
    if (button(ui, "Host", {-FLT_MIN, 0})) ui.perform("match.host");
}

}  // namespace

void draw_match_rules(Ui& ui) {
    Bound bound(ui, EARSHOT_SETTING(matches.options.settings));
    MatchSettings& settings = *bound;
    field_label(ui, "Mode");
    segmented(ui, "mode", std::array{"Deathmatch", "Gun race"}, settings.mode);
    if (settings.mode == MatchMode::Deathmatch) {
        field_label(ui, "Frag limit");
        whole_field(ui, "##frags", settings.frag_limit, 1, kMaxFrags);
    }
    int minutes = settings.seconds / 60;
    field_label(ui, "Minutes");
    if (whole_field(ui, "##minutes", minutes, 1, kMaxMatchMinutes)) settings.seconds = minutes * 60;
}

void draw_match_panel(Ui& ui) {
    const RunningMatch& match = ui.match();
    if (ui.editor.matches.is_outdated()) {
        if (primary_button(ui, "Send the changes to all players", -FLT_MIN)) ui.perform("match.push");
    } else {
        ImGui::AlignTextToFramePadding();
        label(fmt::format("{} All players have this version.", icons::kGood), colours::kDimInk);
    }
    draw_players(ui, match);
    section("Network");
    draw_link_fields(ui);
    checkbox(ui, "Show on map", *Bound(ui, EARSHOT_SETTING(matches.state()->shows_network)));
    ImGui::SameLine();
    checkbox(ui, "Follow me", *Bound(ui, EARSHOT_SETTING(matches.state()->follows)));
    tooltip("The map zooms in and follows you while you play");
    draw_link_plots(ui, match.live.session().client());
    draw_hosting(ui, match);
    section("Rules");
    draw_match_rules(ui);
    const bool changed = ui.editor.matches.options.settings != match.live.server().match().settings();
    if (changed ? primary_button(ui, "Restart with these rules", -FLT_MIN)
                : button(ui, "Restart", {-FLT_MIN, 0}))
        ui.perform("match.restart");
}

}  // namespace earshot
