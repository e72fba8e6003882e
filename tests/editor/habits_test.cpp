#include "editor/app/base/chord.h"
#include "editor/app/context_menu.h"
#include "formats/json/json.h"
#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Habits : public EditorTest {
protected:
    std::vector<std::string> offered() const {
        std::vector<std::string> ids;
        for (const auto& group : context_menu_of(editor.actions, !document().selection().empty()))
            std::ranges::transform(group, std::back_inserter(ids), &Action::id);
        return ids;
    }
    void scroll(Vec2 by, double seconds, Modifiers held = {}) {
        editor.handle_map_pointer({.kind = InputEvent::Kind::Wheel,
                                   .modifiers = held,
                                   .at = {400, 400},
                                   .by = by,
                                   .seconds = seconds},
                                  true);
    }
    void type(Key which, char printed, char typed, Modifiers held = {}) {
        editor.handle_key({.kind = InputEvent::Kind::KeyDown,
                           .key = which,
                           .letter = printed,
                           .character = static_cast<char32_t>(typed),
                           .modifiers = held});
    }
};

TEST_F(Habits, ARightClickWithTheSelectToolSelectsAndOpensTheMenu) {
    open({"#####", "#@.e#", "#####"});
    key(Key::R);
    click({3, 1}, {}, MouseButton::Right);
    EXPECT_TRUE(editor.map.pointer.menu_open);
    EXPECT_THAT(document().selection().entities, ElementsAre(level().enemies().at(0).id));
    EXPECT_THAT(offered(), testing::IsSupersetOf({"edit.delete", "edit.rotate", "play.here"}));
    EXPECT_THAT(offered(), testing::Not(testing::Contains("overlay.pin"))) << "no overlay is on";

    move({1.5, 1.5});
    run("view.camera");
    EXPECT_EQ(cell_of(tab().preview_pose.at), (Cell{3, 1})) << "commands act where the menu was opened";
    EXPECT_FALSE(document().modified());
}

TEST_F(Habits, ARightDragPansWithTheSelectToolAndErasesWithTheBrush) {
    open({"#####", "#@..#", "#####"});
    key(Key::R);
    const Vec2 centre = editor.map.view().centre;
    drag({1, 0}, {3, 0}, {}, MouseButton::Right);
    EXPECT_EQ(editor.map.view().centre, (centre - Vec2{2, 0}));
    EXPECT_FALSE(editor.map.pointer.menu_open);
    key(Key::B);
    drag({1, 2}, {3, 2}, {}, MouseButton::Right);
    EXPECT_THAT(map(), ElementsAre("#####", "#...#", "#...#"));
}

TEST_F(Habits, AWheelZoomsAndATouchpadPansBothWays) {
    open(std::vector<std::string>(20, std::string(20, '.')));
    const MapView& view = editor.map.view();
    const auto zooms = [&](Vec2 by, double seconds, Modifiers held = {}) {
        const double before = view.zoom;
        scroll(by, seconds, held);
        return view.zoom != before;
    };
    EXPECT_TRUE(zooms({0, 1}, 1));
    EXPECT_TRUE(zooms({0, 0.125}, 2)) << "a fine wheel";
    EXPECT_FALSE(zooms({1, 0}, 3)) << "a tilted wheel";
    EXPECT_TRUE(zooms({0, -1}, 4));

    const Vec2 before = view.to_screen({});
    EXPECT_FALSE(zooms({-1, 0}, 5));
    EXPECT_FALSE(zooms({0, 2}, 5.05));
    EXPECT_LT(distance(view.to_screen({}) - before, {-32, 64}), 1e-6);
    EXPECT_FALSE(zooms({0, 1}, 9));
    EXPECT_TRUE(zooms({0, 1}, 10, kControl));
    click({1, 1}, {}, MouseButton::Middle);
    EXPECT_TRUE(zooms({0, 1}, 11));

    EXPECT_FALSE(zooms({0, 0.0137}, 12)) << "a desktop that reports fingers finely";
    EXPECT_TRUE(zooms({0, 1}, 13));
    workspace.preferences.scrolling = Scrolling::Pan;
    EXPECT_FALSE(zooms({0, 1}, 14));
}

TEST_F(Habits, SignsWorkHoweverALayoutTypesThem) {
    open({"@.."});
    const double zoom = editor.map.view().zoom;
    type(Key::Digit9, '9', ']');        // German, with AltGr.
    type(Key::Minus, ')', ']');         // French.
    type(Key::RightBracket, '+', ']');  // Spanish, on the key that zooms in.
    type(Key::Digit5, '(', '[');
    EXPECT_EQ(toolbox.settings.brush_size, 3);
    EXPECT_EQ(editor.map.view().zoom, zoom);
    type(Key::Digit6, '-', '-');  // French.
    EXPECT_EQ(editor.map.view().zoom, zoom / 1.25);
    type(Key::Digit1, '1', '+', kShift);  // Swiss.
    EXPECT_TRUE(tab().overlays.is_on(Overlay::Paths));
    EXPECT_EQ(editor.map.view().zoom, zoom / 1.25);
    EXPECT_THAT(chords_of({.key = Key::Comma, .letter = ';', .character = '.', .modifiers = kShift}),
                ElementsAre("Shift+;", "."));
}

