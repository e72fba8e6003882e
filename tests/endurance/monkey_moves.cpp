// What the monkey does to the level in front.

#include <fmt/core.h>

#include "editor/app/base/chord.h"
#include "editor/checks/apply_fixes.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/keymap.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/matches.h"
#include "editor/workspace/playing.h"
#include "tests/endurance/monkey.h"

namespace earshot {
namespace {

constexpr auto kTypedTexts =
    std::to_array<std::string_view>({"", " ", "A NAME", "Тьма\n\"<&>\"", "%s {} ##"});

bool travels(const Action& action) {
    return action.id == "edit.undo" || action.id == "edit.redo";
}

/// Taken as often as the rest, these would keep every history short, or take most of the time.
bool is_drastic(const Action& action) {
    return action.id == "file.quit" || action.id == "file.close" || action.id.ends_with("_web");
}

}  // namespace

void Monkey::perform_action() {
    std::vector<const Action*> enabled;
    std::vector<const Action*> untried;
    for (const Action& action : actions()) {
        if (action.checked) action.checked(*workspace_);
        if (!action.enabled(*workspace_)) continue;
        if (!performed_.contains(action.id)) untried.push_back(&action);
        if (!is_drastic(action) || one_in(8)) enabled.push_back(&action);
    }
    // One that is seldom enabled is taken while it is.
    const Action& chosen = *any_of(untried.empty() || (untried.size() > 8 && one_in(2)) ? enabled : untried);
    say(chosen.id);
    ++performed_[chosen.id];
    if (travels(chosen)) {
        witness_travel([&] { perform(*workspace_, chosen); });
    } else {
        perform(*workspace_, chosen);
    }
}

void Monkey::press_key() {
    using Kind = InputEvent::Kind;
    const Key key = one_in(3) ? any_of(std::array{Key::Escape, Key::Escape, Key::Space})
                              : static_cast<Key>(static_cast<int>(Key::A) + below(26));
    const InputEvent event{
        .kind = any_of(std::array{Kind::KeyDown, Kind::KeyDown, Kind::KeyRepeat, Kind::KeyUp}),
        .key = key,
        .letter = shortcut_letter(key, ""),
        .modifiers = {.shift = one_in(4), .control = one_in(6)}};
    const std::string chord = chord_of(event);
    for (const Action& action : actions()) {
        if ((travels(action) || is_drastic(action)) && is_bound(workspace_->preferences, action, chord))
            return;
    }
    say(fmt::format("key {} ({})", chord, static_cast<int>(event.kind)));
    handle_key(*workspace_, event);
}

void Monkey::send_pointer(InputEvent::Kind kind, MouseButton button) {
    Workspace& workspace = *workspace_;
    if (!workspace.tab) return;
    const Level& level = workspace.tab->level();
    const Cell size = level.tiles.size();
    Vec2 at{below(4 * (size.x + 2)) / 4.0 - 1, below(4 * (size.y + 2)) / 4.0 - 1};
    const std::vector<Entity>& things = level.entities.of(any_of(kEntityKinds));
    if (!things.empty() && one_in(2)) at = any_of(things).at;
    const InputEvent event{.kind = kind,
                           .button = button,
                           .modifiers = {.shift = one_in(6), .control = one_in(8), .alt = one_in(16)},
                           .at = map_view(workspace).to_screen(at),
                           .by = {0, below(5) - 2.0}};
    say(fmt::format("pointer {} button {} at {},{}", static_cast<int>(kind), static_cast<int>(button), at.x,
                    at.y));
    handle_map_pointer(workspace, event, !one_in(30));
}

void Monkey::use_pointer() {
    using Kind = InputEvent::Kind;
    const Kind kind = one_in(10) ? any_of(std::array{Kind::Wheel, Kind::PointerLeave, Kind::FocusLost})
                                 : any_of(std::array{Kind::ButtonDown, Kind::PointerMove, Kind::ButtonUp});
    send_pointer(kind, one_in(3) ? static_cast<MouseButton>(below(4)) : MouseButton::Left);
}

void Monkey::drag_pointer() {
    // More is carved than built, so that there stays room to play.
    const MouseButton button = one_in(4) ? MouseButton::Right : MouseButton::Left;
    send_pointer(InputEvent::Kind::ButtonDown, button);
    for (int moves = below(3); moves > 0; --moves) send_pointer(InputEvent::Kind::PointerMove, button);
    send_pointer(InputEvent::Kind::ButtonUp, button);
}

void Monkey::use_palette() {
    Workspace& workspace = *workspace_;
    finish_gestures(workspace);
    if (one_in(3)) {
        say("change the tool's settings");
        ToolSettings& settings = workspace.toolbox.settings;
        settings.filled = one_in(2);
        settings.select_cells = !one_in(3);
        settings.symmetry = one_in(2) ? Symmetry::None : static_cast<Symmetry>(below(6));
        settings.snap = static_cast<Snap>(below(3));
    } else if (const auto& stamps = workspace.stamps.stamps(); !stamps.empty() && one_in(5)) {
        const auto stamp = any_of(stamps);
        say("the stamp " + stamp.name);
        one_in(5) ? delete_stamp(workspace, stamp.name) : take_stamp(workspace, stamp.fragment);
    } else {
        const CatalogueItem item = any_of(workspace.tab->kit->catalogue);
        say("take " + item.label);
        workspace.toolbox.take(item.material);
    }
}

void Monkey::use_inspector() {
    Workspace& workspace = *workspace_;
    const std::string text(any_of(kTypedTexts));
    const double number = any_of(std::array{0.0, -1.0, 0.1, 2.5, 7.0, 1e9});
    const std::vector<Entity>& things = workspace.tab->level().entities.of(any_of(kEntityKinds));
    const int field = below(7);
    say(fmt::format("field {}: \"{}\" or {}", field, text, number));
    switch (field) {
    case 0: change_settings(workspace, "Name", [&](LevelSettings& settings) { settings.name = text; }); break;
    case 1:
        change_selected(
            workspace, "Text",
            [](EntityKind kind) { return kind == EntityKind::Note || kind == EntityKind::Intel; },
            [&](Entity& entity) { entity.text = text; });
        break;
    case 2:
        change_selected(
            workspace, "Patrol", [](EntityKind kind) { return kind == EntityKind::Enemy; },
            [&](Entity& entity) { entity.patrol_radius = number; });
        break;
    case 3:
        set_selected_number(workspace,
                            {"X", [](EntityKind kind) { return !is_on_wall(kind); },
                             [](const Entity& entity) { return entity.at.x; },
                             [](Entity& entity, double x) { entity.at.x = x; }},
                            number, one_in(2));
        break;
    case 4: finish_field(workspace); break;
    default:
        if (!things.empty()) select_entity(workspace, any_of(things).id, one_in(2));
    }
}

void Monkey::use_problems() {
    Tab& tab = *workspace_->tab;
    if (tab.checks.problems().empty()) return;
    const Problem problem = any_of(tab.checks.problems());
    say("the problem " + problem.message);
    finish_gestures(*workspace_);
    go_to_problem(*workspace_, problem);
    if (problem.fix) apply_fix(tab.document, *problem.fix);
    if (!problem.fix && problem.severity == Severity::Warning)
        set_muted(tab.document, problem.rule, !problem.muted);
}

void Monkey::use_overlays() {
    Tab& tab = *workspace_->tab;
    say("the overlays' panel");
    tab.overlays.settings.weapon = any_of(tab.rules().weapons).name;
    tab.overlays.settings.to_player = one_in(2);
    if (one_in(4)) tab.overlays.open_all_doors(tab.level());
    if (one_in(2))
        tab.overlays.show(one_in(3) ? OverlayMode::Listen
                                    : static_cast<OverlayMode>(
                                          below(static_cast<std::size_t>(OverlayMode::Progression) + 1)));
    if (one_in(2)) tab.overlays.pin_probe(tab.level().player().at);
    tab.playtests.heat = any_of(kHeatKinds);
    look_at_screen();
    const std::vector<PinnedCheck> offers = tab.overlays.offers(tab.level());
    if (offers.empty() || tab.level().settings.pinned.size() >= 4) return;
    change_settings(*workspace_, "Pin",
                    [pin = any_of(offers)](LevelSettings& settings) { settings.pinned.push_back(pin); });
    finish_field(*workspace_);
}

void Monkey::use_history() {
    Document& document = workspace_->tab->document;
    const auto back = static_cast<std::size_t>(below(one_in(10) ? 200 : 6));
    say(fmt::format("go to {} edits before the last", back));
    witness_travel(
        [&] { document.travel_to(document.edit_count() - std::min(back, document.edit_count())); });
}

void Monkey::play() {
    using Kind = InputEvent::Kind;
    constexpr std::array kKeys{Key::W, Key::W, Key::A,      Key::S,     Key::D,
                               Key::E, Key::R, Key::Digit1, Key::Digit2};
    InputEvent event{.kind = any_of(std::array{Kind::KeyDown, Kind::KeyDown, Kind::KeyUp, Kind::PointerMove,
                                               Kind::ButtonDown, Kind::ButtonUp, Kind::Wheel}),
                     .key = any_of(kKeys),
                     .by = {below(400) - 200.0, below(3) - 1.0}};
    if (one_in(20))
        event = {.kind = Kind::KeyDown,
                 .key = any_of(std::array{Key::F2, Key::F3, Key::F6, Key::F8, Key::Comma})};
    if (one_in(10)) event = {.kind = Kind::KeyDown, .key = one_in(3) ? Key::Escape : Key::Tab};
    say(fmt::format("in play, event {} key {}", static_cast<int>(event.kind), static_cast<int>(event.key)));
    (match_holds_input(*workspace_) ? handle_match_input : handle_play_input)(*workspace_, event);
}

}  // namespace earshot
