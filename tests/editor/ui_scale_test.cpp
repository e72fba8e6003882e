#include "editor/app/base/ui_scale.h"

#include "tests/editor/editor_driver.h"

namespace earshot {
namespace {

TEST(UiScale, FollowsTheScreenOnceWhetherOrNotTheSystemScalesCoordinates) {
    for (const double screen : {1.0, 1.25, 1.5, 2.0, 3.0}) {
        const Cell pixels = cell_of(Vec2{1280, 720} * screen);
        EXPECT_EQ(choose_ui_scale(0, {pixels, screen, 1}), screen);
        EXPECT_EQ(choose_ui_scale(0, {pixels, screen, screen}), screen);
    }
}

TEST(UiScale, APreferenceAddsToTheSystemsScalingAsFarAsTheWindowHasRoom) {
    EXPECT_EQ(choose_ui_scale(1.5, {{3840, 2160}, 2, 1}), 1.5);
    EXPECT_EQ(choose_ui_scale(1.5, {{3840, 2160}, 2, 2}), 3);
    EXPECT_EQ(choose_ui_scale(3, {{2560, 1440}, 2, 1}), 2.5);
    EXPECT_EQ(choose_ui_scale(3, {{2560, 1440}, 2, 2}), 2.5);
    EXPECT_EQ(choose_ui_scale(0, {{0, 0}, 2, 2}), 2);
}

using ChangingScreens = EditorTest;

TEST_F(ChangingScreens, KeepsTheSameCellsInView) {
    open({"########", "#@.....X", "########"});
    editor.map.zoom(0.25);
    const Vec2 corner = editor.map.view().to_map({0, 0});
    for (const double scale : {2.0, 1.5, 1.0}) {
        editor.map.set_screen({{}, Vec2{800, 800} * scale}, scale);
        editor.refresh();
        EXPECT_LT(distance(editor.map.view().to_map({0, 0}), corner), 1e-9) << scale;
    }
}

}  // namespace
}  // namespace earshot