TEST_F(Habits, ASignOnAMovementKeyMovesInPlay) {
    open({"@..."});
    key(Key::F5);
    game_input(
        {.kind = InputEvent::Kind::KeyDown, .key = Key::W, .letter = ',', .character = ','});  // Dvorak.
    EXPECT_EQ(workspace.mode(), Mode::Play);
    game_input({.kind = InputEvent::Kind::KeyDown,
                .key = Key::Comma,
                .letter = ';',
                .character = '.',
                .modifiers = kShift});
    EXPECT_EQ(workspace.mode(), Mode::Paused);
}

class Starting : public testing::Test {
protected:
    Starting() {
        for (const std::string& file : {first, second})
            EXPECT_TRUE(write_level(sketch({"######", "#@...#", "######"}), file));
    }

    /// Beside an untitled level, whose project the others copy, so that no pictures are loaded.
    static std::vector<Error> start(EditorDriver& driver, const std::vector<std::string>& paths = {}) {
        driver.open_plain(sketch({"@"}));
        const SharedTab untitled = driver.workspace.shared_tab();
        std::vector<Error> errors = driver.editor.start(paths);
        driver.workspace.remove_tab(untitled);
        driver.editor.refresh();
        return errors;
    }
    static std::vector<std::string> tabs_of(EditorDriver& driver) {
        std::vector<std::string> files;
        for (const SharedTab& tab : driver.workspace.tabs()) files.push_back(tab->file.string());
        return files;
    }

    TempFolder home;
    std::string first = (home / "first.earshot").string();
    std::string second = (home / "second.earshot").string();
};

TEST_F(Starting, TabsViewsAndTheWindowComeBack) {
    {
        EditorDriver earlier(home.path());
        start(earlier, {first, second});
        earlier.tab().set_eye({{{3.5, 1.25}, 1}, -0.5, 3});
        earlier.key(Key::F11);
        earlier.run("file.next_tab");
        earlier.editor.map.centre_on({2, 1});
        earlier.editor.map.zoom(0.5);
        earlier.key(Key::Digit2);
        earlier.editor.session.window = {{1111, 777}, true};
        earlier.editor.session.save();
    }
    EditorDriver next(home.path());
    EXPECT_EQ(next.editor.session.window.size, (Cell{1111, 777}));
    EXPECT_TRUE(next.editor.session.window.maximized);
    start(next);
    EXPECT_THAT(tabs_of(next), ElementsAre(first, second));
    EXPECT_EQ(next.tab().file, first);
    EXPECT_EQ(next.editor.map.view().centre, (Vec2{2, 1}));
    EXPECT_EQ(next.editor.map.view().zoom, 36);
    EXPECT_TRUE(next.tab().overlays.is_on(Overlay::Noise));
    next.run("file.next_tab");
    EXPECT_TRUE(next.editor.map.in_3d());
    EXPECT_EQ(next.tab().preview_pose, (Pose{{3.5, 1.25}, 1}));
    EXPECT_EQ(next.tab().view_3d.height, 3);

    const auto stored = read_file(home / "state/session.json");
    EditorDriver beside(home.path());
    beside.editor.start({});
    beside.wait(1);
    beside.editor.session.save();
    EXPECT_EQ(beside.workspace.tab_count(), 0) << "they are open in the other editor";
    EXPECT_EQ(read_file(home / "state/session.json").value(), stored.value());
}

TEST_F(Starting, FilesThatFailAreExplainedAndTheOthersOpen) {
    const std::string broken = home.write("broken.earshot", "{\n\"earshot\": ").string();
    const std::string gone = (home / "gone.earshot").string();
    const auto in_json = [](const std::string& path) { return print_json_line(Json::string(path)); };
    home.write("state/session.json", R"({"window": 7, "tabs": [{"file": )" + in_json(gone) +
                                         R"(}, 3, {"file": )" + in_json(second) +
                                         R"(, "camera": {"x": "far"}, "in_3d": true}]})");
    EditorDriver driver(home.path());
    EXPECT_EQ(driver.editor.session.window.size, WindowState().size);
    EXPECT_EQ(start(driver, {broken, first}).size(), 1);
    EXPECT_THAT(tabs_of(driver), ElementsAre(second, first));
    EXPECT_EQ(driver.tab().file, first);
    ASSERT_EQ(driver.dialogs.prompts().size(), 1);
    EXPECT_THAT(driver.dialogs.prompts()[0].details,
                ElementsAre(HasSubstr("broken.earshot: line 2"), HasSubstr("gone.earshot")));

    driver.choose_default();
    driver.wait(1);
    EXPECT_THAT(read_file(home / "state/session.json").value(), testing::Not(HasSubstr("gone")));
    driver.editor.open_dropped(std::array{broken, second, gone});
    EXPECT_EQ(driver.tab().file, second);
    EXPECT_EQ(driver.dialogs.prompts().at(0).title, "Could not open 2 files");
}

}  // namespace
}  // namespace earshot
