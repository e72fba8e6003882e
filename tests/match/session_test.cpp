#include "formats/bundle/sounds.h"
#include "runtime/player/guest/guest_game.h"
#include "tests/match/match_fixture.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

class GuestTest : public testing::Test {
protected:
    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            game.advance(kTickSeconds);
            party.run(1);
        }
    }
    void key(Key which, bool down = true) {
        game.handle({.kind = down ? InputEvent::Kind::KeyDown : InputEvent::Kind::KeyUp, .key = which});
    }
    Picture picture() {
        Picture drawn({400, 300});
        game.draw(drawn);
        return drawn;
    }
    static Level with_music(std::string track) {
        Level level = duel_room();
        level.settings.name = "Pit";
        level.settings.music = std::move(track);
        return level;
    }

    MatchFixture party{with_music("level2")};
    std::vector<std::string> tracks;
    GuestGame game{party.server->connect_in_memory(), {}, {}, nullptr, [this](const std::string& track) {
                       tracks.push_back(track);
                   }};
};

TEST(GuestSounds, AWeaponsSoundThatOnlyTheHostHasIsHeard) {
    Rules rules = rules_starting_with("pistol");
    rules.game.sounds = {"bark"};
    rules.weapons[index_named(rules.weapons, "pistol")].sound = "bark";
    const auto bark = std::make_shared<const Sound>(Sound{std::vector(100, Stereo{0.5F, 0.5F})});
    HostedArena arena = prepare_arena(duel_room(), rules, nullptr).value();
    append_sounds(arena.bytes, rules, [&] { return SoundPack{{{"bark", bark}}}; });
    Server server(std::move(arena));
    Mixer mixer({});
    GuestGame guest(server.connect_in_memory(), {}, {.volume = {.effects = 1}}, &mixer);
    float loudest = 0;
    for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) {
        guest.handle({.kind = InputEvent::Kind::KeyDown, .key = Key::F});
        guest.advance(kTickSeconds);
        server.advance(kTickSeconds);
        std::array<Stereo, 200> block{};
        mixer.mix(block);
        loudest = std::max(loudest, block.front().left);
    }
    EXPECT_NEAR(loudest, 0.5, 0.001);
}

TEST_F(GuestTest, KeysMoveThePlayerOnTheServerUntilTheMenuOpens) {
    EXPECT_EQ(game.title(), "Connecting - Earshot");
    run(10);
    key(Key::W);
    run(20);
    key(Key::Escape);
    run(20);
    EXPECT_EQ(game.title(), "Pit (menu) - Earshot");
    EXPECT_NEAR(party.world().players[0].pose.at.x, 2.5 + 20 * pack_rules().player.speed * kTickSeconds,
                1e-9);
    EXPECT_GT(party.world().now(), 40) << "the match goes on";
    key(Key::Up);
    key(Key::Enter);
    EXPECT_TRUE(game.done());
}

TEST_F(GuestTest, DrawsTheOtherPlayersAndHoldsUpTheScoreboard) {
    run(10);
    const Picture alone = picture();
    const Cell ahead{200, 170};
    party.join();
    run(20);
    const Picture joined = picture();
    EXPECT_NE(joined[ahead], alone[ahead]);
    key(Key::Tab);
    EXPECT_NE(picture(), joined);
    key(Key::Tab, false);
    EXPECT_EQ(picture(), joined);
}

TEST_F(GuestTest, AHostChoosesATrackButNoOtherFile) {
    run(10);
    party.server->push(prepare_arena(with_music("../../private"), pack_rules(), nullptr).value());
    run(10);
    EXPECT_THAT(tracks, testing::ElementsAre("level2", ""));
}

TEST_F(GuestTest, StaysUpToShowWhyTheMatchEnded) {
    run(10);
    party.server.reset();
    run(1);
    EXPECT_EQ(game.title(), "Pit (ended) - Earshot");
    EXPECT_FALSE(game.done());
    key(Key::Escape);
    EXPECT_TRUE(game.done());
}

}  // namespace
}  // namespace earshot
