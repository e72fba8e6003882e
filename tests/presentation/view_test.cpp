#include <set>

#include "runtime/core/maths.h"
#include "runtime/render/pages.h"
#include "runtime/render/renderer.h"
#include "tests/presentation/fixtures.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

constexpr Colour kGrey = rgba(120, 120, 120);
constexpr Colour kRed = rgba(255, 0, 0);
constexpr Colour kGreen = rgba(0, 255, 0);
constexpr Colour kBlue = rgba(0, 0, 255);
constexpr Colour kYellow = rgba(255, 255, 0);
constexpr Colour kSkyBlue = rgba(90, 140, 200);

/// Red is the column, from 0 to 255; blue tells pictures apart.
SharedPicture ruler(int blue) {
    Picture picture({256, 1});
    for (int x = 0; x < 256; ++x) picture[{x, 0}] = rgba(x, 1, blue);
    return std::make_shared<const Picture>(picture);
}

CellRect extent_of(const Picture& view, Colour colour) {
    CellRect extent;
    for (int y = 0; y < view.size().y; ++y) {
        const Colour* row = &view[{0, y}];
        for (int x = 0, width = view.size().x; x < width; ++x) {
            if (row[x] == colour) extent = enclosing(extent, spanning({x, y}, {x, y}));
        }
    }
    return extent;
}

std::array<int, 4> edges_of(const Picture& view, Colour colour) {
    const CellRect extent = extent_of(view, colour);
    return {extent.begin.x, extent.begin.y, extent.end.x, extent.end.y};
}

/// Unless a test says otherwise the view is 240 by 180, so a cell one away is 207.85 wide and 180 tall.
class ViewTest : public testing::Test {
protected:
    ViewTest() {
        pack->walls = {flat_picture(kGrey), flat_picture(kRed), flat_picture(kGreen), ruler(4)};
        pack->textures = {{"sky", flat_picture(kSkyBlue)},       {"door", ruler(7)},
                          {"medkit", flat_picture(kBlue)},       {"secret_mark", flat_picture(kYellow)},
                          {"bullet_mark", flat_picture(kGreen)}, {"intel", flat_picture(kYellow)}};
        pack->clips = {{"green_light", {flat_picture(kYellow), flat_picture(kGreen)}},
                       {"blood_puff", {flat_picture(kRed), flat_picture(kBlue)}}};
    }

    void start(const Level& level) { world = start_world(level, pack_rules(), {.pictures = pack}); }
    Picture view(Cell size = {240, 180}) {
        Picture picture(size);
        renderer.draw(picture, world, options);
        return picture;
    }

    std::shared_ptr<AssetPack> pack = std::make_shared<AssetPack>();
    World world;
    Renderer renderer;
    ViewOptions options{.hud = false};
};

TEST(Projection, HasTheGamesFigures) {
    const Camera defaults({}, kGameViewSize);
    EXPECT_NEAR(defaults.unit_height, 900, 1e-9);
    EXPECT_NEAR(defaults.unit_width, 1039.23, 0.01);
    const Camera wide({.pitch = 0.4}, kGameViewSize, 80);
    EXPECT_NEAR(wide.unit_height, 619.25, 0.01);
    EXPECT_NEAR(wide.unit_width, 715.05, 0.01);
    EXPECT_NEAR(wide.horizon, 450 + 0.4 * 619.25, 0.01);
    EXPECT_NEAR(Camera({}, {1600, 900}, 60, Fit::Stretch).unit_width, 1385.64, 0.01);
    EXPECT_NEAR(Camera({}, {1600, 900}, 60, Fit::Extend).unit_width, 1039.23, 0.01);
    EXPECT_NEAR(Camera({}, {1200, 1500}, 60, Fit::Extend).unit_height, 900, 1e-9);
}

