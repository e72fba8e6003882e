#include <rapidcheck/gtest.h>

#include <set>

#include "editor/drawing/canvas/map_painter.h"
#include "editor/drawing/canvas/map_rulers.h"
#include "editor/drawing/canvas/picture_canvas.h"
#include "editor/drawing/overlays/legend.h"
#include "editor/drawing/overlays/overlay_result.h"
#include "editor/drawing/overlays/overlays.h"
#include "tests/overlays/fixtures.h"

namespace earshot {
namespace {

/// Notes where text is written, in letters of 6 by 14 pixels.
class TextCanvas final : public Canvas {
public:
    std::vector<std::pair<std::string, Box>> texts;

    void fill(Box, Colour) override {}
    void fill_rounded(Box, double, Colour) override {}
    void line(Vec2, Vec2, double, Colour) override {}
    void disc(Vec2, double, Colour) override {}
    void ring(Vec2, double, double, Colour) override {}
    void polygon(std::span<const Vec2>, Colour) override {}
    void picture(const SharedPicture&, Box, Colour) override {}
    void text(Vec2 top_left, std::string_view words, Colour) override {
        if (!words.empty()) texts.emplace_back(words, Box{top_left, top_left + text_size(words)});
    }
    Vec2 text_size(std::string_view words) override { return {6.0 * static_cast<double>(words.size()), 14}; }

