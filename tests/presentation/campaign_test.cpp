#include "formats/project/level_file.h"
#include "runtime/player/campaign/game.h"
#include "runtime/player/storage/playlist_files.h"
#include "runtime/player/storage/settings_file.h"
#include "tests/presentation/fixtures.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_of(const Playlist& list) {
    std::vector<std::string> names(list.stages.size());
    std::ranges::transform(list.stages, names.begin(),
                           [](const PlaylistStage& stage) { return stage.level.settings.name; });
    return names;
}

class CampaignTest : public testing::Test {
protected:
    /// A shotgun lies at the start, and the exit is within reach.
    void add_level(const std::string& file) {
        Level level = sketch({"###", "#@X", "###"});
        level.settings.music = "track of " + Path(file).stem().string();
        level.settings.map_file = "cell.txt";
        std::filesystem::create_directories(folder / "maps");
        level.entities.add(EntityKind::Pickup,
                           {.type = file.contains("first") ? "shotgun" : "medkit", .at = {1.5, 1.5}});
        std::filesystem::create_directories((folder / file).parent_path());
        ASSERT_TRUE(write_level(level, folder / file));
    }

    void add_campaign() {
        std::string config = read_file(rules_path(builtin_pack_folder())).value();
        config.insert(config.rfind('}'), R"(, "menu_music": "menu", "campaign": {
            "opening": [{"text": "Once"}], "ending": [{"text": "Ever after"}], "chapters": [
            {"title": "I", "name": "One", "levels": ["gone.json", "the_first.json"]},
            {"title": "II", "name": "Lost", "levels": ["lost.json"]},
            {"title": "III", "name": "Three", "levels": ["last.json"]}]})");
        folder.write("levels/config.json", config);
        for (const char* file : {"levels/the_first.json", "levels/last.json", "levels/unlisted.json"})
            add_level(file);
    }

    static void play_to_the_end(Game& game) {
        for (int frame = 0; frame < 1000 && game.in_action(); ++frame) game.advance(0.25);
    }

    TempFolder folder;
};

TEST_F(CampaignTest, AbsentLevelsAreSkippedWithOneMessage) {
    add_campaign();
    const Playlist list = open_playlist(folder.path()).value();
    EXPECT_THAT(names_of(list), ElementsAre("the_first", "last"));
    EXPECT_THAT(list.notices, ElementsAre(HasSubstr("gone.json, lost.json")));
    ASSERT_EQ(list.stages[1].story.size(), 1);
    EXPECT_EQ(list.stages[1].story[0].page.title, "Three");
}

TEST_F(CampaignTest, OneLevelIsPlayedAloneByItsProjectsRules) {
    add_campaign();
    const Playlist list = open_playlist(folder / "levels/unlisted.json").value();
    EXPECT_THAT(names_of(list), ElementsAre("unlisted"));
    EXPECT_EQ(list.rules.menu_music, "menu");
    EXPECT_TRUE(list.stages[0].story.empty());
}

TEST_F(CampaignTest, AFolderWithNoCampaignPlaysInNameOrderAndABadLevelIsNamed) {
    EXPECT_THAT(open_playlist(folder.path()).error().cause, HasSubstr("no levels"));
    for (const char* file : {"b.earshot", "c.earshot", "a.earshot"}) add_level(file);
    EXPECT_THAT(names_of(open_playlist(folder.path()).value()), ElementsAre("a", "b", "c"));
    folder.write("c.earshot", "{");
    EXPECT_THAT(open_playlist(folder.path()).error().file, HasSubstr("c.earshot"));
}

