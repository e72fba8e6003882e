#pragma once

#include <gmock/gmock.h>

#include "editor/workspace/file_flows.h"
#include "editor/workspace/keymap.h"
#include "editor/workspace/map_input.h"
#include "editor/workspace/upkeep.h"
#include "formats/project/project_folder.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

/// An editor with no window, and a designer's hands. Positions are on the map.
class Desk {
public:
    explicit Desk(const Path& home)
        : workspace({home, home / "config", home / "data", home / "state"},
                    {.clipboard = [this] { return clipboard; },
                     .set_clipboard = [this](const std::string& text) { clipboard = text; }}) {}

    const Level& level() const { return workspace.tab->level(); }
    Document& document() const { return workspace.tab->document; }
    std::vector<std::string> map() const { return sketch_of(level().tiles); }

    void pointer(InputEvent::Kind kind, Vec2 at, Modifiers held = {},
                 MouseButton button = MouseButton::Left) {
        if (map_view(workspace).screen == Box()) place_map(workspace, {{}, {800, 800}}, 1);
        handle_map_pointer(
            workspace,
            {.kind = kind, .button = button, .modifiers = held, .at = map_view(workspace).to_screen(at)},
            true);
    }
    void press(Vec2 at, Modifiers held = {}, MouseButton button = MouseButton::Left) {
        pointer(InputEvent::Kind::ButtonDown, at, held, button);
    }
    void move(Vec2 at, Modifiers held = {}) { pointer(InputEvent::Kind::PointerMove, at, held); }
    void release(Vec2 at, Modifiers held = {}, MouseButton button = MouseButton::Left) {
        pointer(InputEvent::Kind::ButtonUp, at, held, button);
    }
    void drag(Cell from, Cell to, Modifiers held = {}, MouseButton button = MouseButton::Left) {
        press(centre_of(from), held, button);
        release(centre_of(to), held, button);
    }
    void click(Cell cell, Modifiers held = {}, MouseButton button = MouseButton::Left) {
        drag(cell, cell, held, button);
    }

    void key(Key which, Modifiers held = {}) {
        handle_key(workspace, {.kind = InputEvent::Kind::KeyDown,
                               .key = which,
                               .letter = shortcut_letter(which, ""),
                               .modifiers = held});
    }
    void run(std::string_view id) { EXPECT_TRUE(perform(workspace, action(id))) << id; }
    /// Answers the waiting prompt.
    void choose(std::string_view label) {
        ASSERT_FALSE(workspace.prompts.empty()) << "nothing offers " << label;
        const std::vector<Choice>& choices = workspace.prompts.front().choices;
        const auto found = std::ranges::find(choices, label, &Choice::label);
        ASSERT_NE(found, choices.end()) << workspace.prompts.front().title;
        answer(workspace, found - choices.begin());
    }
    /// Types into the open file browser and accepts.
    void browse_to(const std::string& typed) {
        ASSERT_TRUE(workspace.browser);
        workspace.browser->typed = typed;
        const auto next = workspace.browser->accept();
        ASSERT_TRUE(next) << workspace.browser->complaint();
        workspace.browser.reset();
        next();
    }
    void wait(double seconds) {
        for (const double end = workspace.now + seconds; workspace.now < end;)
            keep_up(workspace, workspace.now + 0.25);
    }

    std::string clipboard;
    Workspace workspace;
};

inline constexpr Modifiers kShift{.shift = true};
inline constexpr Modifiers kControl{.control = true};

/// Opens a level with no pictures, which take longer to load than most tests take to run.
inline void open_plain(Workspace& workspace, Level level) {
    Project project{.rules = load_rules({}).value(), .pictures = std::make_shared<AssetPack>()};
    workspace.tabs.push_back(std::make_shared<Tab>(std::move(level),
                                                   std::make_shared<Kit>(std::move(project)),
                                                   workspace.folders.state / "recovery", nullptr));
    bring_to_front(workspace, workspace.tabs.back());
}

struct HasHome {
    TempFolder home;
};

// NOLINTNEXTLINE(misc-multiple-inheritance): the folder must be made before the desk that lives in it
class DeskTest : public testing::Test, public HasHome, public Desk {
protected:
    DeskTest() : Desk(home.path()) {}

    void open(const std::vector<std::string>& lines) { open_plain(workspace, sketch(lines)); }
};

}  // namespace earshot