TEST_F(ViewTest, AWallSeenSquareOnIsOneHeightAcrossTheViewBetweenSkyAndFloor) {
    start(sketch({"...2", "...2", "@..2", "...2", "...2"}));
    const Picture picture = view(kGameViewSize);
    for (const int x : {0, 600, 1199}) {  // 900 / 2.5 = 360 tall
        EXPECT_EQ((picture[{x, 269}]), kSkyBlue);
        EXPECT_EQ((picture[{x, 270}]), kRed);
        EXPECT_EQ((picture[{x, 629}]), kRed);
        EXPECT_EQ((picture[{x, 630}]), rgba(50, 50, 50));
    }
}

TEST_F(ViewTest, SixHundredRaysCrossAFlatPlaneAndEachFillsTwoPixels) {
    start(sketch({"..4", "..4", "@.4", "..4", "..4"}));
    Picture picture = view({1200, 10});
    for (int ray = 1; ray < 600; ray += 7) {
        const double y = 2.5 + 1.5 * (2.0 * ray / 600 - 1) * std::tan(kPi / 6);
        EXPECT_EQ(red_of(picture[{2 * ray, 5}]), static_cast<int>((y - std::floor(y)) * 256)) << ray;
        EXPECT_EQ((picture[{2 * ray, 5}]), (picture[{2 * ray + 1, 5}]));
        EXPECT_EQ(renderer.wall_at(2 * ray + 1).cell, (Cell{2, static_cast<int>(y)}));
    }
    EXPECT_EQ(renderer.wall_at(1200).surface, Surface::None);
}

TEST_F(ViewTest, FacingPlusXShowsPlusYOnTheRightAndPicturesAreMirroredOnTheOppositeFace) {
    start(sketch({"#222#", "4.@.4", "#333#"}));
    const Picture ahead = view();
    EXPECT_EQ((ahead[{0, 90}]), kRed);
    EXPECT_EQ((ahead[{239, 90}]), kGreen);
    EXPECT_LT(red_of(ahead[{100, 90}]), red_of(ahead[{140, 90}]));
    options.eye = Viewpoint{{{2.5, 1.5}, kPi}};
    const Picture behind = view();
    EXPECT_GT(red_of(behind[{100, 90}]), red_of(behind[{140, 90}]));
}

TEST_F(ViewTest, PitchAndKickShearTheViewAndAlphaGoesBetweenTicks) {
    start(sketch({"@.2"}));
    Player& player = world.players[0];
    player.pitch = 0.15;
    player.kick = 0.05;
    EXPECT_EQ(extent_of(view(), kRed).begin.y, 90 - 60 + 36);
    options.alpha = 0.5;
    EXPECT_EQ(extent_of(view(), kRed).begin.y, 90 - 60 + 18);
}

TEST_F(ViewTest, ARayThatMeetsNothingDrawsBlackAtFifteenAndSpritesEndThere) {
    start(sketch({std::string(19, '#'), "@...............l.2", std::string(19, '#')}));
    const Picture picture = view();
    EXPECT_EQ(extent_of(picture, rgba(0, 0, 0)).size().y, 180 / 15);
    EXPECT_TRUE(extent_of(picture, kYellow).empty());
    options.eye = Viewpoint{{{16.26, 1.5}, 0}};
    EXPECT_TRUE(extent_of(view(), kYellow).empty());
    options.eye = Viewpoint{{{16.24, 1.5}, 0}};
    EXPECT_FALSE(extent_of(view(), kYellow).empty());
}

TEST_F(ViewTest, ASpriteStandsOnTheFloorAtItsPerpendicularDepthAndAnimates) {
    start(sketch({"@....", "...l."}));
    // 0.2 by 0.9, 3 ahead and 1 to the right.
    EXPECT_THAT(edges_of(view(), kYellow), testing::ElementsAre(182, 66, 196, 120));
    for (int i = 0; i < 19; ++i) tick(world);
    EXPECT_THAT(edges_of(view(), kGreen), testing::ElementsAre(182, 66, 196, 120));
}

TEST_F(ViewTest, APillarsNearerStripsCoverPartOfASprite) {
    Level level = sketch({"......", "@...l.", "..2..."});
    level.entities.of(EntityKind::Lamp)[0].at = {4.5, 2.3};
    start(level);
    // The lamp spans 156.4 to 166.8, and the pillar's far corner is at 120 + 207.85 * 0.5 / 2.5 = 161.6.
    const CellRect lamp = extent_of(view(), kYellow);
    EXPECT_EQ(lamp.begin.x, 156);
    EXPECT_EQ(lamp.end.x, 162);
}

