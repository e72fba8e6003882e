#include <gmock/gmock.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/e2e/driver/virtual_desktop.h"
#include "tests/e2e/driver/widgets.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// The real editor at the smallest size that it is meant for.
class EditorProgram : public testing::Test {
protected:
    EditorProgram() {
        Level level = sketch(
            {"############", "#@.........#", "#..........#", "#..........X", "#..........#", "############"});
        level.settings.name = "Hall";
        EXPECT_TRUE(write_level(level, file));
    }

    void start(std::vector<std::string> arguments, const std::string& title) {
        std::filesystem::remove(widgets_file);
        editor.emplace(desktop.launch("earshot-editor", std::move(arguments),
                                      {"EARSHOT_WIDGETS_FILE=" + widgets_file.string()}));
        // Until its first frame, the editor may still be placing its window.
        eventually([&] { return is_present(widgets_file) || !editor->running(); });
        ASSERT_TRUE(shows(title));
    }
    testing::AssertionResult shows(const std::string& title) {
        if (desktop.wait_for_title(*editor, title)) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "no window has the title " << title << "\n" << editor->output();
    }

    /// Waits until it is on screen. Throws if it never is.
    WidgetPlace widget(const std::string& name) const {
        std::optional<WidgetPlace> place;
        if (!eventually([&] { return (place = find_widget(widgets_file, name)).has_value(); }))
            throw std::runtime_error("no widget is named " + name);
        return *place;
    }

    void click(const std::string& name) { desktop.click(widget(name).pixel()); }

    /// Waits until a map of that size is on screen.
    void find_map(Cell size) {
        ASSERT_TRUE(eventually([&] {
            first_cell = widget("map/first cell");
            return cell_of(widget("map/level").size / first_cell.size.x + Vec2{0.5, 0.5}) == size;
        }));
    }

    Cell pixel(Cell cell) const { return first_cell.pixel(centre_of(cell)); }

    void select_in_palette(const std::string& search) {
        click("palette/search");
        desktop.press("ctrl+a");
        desktop.type(search);
        desktop.press("Return");
    }
    std::vector<std::string> saved_map() const { return sketch_of(read_level(file).value().level.tiles); }
    void quit_cleanly() {
        desktop.request_close();
        EXPECT_EQ(editor->wait(), 0) << editor->output();
    }

    VirtualDesktop desktop{{1280, 720}};
    std::string file = desktop.home() / "hall.earshot";
    Path widgets_file = desktop.home() / "widgets.tsv";
    std::optional<Process> editor;
    WidgetPlace first_cell;
};

TEST_F(EditorProgram, PaintsUndoesSavesPlaysAndStops) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    desktop.drag(pixel({5, 1}), pixel({5, 3}));
    desktop.click(pixel({8, 2}));
    ASSERT_TRUE(shows("*Hall"));
    desktop.press("ctrl+z");
    desktop.press("ctrl+s");
    ASSERT_TRUE(eventually([&] { return saved_map()[1] == "#....#.....#"; }));
    EXPECT_THAT(saved_map(), testing::ElementsAre("############", "#....#.....#", "#....#.....#",
                                                  "#....#.....X", "#..........#", "############"));

    desktop.press("F5");
    ASSERT_TRUE(shows("Playing"));
    EXPECT_TRUE(desktop.pointer_is_grabbed());
    const WidgetPlace view = widget("game view");
    EXPECT_TRUE(eventually([&] {
        return desktop.screenshot()[view.pixel({0.73, 0.85})] == rgba(50, 50, 50);
    })) << "no floor in the view";
    desktop.click(view.pixel());
    desktop.take_focus();
    EXPECT_TRUE(eventually([&] { return !desktop.pointer_is_grabbed(); }));
    ASSERT_TRUE(shows("Playing"));
    desktop.press("Escape");
    EXPECT_TRUE(eventually([&] { return desktop.title() == "Hall (hall.earshot) - Earshot"; }))
        << desktop.title();
    quit_cleanly();
}

TEST_F(EditorProgram, LosesNoClickOrKeyThatComesInOneFrame) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    editor->signal(SIGSTOP);
    const std::array walls{"Concrete", "Brick", "Mossy", "Carved", "Banner"};
    for (int x = 1; x <= 10; ++x) {
        click(std::string("palette/") + walls.at(x % 5) + " wall");
        desktop.click(pixel({x, 4}));
    }
    select_in_palette("brick");
    desktop.press("l");
    desktop.drag(pixel({6, 2}), pixel({9, 2}));
    desktop.press("ctrl+s");
    editor->signal(SIGCONT);
    ASSERT_TRUE(eventually([&] { return saved_map()[2] == "#.....2222.#"; })) << saved_map()[2];
    EXPECT_EQ(saved_map()[4], "#2345#2345##");
}

TEST_F(EditorProgram, KeepsWhatIsTypedThroughSaveEscAndTab) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    desktop.press("n");
    desktop.click(pixel({6, 3}));
    desktop.type("First.");
    desktop.press("ctrl+s");
    desktop.type(" And so on, for long enough to wrap onto a second line.");
    desktop.press("Escape");
    desktop.press("ctrl+r");
    desktop.type("20\t9");
    desktop.press("Return");
    desktop.press("ctrl+s");
    ASSERT_TRUE(eventually([&] { return saved_map().size() != 6; }));
    const Level level = read_level(file).value().level;
    EXPECT_EQ(level.tiles.size(), (Cell{20, 9}));
    EXPECT_EQ(level.notes().at(0).text, "First. And so on, for long enough to wrap onto a second line.");
}

