#include "formats/media/pack.h"
#include "runtime/player/input/key_labels.h"
#include "runtime/player/session/play_session.h"
#include "tests/presentation/fixtures.h"
#include "tests/support/allocations.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

InputEvent mouse_moved(double right, double down) {
    return {.kind = InputEvent::Kind::PointerMove, .by = {right, down}};
}

Gamepad pad_holding(PadButton button) {
    Gamepad pad;
    pad.buttons.set(static_cast<std::size_t>(button));
    return pad;
}

TEST(Controls, APressAndReleaseBetweenTicksActsForOneTick) {
    Controls controls;
    for (const Key key : {Key::W, Key::A, Key::Right, Key::E, Key::R, Key::Digit3}) tap(controls, key);
    controls.handle({.kind = InputEvent::Kind::ButtonDown});
    controls.handle({.kind = InputEvent::Kind::ButtonUp});
    EXPECT_EQ(
        controls.next_command({}),
        (Command{
            .forward = 1, .strafe = -1, .turn = 1, .fire = true, .use = true, .reload = true, .weapon = 2}));
    EXPECT_EQ(controls.next_command({}), Command{});
}

TEST(Controls, KeysGoByPositionAndAreLetGoWithTheFocus) {
    Controls controls;
    controls.handle({.kind = InputEvent::Kind::KeyDown, .key = Key::W, .letter = 'z'});
    controls.handle(key_down(Key::Unknown));
    for (int i = 0; i < 3; ++i) EXPECT_EQ(controls.next_command({}).forward, 1);
    controls.handle({.kind = InputEvent::Kind::FocusLost});
    EXPECT_EQ(controls.next_command({}), Command{});
}

TEST(Controls, ShortcutsGoByTheLayoutUnlessItIsOfAnotherScript) {
    EXPECT_EQ(shortcut_letter(Key::W, "z"), 'z');
    EXPECT_EQ(shortcut_letter(Key::Z, "\u044F"), 'z');
    EXPECT_EQ(shortcut_letter(Key::Pad1, "1"), 0);
}

TEST(Controls, HintsNameKeysByTheLayoutUnlessItIsOfAnotherScript) {
    KeyLabels keys;
    EXPECT_EQ(keys.movement(), "W A S D");
    keys.set(Key::W, "z");
    keys.set(Key::A, "q");
    keys.set(Key::S, "\u044B");
    EXPECT_EQ(keys.movement(), "Z Q S D");
}

TEST(Controls, TheMouseTurnsAFiveThousandthAPixelAndPitchStopsAtItsLimit) {
    Controls controls;
    controls.handle(mouse_moved(60, -20));
    controls.handle(mouse_moved(40, 0));
    EXPECT_EQ(controls.next_command({1, 0}).view, (ViewAngles{1.5, 0.1}));
    controls.handle(mouse_moved(100, -100));
    EXPECT_EQ(controls.next_command({}, {.sensitivity = 2, .invert = true}).view, (ViewAngles{1, -0.4}));
}

TEST(Controls, EachWheelNotchStepsOneWeapon) {
    Controls controls;
    for (const double notches : {-1.0, -0.5, -0.5})
        controls.handle({.kind = InputEvent::Kind::Wheel, .by = {0, notches}});
    for (const int step : {1, 1, 0}) EXPECT_EQ(controls.next_command({}).weapon_step, step);
}

TEST(Controls, AGamepadMovesLooksAndActs) {
    Controls controls;
    const auto command_of = [&](const Gamepad& pad) {
        controls.set_gamepad(pad);
        return controls.next_command({});
    };
    EXPECT_EQ(command_of({{0.1, -0.2}, {0.2, 0.1}, 0.2}), Command{}) << "drift";
    EXPECT_EQ(command_of({{0.3, -0.9}}), Command{.forward = 1});
    EXPECT_EQ(command_of({{-0.6, 0.6}}), (Command{.forward = -1, .strafe = -1}));
    EXPECT_DOUBLE_EQ(command_of({.right_stick = {1, 0}}).view->theta, 2.5 / 60);
    EXPECT_DOUBLE_EQ(command_of({.right_stick = {0, -0.625}}).view->pitch, 0.25 / 60);
    EXPECT_EQ(command_of({.right_trigger = 1}), Command{.fire = true});
    EXPECT_EQ(command_of(pad_holding(PadButton::A)), Command{.use = true});
    EXPECT_EQ(command_of(pad_holding(PadButton::X)), Command{.reload = true});
    EXPECT_EQ(command_of(pad_holding(PadButton::LeftBumper)), Command{.weapon_step = -1});
    EXPECT_EQ(command_of(pad_holding(PadButton::LeftBumper)), Command{}) << "still held";
}