TEST(DrawQueue, PaintsFarToNearAndTiesInTheOrderOfSubmission) {
    std::vector<Picture> pictures(100);
    DrawQueue queue;
    for (int i = 0; i < 100; ++i) {
        pictures[i] = Picture({1, 1}, rgba(i, 0, 0));
        // Item i covers pixels i and up. All are as far as each other but the first, which is in front.
        queue.submit(i == 0 ? 1 : 2, {&pictures[i], {1.0 * i, 0, i == 0 ? 10.0 : 100.0, 1}});
    }
    Picture target({100, 1});
    BandPainter().paint(target, {}, queue);
    for (int x = 0; x < 100; ++x) EXPECT_EQ(red_of(target[{x, 0}]), x < 10 ? 0 : x);
}

TEST_F(ViewTest, AnEnemyShowsTheSideThatFacesTheViewer) {
    for (int side = 1; side <= 8; ++side) {
        pack->clips["soldier_idle" + (side == 1 ? "" : "@" + std::to_string(side))] = {
            flat_picture(rgba(side, 0, 9))};
    }
    start(sketch({"@....", ".....", "..e..", ".....", "....."}));
    const auto side_seen_from = [&](Vec2 at) {
        options.eye = Viewpoint{{at, bearing(Vec2{2.5, 2.5} - at)}};
        return red_of(view({40, 30})[{20, 16}]);
    };
    EXPECT_EQ(side_seen_from({4.5, 2.5}), 1);
    EXPECT_EQ(side_seen_from({4.5, 0.5}), 2);  // Its left is -y.
    EXPECT_EQ(side_seen_from({0.5, 2.5}), 5);
    EXPECT_EQ(side_seen_from({2.5, 4.5}), 7);
}

TEST_F(ViewTest, ADoorsPanelLiesMidCellAndItsPictureSlidesWithIt) {
    start(sketch({"..#..", "@.D.2", "..#.."}));
    world.terrain.set_door(0, 0.25, 0.25);
    const Picture picture = view();
    EXPECT_NEAR(renderer.wall_at(120).distance, 2, 1e-9);
    EXPECT_EQ((picture[{120, 90}]), rgba(64, 1, 7));
    EXPECT_EQ(renderer.wall_at(93).surface, Surface::Wall);  // The gap ends at 120 - 207.85 * 0.25 / 2.
    EXPECT_EQ(renderer.wall_at(95).surface, Surface::Door);
}

TEST_F(ViewTest, DecalsTakeTheirPartsOfAFace) {
    // The face is 1.5 away: columns 50.7 to 189.3, rows 30 to 150.
    start(sketch({"@.>.."}));
    EXPECT_THAT(edges_of(view(), kYellow), testing::ElementsAre(93, 96, 148, 130));

    Level level = sketch({"@.#."});
    level.entities.add(EntityKind::Intel, {.at = {2.5, 0.5}, .direction = {-1, 0}});
    start(level);
    world.progress->marks.add({{2, 0}, {-1, 0}, 0.5, 0.51});
    EXPECT_THAT(edges_of(view(), kYellow), testing::ElementsAre(91, 68, 150, 112));
    EXPECT_THAT(edges_of(view(), kGreen), testing::ElementsAre(115, 87, 126, 96));
    world.intel[0].read_at = 0;
    EXPECT_EQ((view()[{100, 80}]), rgba(150, 150, 0));
    options.eye = Viewpoint{{{3.9, 0.5}, kPi}};
    EXPECT_EQ((view()[{120, 90}]), kGrey);
}