TEST_F(CampaignTest, PagesAndLevelsFollowEachOtherAndWeaponsCarryOver) {
    add_campaign();
    std::string music;
    Game game(open_playlist(folder.path()).value(), {}, {}, nullptr,
              [&](const std::string& track) { music = track; });
    std::vector<std::string> shown;
    Picture view({64, 48});
    while (game.screen() != GameScreen::Done && shown.size() < 20) {
        shown.push_back(game.title() + ", " + music);
        game.draw(view);
        if (game.in_action()) {
            tap(game, Key::E);
            play_to_the_end(game);
        } else {
            tap(game, Key::Enter);
        }
    }
    EXPECT_THAT(shown, ElementsAre("the_first (story) - Earshot, menu", "the_first (story) - Earshot, menu",
                                   "the_first (briefing) - Earshot, track of the_first",
                                   "the_first - Earshot, track of the_first",
                                   "the_first (results) - Earshot, track of the_first",
                                   "last (story) - Earshot, menu", "last (briefing) - Earshot, track of last",
                                   "last - Earshot, track of last", "last (results) - Earshot, track of last",
                                   "last (ending) - Earshot, menu"));
    const World& world = game.session().world();
    EXPECT_TRUE(world.players[0].loadout.owned[index_named(world.rules().weapons, "shotgun")]);
}

TEST(Game, DeathLeadsBackToTheSameLevelAndTheClickThatGoesOnFiresNoShot) {
    Game game({.rules = pack_rules(), .stages = {{sketch({"dd", "d@"})}}}, {});
    tap(game, Key::Enter);
    for (int frame = 0; frame < 1000 && game.in_action(); ++frame) game.advance(0.25);
    ASSERT_EQ(game.screen(), GameScreen::Results);
    game.handle({.kind = InputEvent::Kind::ButtonDown});
    game.advance(0.02);
    EXPECT_TRUE(game.in_action());
    EXPECT_EQ(game.session().world().now(), 1);
    EXPECT_EQ(game.session().world().players[0].shots, 0);
}

TEST(Game, TheMenuStopsPlayChangesSettingsAndRestarts) {
    Game game({.rules = pack_rules(), .stages = {{sketch({"@...."})}}}, {});
    tap(game, Key::W);
    game.advance(0.1);
    tap(game, Key::Escape);
    game.advance(0.1);
    EXPECT_EQ(game.session().world().now(), 6);

    for (const Key key : {Key::Down, Key::Down, Key::Right, Key::Down, Key::Down}) tap(game, key);
    for (int i = 0; i < 9; ++i) tap(game, Key::Right);
    EXPECT_DOUBLE_EQ(game.settings().look.sensitivity, 1.1);
    EXPECT_EQ(game.settings().fov_degrees, 80);
    for (const Key key : {Key::Up, Key::Up, Key::Up, Key::Enter}) tap(game, key);
    EXPECT_TRUE(game.in_action());
    EXPECT_EQ(game.session().world().now(), 0);

    Gamepad start;
    start.buttons.set(static_cast<std::size_t>(PadButton::Start));
    for (int frame = 0; frame < 2; ++frame) game.set_gamepad(start);
    EXPECT_TRUE(game.paused());
}

TEST(PlaySettings, ComeBackAsSavedAndABadValueIsNamed) {
    const TempFolder folder;
    const Path file = folder / "new/play.json";
    EXPECT_EQ(read_play_settings(file), PlaySettings{});
    const PlaySettings settings{{2.5, true}, 75, {0.3, 0}, false};
    ASSERT_TRUE(write_play_settings({}, settings, file));
    EXPECT_EQ(read_play_settings(file), settings);
    folder.write("new/play.json", R"({"fov": 500})");
    EXPECT_THAT(read_play_settings(file).error().place, HasSubstr("fov"));
}

TEST(Game, InTheMenuAClickOnAnArrowStepsANumberAndOneOnItsLabelDoesNot) {
    Game game({.rules = pack_rules(), .stages = {{sketch({"@...."})}}}, {});
    // In pixels of a view of the game's size.
    const auto click = [&](Vec2 at) { game.handle({.kind = InputEvent::Kind::ButtonDown, .at = at}); };
    tap(game, Key::Escape);
    for (const auto& [x, fov] : {std::pair{995.0, 65}, {995.0, 70}, {300.0, 70}, {900.0, 65}}) {
        click({x, 450});
        EXPECT_EQ(game.settings().fov_degrees, fov) << x;
    }
    click({300, 410});
    EXPECT_TRUE(game.settings().look.invert);
    click({50, 618});
    EXPECT_TRUE(game.paused());
    click({300, 618});
    EXPECT_EQ(game.screen(), GameScreen::Done);
}

}  // namespace
}  // namespace earshot
