// What the monkey does to the level in front.

#include <fmt/core.h>

#include <set>

#include "editor/analysis/checks/apply_fixes.h"
#include "editor/app/base/chord.h"
#include "editor/app/base/keymap.h"
#include "tests/editor/made_up_suggestions.h"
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

bool Monkey::has_untried_action() const {
    return std::ranges::any_of(actions(), [this](const Action& action) {
        return !performed_.contains(action.id) && action.enabled();
    });
}

void Monkey::perform_action() {
    std::set<std::string_view> unfinished_menus;
    for (const Action& action : actions()) {
        if (!performed_.contains(action.id)) unfinished_menus.insert(action.menu);
    }
    std::vector<const Action*> enabled;
    std::vector<const Action*> untried;
    std::vector<const Action*> leads;
    for (const Action& action : actions()) {
        if (action.checked) action.checked();
        if (!action.enabled()) continue;
        if (!performed_.contains(action.id)) untried.push_back(&action);
        if (is_drastic(action) && !one_in(8)) continue;
        enabled.push_back(&action);
        if (unfinished_menus.contains(action.menu)) leads.push_back(&action);
    }
    // One that is seldom enabled is taken while it is, and is looked for through the others of its menu.
    const Action& chosen = *any_of(!untried.empty()              ? untried
                                   : !leads.empty() && one_in(2) ? leads
                                                                 : enabled);
    say(chosen.id);
    ++performed_[chosen.id];
    if (travels(chosen)) {
        check_undo_redo([&] { editor_->perform(chosen); });
    } else {
        editor_->perform(chosen);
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
    for (const Action& action : editor_->actions.rows()) {
        if ((travels(action) || is_drastic(action)) && is_bound(workspace().preferences, action, chord))
            return;
    }
    say(fmt::format("key {} ({})", chord, static_cast<int>(event.kind)));
    editor_->handle_key(event);
}

void Monkey::send_pointer(InputEvent::Kind kind, MouseButton button) {
    if (!workspace().has_tab()) return;
    const Level& level = workspace().tab().level();
    const Cell size = level.tiles.size();
    Vec2 at{below(4 * (size.x + 2)) / 4.0 - 1, below(4 * (size.y + 2)) / 4.0 - 1};
    const std::vector<Entity>& things = level.entities.of(any_of(kEntityKinds));
    if (!things.empty() && one_in(2)) at = any_of(things).at;
    const Vec2 pixel = editor_->map.in_3d()
                           ? editor_->map.screen().min + Vec2{below(900) - 50.0, below(700) - 50.0}
                           : editor_->map.view().to_screen(at);
    const InputEvent event{.kind = kind,
                           .button = button,
                           .modifiers = {.shift = one_in(6), .control = one_in(8), .alt = one_in(16)},
                           .at = pixel,
                           .by = {0, below(5) - 2.0}};
    say(fmt::format("pointer {} button {} at {},{}", static_cast<int>(kind), static_cast<int>(button), at.x,
                    at.y));
    editor_->handle_map_pointer(event, !one_in(30));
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
    workspace().end_gestures();
    if (one_in(3)) {
        say("change the tool's settings");
        ToolSettings& settings = editor_->editing.toolbox.settings;
        settings.filled = one_in(2);
        settings.corridor_width = 1 + below(kMaxPassageWidth);
        settings.select_cells = !one_in(3);
        settings.symmetry = one_in(2) ? Symmetry::None : static_cast<Symmetry>(below(6));
        settings.snap = static_cast<Snap>(below(3));
    } else if (can_edit_level(workspace().mode()) && one_in(3)) {
        use_prefab();
    } else if (const auto& stamps = editor_->editing.stamps.stamps(); !stamps.empty() && one_in(5)) {
        const auto stamp = any_of(stamps);
        say("the stamp " + stamp.name);
        one_in(5) ? editor_->editing.delete_stamp(stamp.name) : editor_->editing.hold_stamp(stamp.fragment);
    } else {
        const CatalogueItem item = any_of(workspace().tab().project().catalogue());
        say("take " + item.label);
        editor_->editing.toolbox.select(item.material);
    }
}

/// The commands for an instance need one that is selected and has a local change, which chance seldom gives.
void Monkey::use_prefab() {
    workspace().end_gestures();
    Tab& tab = workspace().tab();
    say("a prefab");
    if (!tab.level().instances().empty() && one_in(2)) {
        editor_->prefabs.hold(any_of(tab.level().instances()).type);
        return;
    }
    const Cell corner{below(tab.level().tiles.size().x), below(tab.level().tiles.size().y)};
    tab.document.select({.cells = Region(CellRect{corner, corner + Cell{3, 3}})});
    if (!editor_->prefabs.make_from_selection(fmt::format("пост {}", below(100)))) return;
    editor_->editing.edit("Paint", [&](Transaction& edit) {
        edit.stand_alone();
        edit.set_tile(corner, Tile::Banner);
    });
}

void Monkey::use_inspector() {
    const std::string text(any_of(kTypedTexts));
    const double number = any_of(std::array{0.0, -1.0, 0.1, 2.5, 7.0, 1e9});
    const std::vector<Entity>& things = workspace().tab().level().entities.of(any_of(kEntityKinds));
    const int field = below(7);
    say(fmt::format("field {}: \"{}\" or {}", field, text, number));
    switch (field) {
    case 0:
        editor_->editing.change_settings("Name", [&](LevelSettings& settings) { settings.name = text; });
        break;
    case 1:
        editor_->editing.change_selected(
            "Text", [](EntityKind kind) { return kind == EntityKind::Note || kind == EntityKind::Intel; },
            [&](Entity& entity) { entity.text = text; });
        break;
    case 2:
        editor_->editing.change_selected(
            "Patrol", [](EntityKind kind) { return kind == EntityKind::Enemy; },
            [&](Entity& entity) { entity.patrol_radius = number; });
        break;
    case 3:
        editor_->editing.set_selected_number({"X", [](EntityKind kind) { return !is_on_wall(kind); },
                                              [](const Entity& entity) { return entity.at.x; },
                                              [](Entity& entity, double x) { entity.at.x = x; }},
                                             number, one_in(2));
        break;
    case 4: editor_->editing.end_field(); break;
    default:
        if (!things.empty()) editor_->editing.select_entity(any_of(things).id, one_in(2));
    }
}

void Monkey::use_problems() {
    Tab& tab = workspace().tab();
    if (tab.checks.problems().empty()) return;
    const Problem problem = any_of(tab.checks.problems());
    say("the problem " + problem.message);
    workspace().end_gestures();
    editor_->editing.go_to_problem(problem);
    if (problem.fix) apply_fix(tab.document, *problem.fix);
    if (!problem.fix && problem.severity == Severity::Warning)
        set_muted(tab.document, problem.rule, !problem.muted);
}

void Monkey::use_overlays() {
    Tab& tab = workspace().tab();
    say("the overlays' panel");
    tab.overlays.settings.weapon = any_of(tab.rules().weapons).name;
    tab.overlays.settings.to_player = one_in(2);
    if (one_in(4)) tab.overlays.open_all_doors(tab.level());
    if (one_in(2))
        tab.overlays.show(one_in(3) ? OverlayMode::Listen
                                    : static_cast<OverlayMode>(below(overlay_modes().size())));
    if (one_in(2)) tab.overlays.pin_probe(tab.level().player().at);
    tab.playtests.heat = any_of(kHeatKinds);
    tab.playtests.page = any_of(kPlaytestPages);
    tab.playtests.choose_skill(any_of(skill_presets()));
    tab.playtests.live.on = one_in(8);
    look_at_screen();
    const std::vector<PinnedCheck> offers = tab.overlays.offers(tab.level());
    if (offers.empty() || tab.level().settings.pinned.size() >= 4) return;
    editor_->editing.change_settings(
        "Pin", [pin = any_of(offers)](LevelSettings& settings) { settings.pinned.push_back(pin); });
    editor_->editing.end_field();
}

void Monkey::use_panels() {
    const std::string_view panel = any_of(kPanelNames).id;
    say("the tab or the menu of " + std::string(panel));
    PanelLayout& layout = workspace().layout();
    one_in(3) ? layout.move(panel, static_cast<PanelPlace>(below(kPanelPlaceNames.size())))
              : layout.bring_to_front(panel);
    if (!workspace().has_tab()) return;
    workspace().tab().problem_list.shows_style_hints = one_in(2);
    workspace().tab().problem_list.shows_muted = one_in(2);
    workspace().tab().suggestions.only_selection = one_in(4);
    // A real search takes too long to find anything.
    if (one_in(3)) show_made_up_suggestions(*editor_);
}

void Monkey::use_history() {
    const std::size_t size = editor_->editing.history()->size();
    const auto back = static_cast<std::size_t>(below(one_in(10) ? 200 : 6));
    say(fmt::format("go to {} edits before the last", back));
    check_undo_redo([&] { editor_->editing.go_to_step(size - std::min(back, size)); });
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
    editor_->handle_game_input(event);
}

}  // namespace earshot