TEST_F(ViewTest, APuffPlaysOnceAndIsLargerOnTheHead) {
    start(sketch({"@...."}));
    world.progress->puffs.add({.at = {2.5, 0.5}, .height = 0.5, .kind = PuffKind::HeadBlood});
    EXPECT_EQ(extent_of(view(), kRed).size().x, 50);  // 0.48 * 207.85 / 2
    for (int i = 0; i < 4; ++i) tick(world);
    EXPECT_FALSE(extent_of(view(), kBlue).empty());
    for (int i = 0; i < 4; ++i) tick(world);
    EXPECT_TRUE(extent_of(view(), kBlue).empty());
}

TEST_F(ViewTest, TheSkyRepeatsAWholeNumberOfTimesAndJustReachesTheTopAtFullPitch) {
    Picture sky({256, 128});
    for_each_cell(sky.bounds(), [&](Cell at) { sky[at] = rgba(at.x, at.y, 0); });
    pack->textures["sky"] = std::make_shared<const Picture>(sky);
    start(sketch(std::vector<std::string>(9, ".........")));
    const auto sky_at = [&](double theta, double pitch) {
        options.eye = Viewpoint{{{4.5, 4.5}, theta}, pitch};
        return view()[{120, 0}];
    };
    // It is 90 + 72 = 162 tall and so 324 wide, and a turn is 1306 pixels: 4 times.
    EXPECT_EQ(red_of(sky_at(kPi / 8, 0)), 64);
    EXPECT_EQ(red_of(sky_at(kPi / 8 - kPi / 2, 0)), 64);
    EXPECT_EQ(green_of(sky_at(0, 0)), 57);
    EXPECT_EQ(green_of(sky_at(0, 0.4)), 0);
}

TEST_F(ViewTest, ABrokenLevelWithNoPicturesFillsAViewOfAnySizeFromAnywhere) {
    Level level = sketch({"@.D.e", ".>lDX", "m.G.d"});
    level.settings.objectives = {{"no_such", std::string(900, 'w')}, {"kill_all", ""}};
    for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Lamp, EntityKind::Pickup}) {
        level.entities.add(kind, {.type = "no_such", .at = {1.5, 0.5}});
        level.entities.add(kind, {.type = "soldier", .at = {-1e6, 1e6}});
    }
    level.entities.add(EntityKind::Intel, {.at = {-4.5, 0.5}, .title = "\xE6\x97\xA5\xFF", .text = "\x80"});
    world = start_world(level, pack_rules());
    EXPECT_FALSE(extent_of(view(), rgba(200, 40, 190)).empty()) << "no placeholder";

    world.players[0].intel = 0;
    world.players[0].intel_ticks_left = 100;
    options.hud = true;
    for (const Cell size : {Cell{1, 1}, Cell{3, 200}, Cell{1201, 2}, Cell{97, 61}}) {
        for (const Vec2 at : {Vec2{0.5, 0.5}, Vec2{1.5, 1.5}, Vec2{2.5, 0}, Vec2{5, 3}, Vec2{-1e6, 1e6}}) {
            options.eye = Viewpoint{{at, at.x * 3}, at.y};
            Picture picture = view(size);
            ASSERT_TRUE(std::ranges::all_of(picture.values(), [](Colour c) { return alpha_of(c) == 255; }));
            paint_briefing(picture, world, "", "");
        }
    }
}

TEST_F(ViewTest, TheHudAndWeaponCanBeLeftOutAndTheMinimapShowsOnlyWhatWasSeen) {
    pack->clips["pistol_loaded"] = {flat_picture(kBlue), flat_picture(kYellow)};
    start(sketch({"#######", "X..@..#", "#######"}));
    EXPECT_TRUE(extent_of(view(), kBlue).empty());
    options.hud = true;
    EXPECT_FALSE(extent_of(view(), kBlue).empty());
    tick(world, {.fire = true});
    EXPECT_FALSE(extent_of(view(), kYellow).empty());

    EXPECT_TRUE(extent_of(view(), kHudGreen).empty());
    tick(world, {.view = ViewAngles{kPi}});
    // The map's middle is 40 from the right and the top, and a cell is 4 wide.
    EXPECT_THAT(edges_of(view(), kHudGreen), testing::ElementsAre(186, 38, 190, 42));
}