TEST(PlaySession, TurningRightBringsTheRightHandWallToTheMiddleOfTheView) {
    for (const InputEvent& turn : {key_down(Key::Right), mouse_moved(300, 0)}) {
        PlaySession session(sketch({"222", "#@#", "333"}), pack_rules());
        Picture view({40, 30});
        session.handle(turn);
        for (int frame = 0; frame < 3; ++frame) session.advance(0.2);
        session.draw(view);
        EXPECT_NEAR(session.world().players[0].pose.theta, 1.5, 1e-9);
        EXPECT_EQ(session.renderer().wall_at(20).tile, Tile::Moss);
    }
}

TEST(PlaySession, AClickInAFrameThatRunsNoTickIsFiredInTheNext) {
    PlaySession session(sketch({"@.."}), pack_rules());
    tap(session, Key::F);
    EXPECT_EQ(session.advance(0.01), 0);
    EXPECT_NEAR(session.alpha(), 0.6, 1e-9);
    EXPECT_EQ(session.advance(5), 15);
    EXPECT_EQ(session.world().players[0].shots, 1);
}

TEST(PlaySession, TheFrameRateDoesNotChangeThePlay) {
    std::vector<std::uint64_t> hashes;
    for (const double frame : {1 / 7.0, 1 / 60.0, 1 / 333.0}) {
        PlaySession session(sketch({"@......e", "........"}), pack_rules());
        session.after_tick = [&](const World& world, const Command&) {
            if (world.now() == 100) hashes.push_back(state_hash(world));
        };
        for (const Key key : {Key::W, Key::F}) session.handle(key_down(key));
        while (session.world().now() < 100) session.advance(frame);
    }
    EXPECT_THAT(hashes, testing::ElementsAre(hashes[0], hashes[0], hashes[0]));
}

TEST(PlaySession, LosingFocusPausesAndRestartGoesBackToTheStart) {
    PlaySession session(sketch({"@....e"}), pack_rules());
    const std::uint64_t at_start = state_hash(session.world());
    session.handle(key_down(Key::W));
    session.advance(0.25);
    session.handle({.kind = InputEvent::Kind::FocusLost});
    EXPECT_EQ(session.advance(0.25), 0);
    session.step();
    EXPECT_EQ(session.world().now(), 16);
    EXPECT_NEAR(session.world().players[0].pose.at.x, 1, 1e-9);
    session.restart();
    EXPECT_FALSE(session.paused());
    EXPECT_EQ(state_hash(session.world()), at_start);
}

TEST(PlaySession, NoFrameOfAFightToTheDeathAllocates) {
    PackSource source;
    Mixer mixer(load_sounds(source));
    Level level = sketch({"########", "#..e.d.#", "#@m.lee#", "#..g.d.D", "########"});
    level.settings.objectives = {{"kill_all", "Clear the room"}};
    level.entities.add(EntityKind::Intel, {.at = {0.5, 2.5}, .direction = {1, 0}, .title = "A", .text = "B"});
    PlaySession session(level, pack_rules(), {.pictures = std::make_shared<AssetPack>(load_pictures(source))},
                        &mixer);
    Picture view({96, 72});
    std::array<Stereo, 256> samples{};
    session.draw(view);

    const AllocationCount allocations;
    for (const Key key : {Key::W, Key::F, Key::Left}) session.handle(key_down(key));
    for (int frame = 0; frame < 400 && !session.over(); ++frame) {
        session.advance(0.2);
        session.draw(view, "Press a key");
        mixer.mix(samples);
    }
    EXPECT_EQ(allocations.count(), 0);
    EXPECT_TRUE(session.over());
}

TEST(SlowPlay, DropsTheTicksThatDoNotFitAndSaysSoUntilTheyDo) {
    const Level level = sketch({"@....eee"});
    PlaySession session(level, pack_rules());
    int begun = 0;
    session.before_tick = [&](World&, Command&) { ++begun; };
    // With no time at all, a frame gives one enemy its turn.
    for (int frame = 0; frame < 12; ++frame) session.advance(0.25, TimeSlice(std::chrono::milliseconds(0)));
    EXPECT_EQ(begun, 4);
    World whole = start_world(level, pack_rules());
    while (whole.now() < 4) tick(whole);
    EXPECT_EQ(state_hash(session.world()), state_hash(whole));
    EXPECT_EQ(session.slow_percent(), 100 * 2 / 60);

    Picture slow({400, 300});
    Picture plain({400, 300});
    session.draw(slow);
    Renderer().draw(plain, session.world(), session.view_options(true));
    EXPECT_NE(slow, plain);
    for (int frame = 0; frame < 4; ++frame) session.advance(0.25);
    EXPECT_FALSE(session.slow_percent());
}

TEST(SlowPlay, AStallOfTheHostIsNotCalledThat) {
    PlaySession session(sketch({"@....e"}), pack_rules());
    EXPECT_EQ(session.advance(3), 15);
    EXPECT_FALSE(session.slow_percent());
}

}  // namespace
}  // namespace earshot
