// The window's layout, read back from the frames that it draws.

#include <fmt/format.h>

#include "editor/analysis/checks/rule.h"
#include "editor/ui/widgets.h"
#include "tests/endurance/layout_fixture.h"

namespace earshot {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(Layout, TheReaderFindsEachKindOfFault) {
    use(kSmallMonitor);
    constexpr const char* kText = "The pistol fired at 18.5,14.5 must wake the demon";
    const auto faults_of = [&](double width, const std::function<void(Ui&)>& draw) {
        screen->lay_out_only({width, 200}, draw);
        return screen->faults();
    };
    const auto finds = [](const char* fault) { return Contains(HasSubstr(fault)); };
    EXPECT_THAT(faults_of(400, [&](Ui&) { label(kText); }), IsEmpty());
    EXPECT_THAT(screen->lines(), testing::ElementsAre(kText));
    EXPECT_THAT(faults_of(160, [&](Ui&) { label(kText); }), finds("clipped: The pistol"));
    EXPECT_THAT(faults_of(400, [&](Ui& ui) { button(ui, kText, {160, 0}); }), finds("clipped: The pistol"));
    EXPECT_THAT(faults_of(400, [&](Ui& ui) { draw_cut_text(ui, {{4, 4}, {99, 30}}, kText); }),
                finds("shortened"));
    EXPECT_THAT(faults_of(400, [&](Ui& ui) { draw_cut_text(ui, {{4, 190}, {399, 210}}, kText); }),
                finds("clipped"));
    EXPECT_THAT(faults_of(400,
                          [&](Ui& ui) {
                              label(kText);
                              draw_cut_text(ui, item_box(), "Over it");
                          }),
                finds("overlap"));
    EXPECT_THAT(faults_of(16, [&](Ui&) { paragraph("wommon"); }), finds("one letter a line"));

    screen->point_at({12, 12});
    EXPECT_THAT(faults_of(400,
                          [&](Ui& ui) {
                              button(ui, "Point here");
                              tooltip(fmt::format("{0}. {0}. {0}", kText), "pinned-check");
                          }),
                IsEmpty());
    EXPECT_THAT(screen->lines(), Contains("pinned-check"));