TEST_F(ViewTest, AWeaponStaysBelowTheAimHoweverItIsCroppedAndItsFramesShareOneScale) {
    options.hud = true;
    Picture canvas({4, 10}, 0);
    canvas[{1, 6}] = kBlue;
    pack->clips["pistol_loaded"] = {std::make_shared<const Picture>(canvas)};
    start(sketch({"@.."}));
    EXPECT_EQ(extent_of(view({400, 300}), kBlue).begin.y, 300 - 84);  // 0.4 of 0.7 of the view

    pack->clips["pistol_loaded"] = {flat_picture(kBlue),
                                    std::make_shared<const Picture>(Cell{1, 2}, kYellow)};
    start(sketch({"@.."}));
    EXPECT_THAT(edges_of(view({400, 300}), kBlue), testing::ElementsAre(146, 300 - 108, 254, 300));
    tick(world, {.fire = true});
    EXPECT_THAT(edges_of(view({400, 300}), kYellow), testing::ElementsAre(146, 300 - 216, 254, 300));
}

TEST(Paint, FastBlendingIsTheModelsBlend) {
    for (int alpha = 0; alpha < 256; ++alpha) {
        for (int level = 0; level < 256; level += 5) {
            const Colour below = rgba(level, 255 - level, 255);
            const Colour top = rgba(255 - level / 2, level / 3, level, alpha);
            ASSERT_EQ(blend_over(below, top), blend(below, top));
        }
    }
}

TEST(TextStyle, EveryLetterOfTheGamesFontHasItsOwnShape) {
    std::string letters = "\u00B7\u00B0\u0416";
    for (char letter = ' '; letter <= '~'; ++letter) letters += letter;
    std::set<std::string_view> shapes;
    for (std::string_view rest = letters; !rest.empty();) shapes.insert(pop_glyph(rest).rows);
    EXPECT_EQ(shapes.size(), 95 + 3);
}

TEST(TextStyle, EachLetterOfEuropesLatinAlphabetsLooksLikeNoOther) {
    const auto drawn = [](std::string_view text) {
        Picture picture({12, kLineHeight + 1});
        paint_text(picture, {2, kLineHeight - kGlyphHeight}, text, {});
        return std::vector(picture.values().begin(), picture.values().end());
    };
    constexpr std::string_view kSmall = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿþāăąćčďđēėęěğīįĺľłńňőœŕřśşšșţťțūůűųźżž";
    constexpr std::string_view kCapitals =
        "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŸÞĀĂĄĆČĎĐĒĖĘĚĞĪĮĹĽŁŃŇŐŒŔŘŚŞŠȘŢŤȚŪŮŰŲŹŻŽ";
    std::set<std::vector<Colour>> shapes{drawn("Ж")};
    for (char letter = '!'; letter <= '~'; ++letter) shapes.insert(drawn({&letter, 1}));
    for (const std::string_view letters : {kSmall, kCapitals, std::string_view("ßðıİ¡¿")}) {
        for (std::size_t i = 0; i < letters.size(); i += 2)
            EXPECT_TRUE(shapes.insert(drawn(letters.substr(i, 2))).second) << letters.substr(i, 2);
    }
    for (std::size_t i = 0; i < kSmall.size(); i += 2)
        EXPECT_EQ(upper_case_words(kSmall.substr(i, 2)).view(), kCapitals.substr(i, 2));
    EXPECT_EQ(drawn("e\u0301"), drawn("é")) << "an accent that is stored apart from its letter";
}

TEST(TextStyle, WrapsAtSpacesAndLineEndsAndCutsOnlyAWordThatCannotFit) {
    std::vector<std::string_view> lines;
    for (std::string_view rest = "AA BB CC\nDDDDDDD E"; !rest.empty();)
        lines.push_back(pop_line(rest, 29, {}));
    EXPECT_THAT(lines, testing::ElementsAre("AA BB", "CC", "DDDDD", "DD E"));
    EXPECT_EQ(clock_digits(65.9).view(), "1:05");
}

}  // namespace
}  // namespace earshot
