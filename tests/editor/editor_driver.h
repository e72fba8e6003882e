#pragma once

#include <gmock/gmock.h>

#include <chrono>
#include <stdexcept>
#include <thread>

#include "editor/app/base/keymap.h"
#include "editor/app/editor.h"
#include "formats/project/project_folder.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

/// An editor with no window, and a designer's hands. Positions are on the map. Each input is followed by a
/// refresh, as it is in the window.
class EditorDriver {
public:
    explicit EditorDriver(const Path& home)
        : editor({home, home / "config", home / "data", home / "state"},
                 {.clipboard = [this] { return clipboard; },
                  .set_clipboard = [this](const std::string& text) { clipboard = text; }}) {
        editor.map.set_screen({{}, {800, 800}}, 1);
    }

    Tab& tab() const { return workspace.tab(); }
    const Level& level() const { return tab().level(); }
    Document& document() const { return tab().document; }
    std::vector<std::string> map() const { return sketch_of(level().tiles); }
    std::string toast() const { return dialogs.toast().value_or(Toast()).text; }
    double now() const { return editor.environment.now; }

    /// A project with no pictures, which take longer to load than most tests take to run.
    std::shared_ptr<ProjectSession> plain_project(const Path& folder = {}) const {
        return std::make_shared<ProjectSession>(
            Project{folder, load_rules(folder).value(), std::make_shared<AssetPack>()},
            editor.environment.recovery_folder());
    }
    void open_plain(Level level) {
        workspace.add_tab(std::move(level), plain_project());
        editor.refresh();
    }

    void pointer(InputEvent::Kind kind, Vec2 at, Modifiers held = {},
                 MouseButton button = MouseButton::Left) {
        // The test may have changed what is on screen since the last input.
        editor.refresh();
        editor.handle_map_pointer(
            {.kind = kind, .button = button, .modifiers = held, .at = editor.map.view().to_screen(at)}, true);
        editor.refresh();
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
        editor.handle_key(key_down(which, held));
        editor.refresh();
    }
    /// For while play or a match has the mouse and the keyboard.
    void game_input(const InputEvent& event) {
        ASSERT_TRUE(captures_input(workspace.mode()));
        editor.handle_game_input(event);
        editor.refresh();
    }
    void game_key(Key which) { game_input(key_down(which, {})); }
    void run(std::string_view id) {
        EXPECT_TRUE(editor.perform(editor.actions[id])) << id;
        editor.refresh();
    }
    void drop(const Path& path) {
        editor.open_dropped(std::array{path.string()});
        editor.refresh();
    }

    /// Answers the waiting prompt.
    void choose(std::string_view label) {
        ASSERT_FALSE(dialogs.prompts().empty()) << "nothing offers " << label;
        const std::vector<Choice>& choices = dialogs.prompts().front().choices;
        const auto found = std::ranges::find(choices, label, &Choice::label);
        ASSERT_NE(found, choices.end()) << dialogs.prompts().front().title;
        dialogs.answer(found - choices.begin());
        editor.refresh();
    }
    /// Answers it as Enter does.
    void choose_default() {
        dialogs.answer(dialogs.prompts().at(0).default_choice());
        editor.refresh();
    }
    /// Types into the open file browser and accepts.
    void browse_to(const Path& typed) {
        ASSERT_NE(dialogs.browser(), nullptr);
        dialogs.browser()->typed = typed.string();
        dialogs.accept_browser();
        ASSERT_EQ(dialogs.browser(), nullptr) << dialogs.browser()->error();
        editor.refresh();
    }
    /// Waits until it is written, or asks something.
    void export_to(const Path& game, const std::string& name) {
        editor.exports.export_level(game, name);
        wait_for_jobs();
    }

    /// On the editor's clock. It does not wait for other threads.
    void wait(double seconds) {
        for (const double end = now() + seconds; now() < end;) editor.update(now() + 0.25);
    }
    /// Updates the editor with its clock standing still. Throws if that goes on for minutes.
    void wait_until(const std::function<bool()>& done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(3);
        for (editor.update(now()); !done(); editor.update(now())) {
            if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("the wait never ended");
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }
    /// For exports, reports and the file browser, and for the checks and bots of what is in front. The proof
    /// run may go on.
    void wait_for_jobs() {
        wait_until([this] { return !is_working(); });
    }

    std::string clipboard;
    Editor editor;
    Workspace& workspace = editor.workspace;
    Dialogs& dialogs = workspace.dialogs;
    Editing& editing = editor.editing;
    Toolbox& toolbox = editing.toolbox;

private:
    static InputEvent key_down(Key which, Modifiers held) {
        return {.kind = InputEvent::Kind::KeyDown,
                .key = which,
                .letter = shortcut_letter(which, ""),
                .modifiers = held};
    }
    bool is_working() const {
        if (editor.tasks.busy() || editor.versions.is_loading() ||
            (dialogs.browser() != nullptr && dialogs.browser()->is_reading_folder()))
            return true;
        if (workspace.has_tab())
            return tab().checks.stale() || tab().playtests.busy() || tab().suggestions.busy() ||
                   tab().arena.running();
        return workspace.mode() == Mode::Project ? workspace.project_page()->scanner.busy()
                                                 : editor.welcome.busy();
    }
};

inline constexpr Modifiers kShift{.shift = true};
inline constexpr Modifiers kControl{.control = true};

struct TempHome {
    TempFolder home;
};

// NOLINTNEXTLINE(misc-multiple-inheritance): the folder must be made before the driver that lives in it
class EditorTest : public testing::Test, public TempHome, public EditorDriver {
protected:
    EditorTest() : EditorDriver(home.path()) {}

    void open(const std::vector<std::string>& lines) { open_plain(sketch(lines)); }
};

}  // namespace earshot
