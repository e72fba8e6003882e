#include <gmock/gmock.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/e2e/driver/virtual_desktop.h"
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
        editor.emplace(desktop.launch("earshot-editor", std::move(arguments)));
        ASSERT_TRUE(shows(title));
    }
    testing::AssertionResult shows(const std::string& title) {
        if (desktop.wait_for_title(*editor, title)) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "no window has the title " << title << "\n" << editor->output();
    }

    /// Finds the map on screen, as the one thing on the dark ground in the middle of the window.
    void find_map(Cell size) {
        const auto edge = [](const Picture& screen, Cell from, Cell step) {
            while (screen.value_or(from, 0) == rgba(14, 16, 20)) from = from + step;
            return from;
        };
        ASSERT_TRUE(eventually([&] {
            const Picture screen = desktop.screenshot();
            corner = {edge(screen, {284, 330}, {1, 0}).x, edge(screen, {640, 112}, {0, 1}).y};
            zoom = (edge(screen, {996, 330}, {-1, 0}).x + 1 - corner.x) / size.x;
            return corner.x > 284 && corner.y > 112 && std::abs(2 * corner.x + zoom * size.x - 1280) <= 2;
        }));
    }
    Cell pixel(Cell cell) const { return corner + cell * zoom + Cell{zoom / 2, zoom / 2}; }
    void take_from_palette(const std::string& search) {
        desktop.click({200, 114});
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
    std::optional<Process> editor;
    Cell corner;
    int zoom = 0;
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
    EXPECT_TRUE(eventually([&] { return desktop.screenshot()[{560, 520}] == rgba(50, 50, 50); }))
        << "no floor in the view";
    desktop.click({400, 300});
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
    for (int x = 1; x <= 10; ++x) {
        desktop.click({28 + 42 * (x % 5), 168});  // The palette's five walls, in turn.
        desktop.click(pixel({x, 4}));
    }
    take_from_palette("brick");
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

TEST_F(EditorProgram, DrawsLettersBeyondTheWesternOnesInItsFirstFrame) {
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
    const auto play_button_covers = [&](Cell at) {
        return eventually([&] { return desktop.screenshot()[at] == rgba(78, 214, 160); });
    };
    ASSERT_TRUE(play_button_covers({1176, 62}));
    // This window has room for no more than the plain scale.
    desktop.xdotool({"search", "--name", "Hall", "windowsize", "1000", "600"});
    EXPECT_TRUE(play_button_covers({986, 42}));
}

TEST_F(EditorProgram, OffersUnsavedWorkAfterAKill) {
    ASSERT_NO_FATAL_FAILURE(start({file}, "Hall (hall.earshot) - Earshot"));
    ASSERT_NO_FATAL_FAILURE(find_map({12, 6}));
    desktop.click(pixel({7, 3}));
    const auto copies = [&] {
        return find_levels(desktop.home() / "state/earshot/recovery").value_or(std::vector<Path>()).size();
    };
    ASSERT_TRUE(eventually([&] { return copies() == 1; }));
    editor->signal(SIGKILL);
    editor->wait();

    ASSERT_NO_FATAL_FAILURE(start({}, "Earshot"));
    ASSERT_TRUE(eventually([&] { return desktop.screenshot()[{1100, 50}] == rgba(255, 176, 59); }))
        << "no Recover button";
    desktop.click({1100, 50});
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
        take_from_palette(search);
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