TEST_F(EditorProgram, DrawsCyrillicLetters) {
    const auto title_bar_for = [&](const std::string& name) {
        Level level = read_level(file).value().level;
        level.settings.name = name;
        EXPECT_TRUE(write_level(level, file));
        EXPECT_TRUE(eventually(desktop.watch_for_black({640, 710})));
        start({file}, "(hall.earshot) - Earshot");
        EXPECT_TRUE(eventually(std::not_fn(desktop.watch_for_black({640, 710}))));
        const Picture screen = desktop.screenshot();
        quit_cleanly();
        return std::vector(screen.values().begin(), screen.values().begin() + 30 * screen.size().x);
    };
    // Letters that the font lacks are all the same box.
    EXPECT_TRUE(title_bar_for("一一一") == title_bar_for("三三三"));
    EXPECT_FALSE(title_bar_for("ЖЖЖ") == title_bar_for("ЩЩЩ"));
}

TEST_F(EditorProgram, DrawsAtANewScale) {
    desktop.home().write("config/earshot/preferences.json", R"({"ui_scale": 1.25})");
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    const auto shows_play_button = [&](double width) {
        return eventually([&] {
            const WidgetPlace button = widget("Play");
            return button.size.x == width &&
                   desktop.screenshot()[button.pixel({0.06, 0.5})] == rgba(78, 214, 160);
        });
    };
    ASSERT_TRUE(shows_play_button(100));
    // This window has room for no more than the plain scale.
    desktop.xdotool({"search", "--name", "Hall", "windowsize", "1000", "600"});
    EXPECT_TRUE(shows_play_button(80));
}

TEST_F(EditorProgram, OffersUnsavedWorkAfterAKill) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    desktop.click(pixel({7, 3}));
    const auto copies = [&] {
        return find_levels(desktop.home() / "state/earshot/recovery").value_or(std::vector<Path>()).size();
    };
    ASSERT_TRUE(eventually([&] { return copies() == 1; }));
    editor->kill();
    editor->wait();

    ASSERT_NO_FATAL_FAILURE(start({}, "Earshot"));
    click("Recover");
    ASSERT_TRUE(shows("*Hall (hall.earshot)"));
    desktop.request_close();
    desktop.press("Return");
    EXPECT_EQ(editor->wait(), 0) << editor->output();
    EXPECT_EQ(saved_map()[3], "#......#...X");
    EXPECT_EQ(copies(), 0);
}

TEST_F(EditorProgram, WritesItsRecoveryCopyWhenToldToStop) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    desktop.click(pixel({7, 3}));
    ASSERT_TRUE(shows("*Hall"));
    editor->signal(SIGTERM);
    EXPECT_EQ(editor->wait(), 0) << editor->output();
    const Path copy = find_levels(desktop.home() / "state/earshot/recovery").value().at(0);
    EXPECT_EQ(sketch_of(read_level(copy).value().level.tiles)[3], "#......#...X");
}

TEST_F(EditorProgram, BuildsChecksPlaysAndExportsSixRoomsWithAKeyAndASecret) {
    ASSERT_NO_FATAL_FAILURE(start({}, "Earshot"));
    desktop.press("ctrl+n");
    desktop.type("Six Rooms");
    desktop.press("Return");
    ASSERT_TRUE(shows("Six Rooms - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({36, 26}));

    desktop.press("p");
    for (const auto& [from, to] : std::to_array<std::pair<Cell, Cell>>({{{8, 0}, {17, 6}},
                                                                        {{17, 0}, {25, 6}},
                                                                        {{7, 7}, {17, 14}},
                                                                        {{17, 6}, {25, 14}},
                                                                        {{25, 0}, {30, 6}}})) {
        desktop.drag(pixel(from), pixel(to));
    }
    desktop.press("d");
    for (const Cell door : {Cell{7, 3}, Cell{17, 3}, Cell{12, 6}}) desktop.click(pixel(door));
    for (const auto& [search, cell] : std::to_array<std::pair<const char*, Cell>>(
             {{"gold door", {17, 10}}, {"gold key", {21, 3}}, {"soldier", {12, 10}}, {"secret", {25, 3}}})) {
        select_in_palette(search);
        desktop.click(pixel(cell));
    }
    desktop.press("k");
    desktop.click(pixel({25, 10}));

    desktop.press("F5");
    ASSERT_TRUE(shows("Playing"));
    desktop.press("Escape");
    desktop.press("ctrl+e");
    desktop.type(desktop.home() / "game");
    desktop.press("Return");
    const Path exported = desktop.home() / "game/levels/six_rooms.json";
    ASSERT_TRUE(eventually([&] { return is_present(exported); })) << editor->output();

    const Level level = read_level(exported).value().level;
    EXPECT_EQ(std::ranges::count_if(level.tiles.values(), is_door), 4);
    EXPECT_EQ((level.tiles[{17, 10}]), Tile::GoldDoor);
    EXPECT_EQ((level.tiles[{25, 10}]), Tile::Exit);
    EXPECT_EQ(level.secrets().at(0).direction, (Cell{1, 0}));
    EXPECT_EQ(level.pickups().at(0).type, "gold_key");
    Process check = desktop.launch("earshot", {"check", exported});
    EXPECT_EQ(check.wait(), 0) << check.output();
}

}  // namespace
}  // namespace earshot