    bool writes_on(Box box) const {
        return std::ranges::any_of(texts, [&](const auto& one) { return one.second.overlaps(box); });
    }
    bool wrote(std::string_view words) const {
        return std::ranges::any_of(texts, [&](const auto& one) { return one.first == words; });
    }
};

Level locked_rooms() {
    return sketch({"##############",  //
                   "#@.m#....#...#",  //
                   "#.s.S.ga.G.e.X",  //
                   "#...#.e..#...#",  //
                   "##############"});
}

/// Which pixels have the symbol's colour, at the size of a whole level in a small window.
std::vector<bool> outline_of(Symbol symbol) {
    symbol.colour = kUntinted;
    PictureCanvas canvas({20, 20}, rgba(0, 0, 0));
    draw_symbol(canvas, symbol, {10, 10}, 14);
    std::vector<bool> lit;
    for (const Colour pixel : canvas.pixels().values()) lit.push_back(red_of(pixel) > 128);
    return lit;
}

TEST(Symbols, StockTypesDifferInShapeAtFourteenPixels) {
    SymbolTable symbols = enemy_symbols(pack_rules());
    symbols.merge(pickup_symbols(pack_rules()));
    ASSERT_EQ(symbols.size(), pack_rules().enemies.size() + pack_rules().pickups.size());
    std::map<std::string, std::vector<bool>> seen;
    for (const auto& [name, symbol] : symbols) {
        const std::vector<bool> outline = outline_of(symbol);
        for (const auto& [other, others] : seen) {
            int differing = 0;
            for (std::size_t i = 0; i < outline.size(); ++i) differing += outline[i] == others[i] ? 0 : 1;
            EXPECT_GE(differing, 14) << name << " and " << other;
        }
        seen[name] = outline;
    }
}

TEST(Symbols, AProjectsTypesGetShapesOfTheirOwnAndChangeNoOther) {
    Rules rules = pack_rules();
    for (int i = 0; i < 30; ++i) {
        const SymbolTable enemies = enemy_symbols(rules);
        const SymbolTable pickups = pickup_symbols(rules);
        rules.enemies.push_back({.name = "enemy" + std::to_string(i)});
        rules.pickups.push_back(
            {.name = "pickup" + std::to_string(i), .health = i % 3 * 25.0, .ammo_boxes = i % 2});
        EXPECT_THAT(enemy_symbols(rules), testing::IsSupersetOf(enemies));
        EXPECT_THAT(pickup_symbols(rules), testing::IsSupersetOf(pickups));
    }
    std::set<std::pair<Pictogram, int>> shapes;
    for (const SymbolTable& table : {enemy_symbols(rules), pickup_symbols(rules)}) {
        for (const auto& [name, symbol] : table)
            EXPECT_TRUE(shapes.emplace(symbol.glyph, symbol.pips).second) << name;
    }
    EXPECT_EQ(shapes.size(), rules.enemies.size() + rules.pickups.size());
}

TEST(Symbols, KeysAndTheirDoorsShowHoweverFarOutTheViewIs) {
    const Level level = locked_rooms();
    const MapArt art(pack_rules(), {});
    for (const Vec2 at : {Vec2{6.5, 2.5}, Vec2{9.5, 2.5}}) {
        PictureCanvas canvas({10, 10}, colours::kVoid);
        const MapView view{{{}, {10, 10}}, at, 4};
        TilePainter().draw(canvas, view, level.tiles, art);
        draw_entities(canvas, view, level, art);
        EXPECT_GT(std::ranges::count(canvas.pixels().values(), colours::kGold), 2 * 4 * 4)
            << "more than two cells";
    }
}

RC_GTEST_PROP(Labels, NoneOverlapsAnotherOrItsSubjectOrLeavesTheView, ()) {
    TextCanvas canvas;
    const MapView view{{{}, {320, 240}}, {}, 16};
    std::vector<Box> subjects;
    const int count = any_between(1, 14);
    for (int i = 0; i < count; ++i) {
        subjects.push_back(box_around(corner_of(any_cell({320, 240})), {16, 16}));
        const LabelStyle style =
            i == 0 ? LabelStyle::Tooltip
                   : *rc::gen::element(LabelStyle::Number, LabelStyle::Tag, LabelStyle::Note);
        add_label(canvas, {subjects.back(), std::string(any_between(1, 16), static_cast<char>('a' + i)),
                           colours::kInk, style});
    }
    draw_labels(canvas, view);
    RC_ASSERT(std::ranges::any_of(canvas.texts, [](const auto& one) { return one.first[0] == 'a'; }));
    for (const auto& [words, box] : canvas.texts) {
        RC_ASSERT(view.screen.contains(box.min) && view.screen.grown(0.01).contains(box.max));
        RC_ASSERT(!box.overlaps(subjects[words[0] - 'a']));
        for (const auto& [other, other_box] : canvas.texts)
            RC_ASSERT(other == words || !box.overlaps(other_box));
    }
}

TEST(Labels, ABadgeLeavesItsThingInSightAndTellsItsProblemUnderThePointer) {
    const MapView view{{{}, {60, 60}}, {}, 16};
    const Label warning{view.marker_box({}), "", colours::kWarning, LabelStyle::Warning, "Too near"};
    PictureCanvas picture({60, 60}, colours::kFloor);
    add_label(picture, warning);
    draw_labels(picture, view);
    std::optional<Vec2> badge;
    for_each_cell(picture.pixels().bounds(), [&](Cell pixel) {
        if (picture.pixels()[pixel] != colours::kWarning) return;
        if (!badge) badge = centre_of(pixel);
        EXPECT_GE(distance(centre_of(pixel), view.to_screen({})), view.marker_size() / 2);
    });
    TextCanvas canvas;
    add_label(canvas, warning);
    ASSERT_TRUE(badge);
    draw_labels(canvas, view, badge);
    EXPECT_TRUE(canvas.wrote("Too near"));
}

TEST(Labels, TheReadoutOfARouteSpeaksOfStepsAndKeepsOffTheRoute) {
    for (const Vec2 goal : {Vec2{1.25, 1.75}, Vec2{11.75, 1.75}}) {
        const Level level = sketch({"#############", "#.....e.....#", "#@###########", "#############"});
        Overlays overlays;
        overlays.show(OverlayMode::Route);
        overlays.update_now({level, 1, pack_rules(), nullptr, goal});
        ASSERT_THAT(overlays.readout(), testing::ElementsAre(testing::MatchesRegex("5 steps, .+ s")));
        TextCanvas canvas;
        const MapView view{{{}, {500, 300}}, {6.5, 2}, 20};
        overlays.draw_under(canvas, view);
        overlays.draw_readout(canvas, view);
        draw_labels(canvas, view);
        EXPECT_TRUE(canvas.wrote(overlays.readout().front()));
        EXPECT_FALSE(canvas.writes_on(
            bounds_of(std::array{view.to_screen(goal), view.to_screen({6.5, 1.75})}).grown(2)));
    }
}

TEST(Legend, StandsBesideAFittedMapOfAnyShape) {
    for (const Cell size : {Cell{24, 36}, Cell{37, 31}, Cell{60, 14}}) {
        const Level level = blank_level(size);
        const Overlays overlays = compute_overlays(level, pack_rules(), {{"noise"}}).value();
        for (const Vec2 screen : {Vec2{660, 480}, Vec2{1000, 660}, Vec2{420, 640}}) {
            MapView view{{{}, screen}};
            overlays.fit(view, size);
            const Box map = view.box_of(level.tiles.bounds());
            EXPECT_TRUE(view.screen.contains(map.min) && view.screen.grown(1).contains(map.max));
            TextCanvas canvas;
            overlays.draw_legend(canvas, view);
            EXPECT_TRUE(canvas.wrote("sound path"));
            EXPECT_FALSE(canvas.writes_on(map)) << size.x << " in " << screen.x;
        }
    }
}

TEST(Legend, KeepsItsChartsUnderAFittedMap) {
    const Overlays overlays = compute_overlays(locked_rooms(), pack_rules(), {{"progression"}}).value();
    MapView view{{{}, {860, 700}}};
    overlays.fit(view, {34, 25});
    TextCanvas canvas;
    const std::array cards{
        LegendCard{"Progression", {"A route"}, overlays.overlay_result(Overlay::Progression)}};
    draw_legend_cards(canvas, view, cards, view.box_of({{}, {34, 25}}), {});
    EXPECT_TRUE(canvas.wrote("Healing"));
    EXPECT_FALSE(canvas.writes_on(view.box_of({{}, {34, 25}})));
}

TEST(MapRulers, NumberALargeMapEvenlyAndApart) {
    MapView view{{{}, {860, 580}}};
    view.fit({{}, {1024, 1024}});
    TextCanvas canvas;
    draw_map_rulers(canvas, view, {1024, 1024}, {});
    ASSERT_EQ(canvas.texts.size(), 22U);
    for (std::size_t i = 0; i < canvas.texts.size(); ++i) {
        EXPECT_EQ(canvas.texts[i].first, std::to_string(i % 11 * 100));
        EXPECT_FALSE(i > 0 && canvas.texts[i].second.overlaps(canvas.texts[i - 1].second.grown(3))) << i;
    }
}

TEST(Progression, ARegionHasItsKeysColourAndEachSupplyItsScale) {
    const Level level = locked_rooms();
    const Overlays overlays = compute_overlays(level, pack_rules(), {{"progression"}}).value();
    const OverlayResult& result = *overlays.overlay_result(Overlay::Progression);
    const Picture& tint = *result.tints.at(0).picture;
    EXPECT_EQ(with_alpha(tint[{6, 1}], 255), colours::kSilver);
    EXPECT_EQ(with_alpha(tint[{11, 1}], 255), colours::kGold);

    TextCanvas canvas;
    overlays.draw_legend(canvas, {{{}, {1400, 800}}});
    for (const LegendChart::Line& line : result.chart->lines)
        EXPECT_TRUE(canvas.wrote(std::to_string(std::lround(line.points.back().y)))) << line.name;
}

TEST(QuietWalls, AreDarkerThanTheFloorAndHaveNoColour) {
    AssetPack pack;
    pack.walls.assign(6, std::make_shared<const Picture>(Cell{2, 2}, rgba(220, 40, 120)));
    for (const double zoom : {4.0, 16.0}) {
        PictureCanvas canvas({1, 1}, 0);
        TilePainter().draw(canvas, {{{}, {1, 1}}, {0.5, 1.5}, zoom}, locked_rooms().tiles,
                           {pack_rules(), pack}, {WallStyle::Quiet});
        const Colour wall = canvas.pixels()[{0, 0}];
        EXPECT_LT(red_of(wall) + green_of(wall) + blue_of(wall),
                  red_of(colours::kFloor) + green_of(colours::kFloor) + blue_of(colours::kFloor));
        EXPECT_LT(red_of(wall) - green_of(wall), 16);
    }
}

}  // namespace
}  // namespace earshot