    std::set<std::string> imgui_faults;
    for (const char* text : {kText, "The soldier at 18, 14 is stuck at 20, 7"}) {
        for (int width = 100; width < 200; width += 10) {
            imgui_faults.merge(faults_of(width, [&](Ui&) { ImGui::TextWrapped("%s", text); }));
            EXPECT_THAT(faults_of(width, [&](Ui&) { paragraph(text); }), IsEmpty());
        }
    }
    EXPECT_THAT(imgui_faults, finds("broken coordinate"));
}

TEST_F(Layout, PanelsStayWhereTheyWerePutInEveryMode) {
    show(kSmallMonitor, layout_yard());
    const Box palette = place_of("panel/palette");
    const Box inspector = place_of("panel/inspector");
    screen->click("palette/menu");
    screen->click("palette/upper_right");
    EXPECT_EQ(place_of("panel/palette").min.x, inspector.min.x);
    EXPECT_EQ(place_of("panel/outliner"), palette);
    EXPECT_GE(place_of("map").size().x, 640);

    const Box moved = place_of("panel/palette");
    const Box overlays = place_of("panel/overlays");
    for (const char* id : {"overlay.noise", "play.start", "play.pause", "play.stop", "project.tuning"}) {
        run(id);
        screen->lay_out(2);
        EXPECT_EQ(place_of("panel/palette"), moved) << id;
        EXPECT_EQ(place_of("panel/overlays"), overlays) << id;
        EXPECT_EQ(place_of(editor.tuning.is_shown() ? "panel/tuning" : "panel/inspector"), inspector) << id;
        for (const char* title : {"Inspector", "Preview", "Minimap", "Problems"})
            EXPECT_TRUE(screen->find(title)) << id << " took the tab " << title;
    }
    workspace.layout().sizes = {{"left", 900}, {"right", 900}};
    screen->lay_out(1);
    EXPECT_GE(place_of("map").size().x, 640);

    run("view.reset_layout");
    screen->lay_out(1);
    EXPECT_EQ(place_of("panel/palette"), palette);
}

TEST_F(Layout, DoorsLampsAndSpawnPointsAreAboveThePalettesFold) {
    Rules rules = pack_rules();
    auto pictures = std::make_shared<AssetPack>();
    pictures->clips["green_light"] = pictures->clips["red_light"] = {std::make_shared<Picture>(Cell{2, 2})};
    while (const std::optional<Tile> wall = unused_wall(rules.game))
        rules.game.walls.push_back({*wall, fmt::format("wall{}", rules.game.walls.size())});
    for (int i = 0; i < 40; ++i) {
        rules.enemies.emplace_back(pack_rules().enemies.front()).name = fmt::format("enemy{}", i);
        rules.game.markers.push_back({.name = fmt::format("marker{}", i)});
    }
    workspace.add_tab(layout_yard(), std::make_shared<ProjectSession>(Project{{}, rules, pictures},
                                                                      editor.environment.recovery_folder()));
    use(kMiddleMonitor);
    for (const char* id : {"overlay.noise", "project.tuning", "play.start", "play.pause"}) {
        run(id);
        screen->lay_out(2);
        for (const char* name : {"Door", "Silver door", "Spawn point", "Green light", "Red light"}) {
            const std::optional<Box> swatch = screen->find(fmt::format("palette/{}", name));
            ASSERT_TRUE(swatch) << name;
            EXPECT_LT(swatch->max.y, place_of("panel/palette").max.y - 6) << name;
        }
    }
    screen->click("palette/all Markers");
    screen->click("palette/Marker39");
    EXPECT_TRUE(toolbox.holds(Entity{.id = {EntityKind::Marker}, .type = "marker39"}));
    EXPECT_TRUE(screen->find("palette/Marker39"));
}

TEST_F(Layout, NoMenuOpensOverItsTitle) {
    open_plain(layout_yard());
    for (const Monitor monitor : {kSmallMonitor, Monitor{{960, 560}, 1}}) {
        use(monitor);
        screen->lay_out(2);
        for (const std::string_view menu : kMenus) {
            const Box title = place_of(fmt::format("menu/{}", menu));
            screen->click(fmt::format("menu/{}", menu));
            ASSERT_EQ(workspace.mode(), Mode::Edit) << menu;
            for (const Action& action : editor.actions.rows()) {
                if (action.menu != menu) continue;
                const Box row = place_of("menu/" + action.id);
                EXPECT_GT(row.min.y, title.centre().y) << action.id;
                EXPECT_TRUE(row.max.x <= monitor.size.x && row.max.y <= monitor.size.y) << action.id;
            }
            close_menus();
            screen->lay_out(1);
        }
    }
    screen->click("menu/Play");
    screen->click("menu/play.start");
    EXPECT_EQ(workspace.mode(), Mode::Play);
}

TEST_F(Layout, ProblemsGrowWithoutMovingTheMapAndShowANewError) {
    Level level = sketch({"##########", "#@.......#", "#........#", "#........X", "##########"});
    for (const CheckRule& rule : check_rules()) level.settings.muted.emplace_back(rule.name);
    show(kSmallMonitor, level);
    const Box map = place_of("map/level");
    EXPECT_NEAR(map.centre().y, place_of("map").centre().y, 1) << "no room is left unused below it";
    editor.map.pointer.pixel = map.centre();
    const double empty_height = place_of("panel/problems").size().y;
    for (int x = 2; x < 9; x += 2) paint({x, 2}, Tile::Door);
    EXPECT_GT(place_of("panel/problems").size().y, empty_height);
    EXPECT_EQ(place_of("map/level"), map);
    editor.map.pointer.pixel.reset();
    screen->lay_out(2);
    EXPECT_NEAR(place_of("map/level").centre().y, place_of("map").centre().y, 1);

    while (ScreenReader::turn_page()) screen->lay_out(1);
    screen->lay_out(1);
    screen->click("problems/door-frame");
    EXPECT_THAT(screen->lines(), Not(Contains("8, 2")));
    paint({9, 4}, Tile::Door);
    EXPECT_THAT(screen->lines(), Contains("9, 4"));

    screen->point_at(place_of("problems/problem").centre());
    EXPECT_THAT(screen->lines(), Contains(HasSubstr("door-frame")));
    EXPECT_THAT(screen->faults(), IsEmpty());

    run("view.problems_panel");
    screen->lay_out(2);
    EXPECT_THAT(screen->lines(), Contains(HasSubstr("The door")));
}

}  // namespace
}  // namespace earshot
