#include <chrono>
#include <cstdlib>
#include <set>
#include <thread>

#include "runtime/audio/event_sounds.h"
#include "runtime/audio/gains.h"
#include "runtime/core/maths.h"
#include "runtime/player/session/play_session.h"
#include "runtime/player/speaker/speaker.h"
#include "tests/presentation/fixtures.h"
#include "tests/support/allocations.h"
#include "tests/support/current_folder.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"
#include "tests/support/system.h"

namespace earshot {
namespace {

testing::Matcher<Stereo> is_stereo(double left, double right) {
    return testing::FieldsAre(testing::FloatNear(static_cast<float>(left), 1e-5F),
                              testing::FloatNear(static_cast<float>(right), 1e-5F));
}

SharedSound steady(float left, float right, std::size_t frames = 4000) {
    return std::make_shared<const Sound>(Sound{std::vector(frames, Stereo{left, right})});
}

SoundPack test_sounds() {
    return {
        {{"tone", steady(0.75F, 0.25F)}, {"faint", steady(0.01F, 0.01F)}, {"pistol", steady(0.5F, 0.5F)}}};
}

/// The last frame of a block that outlasts any change of gain.
Stereo settled(Mixer& mixer) {
    std::array<Stereo, 200> block{};
    mixer.mix(block);
    return block.back();
}

TEST(Gains, FollowTheFormula) {
    EXPECT_THAT(positional_gains({}, {0, 0}, false), is_stereo(1, 1));
    EXPECT_THAT(positional_gains({}, {2, 0}, false), is_stereo(1, 1));
    EXPECT_THAT(positional_gains({}, {-13, 0}, false), is_stereo(0.25, 0.25));
    EXPECT_THAT(positional_gains({}, {13, 0}, true), is_stereo(0.1125, 0.1125));
    EXPECT_THAT(positional_gains({}, {30, 0}, false), is_stereo(0, 0));
    EXPECT_THAT(positional_gains({}, {0, 1}, false), is_stereo(0.2, 1));
    EXPECT_THAT(positional_gains({{5, 5}, kPi / 6}, {18, 5}, false), is_stereo(0.25, 0.15));
}

TEST(Gains, AWallMufflesButAShutDoorIsHeardClearly) {
    const Terrain terrain(sketch({"..#..", "@.D..", "..#.."}));
    EXPECT_FALSE(is_muffled(terrain, {0.5, 1.5}, {1.5, 0.5}));
    EXPECT_FALSE(is_muffled(terrain, {0.5, 1.5}, {2.5, 1.5}));
    EXPECT_TRUE(is_muffled(terrain, {0.5, 1.5}, {3.5, 1.5}));
}

TEST(Mixer, ACentredSoundKeepsItsChannelsAndEnds) {
    Mixer mixer(test_sounds());
    mixer.play("no such sound");
    mixer.play("tone");
    for (int block = 0; block < 20; ++block) ASSERT_THAT(settled(mixer), is_stereo(0.75, 0.25));
    EXPECT_THAT(settled(mixer), is_stereo(0, 0));
}

TEST(Mixer, APlacedSoundIsMonoAndFollowsTheListenerButStaysMuffled) {
    Mixer mixer(test_sounds());
    mixer.play("tone", {Vec2{0, 1}, true});
    EXPECT_THAT(settled(mixer), is_stereo(0.045, 0.225));
    mixer.listen_from({{}, kPi});
    EXPECT_THAT(settled(mixer), is_stereo(0.225, 0.045));
}

TEST(Mixer, AnOwnersNewSoundCutsOffItsLast) {
    Mixer mixer(test_sounds());
    mixer.play("faint", {.owner = 2});
    mixer.play("tone", {.owner = 1});
    mixer.play("faint", {.owner = 1});
    EXPECT_THAT(settled(mixer), is_stereo(0.02, 0.02));
}

TEST(Mixer, TheFortyFirstSoundReplacesTheQuietest) {
    Mixer mixer(test_sounds());
    for (int i = 0; i < 40; ++i) mixer.play("faint", i == 17 ? Cue{Vec2{13, 0}} : Cue{});
    EXPECT_THAT(settled(mixer), is_stereo(0.3925, 0.3925));
    mixer.play("faint");
    EXPECT_THAT(settled(mixer), is_stereo(0.4, 0.4));
}

TEST(Mixer, ACommandIsDroppedWhile256Wait) {
    Mixer mixer(test_sounds());
    for (int i = 0; i < 255; ++i) mixer.listen_from({});
    mixer.play("faint");
    mixer.play("tone");
    EXPECT_THAT(settled(mixer), is_stereo(0.01, 0.01));
}

TEST(Mixer, MusicLoopsThroughAPauseAtItsOwnVolumeAndTheSumNeverPassesFullScale) {
    Mixer mixer(test_sounds());
    mixer.play_music(steady(0.5F, -0.5F, 30));
    mixer.play("tone");
    EXPECT_THAT(settled(mixer), is_stereo(1, -0.25));
    mixer.set_volume({.effects = 0.4, .music = 0.2});
    EXPECT_THAT(settled(mixer), is_stereo(0.4, 0));
    mixer.pause_effects(true);
    EXPECT_THAT(settled(mixer), is_stereo(0.1, -0.1));
}

TEST(Mixer, ATrackIsFreedOnlyOnceTheAudioThreadHasLetGoOfIt) {
    Mixer mixer({});
    SharedSound track = steady(0.5F, 0.5F);
    const std::weak_ptr<const Sound> first = track;
    mixer.play_music(std::move(track));
    settled(mixer);
    mixer.play_music(steady(0.1F, 0.1F));
    mixer.play_music(steady(0.2F, 0.2F));
    EXPECT_FALSE(first.expired());
    EXPECT_THAT(settled(mixer), is_stereo(0.2, 0.2));
    mixer.play_music(nullptr);
    EXPECT_TRUE(first.expired());
    EXPECT_THAT(settled(mixer), is_stereo(0, 0));
}

TEST(Mixer, ExtraSoundsFillTheGapsOfItsOwnAndAreFreedOnlyOnceTheyHaveStopped) {
    Mixer mixer(test_sounds());
    SharedSound bark = steady(0.125F, 0.125F);
    const std::weak_ptr<const Sound> first = bark;
    mixer.set_extra_sounds({{{"bark", bark}, {"tone", bark}}});
    mixer.play("bark");
    mixer.play("tone");
    mixer.set_extra_sounds({{{"bark", bark}, {"tone", bark}}});
    EXPECT_THAT(settled(mixer), is_stereo(0.875, 0.375)) << "the same pack again stops nothing";

    bark.reset();
    mixer.set_extra_sounds({{{"bark", steady(0.5F, 0)}}});
    mixer.stop_effects();
    EXPECT_FALSE(first.expired());
    mixer.play("bark");
    EXPECT_THAT(settled(mixer), is_stereo(0.5, 0));
    mixer.stop_effects();
    EXPECT_TRUE(first.expired());
}

TEST(Mixer, MixingAllocatesNothing) {
    Mixer mixer(test_sounds());
    mixer.play_music(steady(0.1F, 0.1F));
    const AllocationCount allocations;
    for (int i = 0; i < 60; ++i) mixer.play("faint", {Vec2{1.0 * i, 2}});
    EXPECT_GT(settled(mixer).right, 0.11);
    EXPECT_EQ(allocations.count(), 0);
}

TEST(EventSounds, OwnSoundsAreCentredAndEachEnemyAndWeaponHasOneVoice) {
    const World world = start_world(sketch({"@.#.e"}), pack_rules());
    const Actor me{ActorKind::Player, 0};
    const auto cue = [&](EventKind kind, Actor who, int subject = 0) {
        return cue_of(world, {.kind = kind, .who = who, .at = {4.5, 0.5}, .subject = subject});
    };
    EXPECT_FALSE(cue(EventKind::Fired, me).at);
    EXPECT_TRUE(cue(EventKind::Burst, me).at);
    EXPECT_TRUE(cue(EventKind::EnemyFired, {ActorKind::Enemy, 0}).muffled);
    EXPECT_EQ(cue(EventKind::Footstep, me).owner, 0);
    EXPECT_EQ(cue(EventKind::Fired, me).owner, cue(EventKind::ReloadBegan, me).owner);
    const std::set owners{0U,
                          cue(EventKind::Fired, me, 0).owner,
                          cue(EventKind::Fired, me, 1).owner,
                          cue(EventKind::EnemyFired, {ActorKind::Enemy, 0}).owner,
                          cue(EventKind::EnemyFired, {ActorKind::Enemy, 1}).owner,
                          cue(EventKind::DoorOpening, {ActorKind::Door, 0}).owner};
    EXPECT_EQ(owners.size(), 6);
}

TEST(EventSounds, AShotInPlayIsHeardAtTheChosenVolume) {
    Mixer mixer(test_sounds());
    PlaySession session(sketch({"@.."}), pack_rules(), {}, &mixer);
    session.settings.volume.effects = 0.5;
    tap(session, Key::F);
    session.advance(0.02);
    EXPECT_THAT(settled(mixer), is_stereo(0.25, 0.25));
}

TEST(Speaker, WhatADeviceWouldPlayHasTheFormulasGains) {
    const TempFolder folder;
    set_environment("SDL_AUDIODRIVER", "disk");
    // Under Wine, SDL gets a variable cut short unless it is ASCII.
    const CurrentFolder current(folder.path());
    set_environment("SDL_DISKAUDIOFILE", "out.raw");
    {
        auto speaker = Speaker::open(test_sounds());
        ASSERT_TRUE(speaker) << describe(speaker.error());
        speaker->mixer().listen_from({{5, 5}, kPi / 6});
        speaker->mixer().play("tone", {Vec2{18, 5}, true});
        // The tone, and more than every buffer on its way holds. On Windows, SDL lets nobody read the file
        // yet.
        const std::uintmax_t enough = std::filesystem::file_size("out.raw") + 20'000 * sizeof(Stereo);
        for (int tries = 0; tries < 3000 && std::filesystem::file_size("out.raw") < enough; ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    const std::string bytes = read_file(folder / "out.raw").value();
    std::vector<Stereo> heard(bytes.size() / sizeof(Stereo));
    std::ranges::copy(std::as_bytes(std::span(bytes)).first(heard.size() * sizeof(Stereo)),
                      std::as_writable_bytes(std::span(heard)).begin());
    std::erase(heard, Stereo{});
    EXPECT_EQ(heard.size(), 4000);
    EXPECT_THAT(heard, testing::Each(is_stereo(0.5 * 0.25 * 0.45, 0.5 * 0.15 * 0.45)));
}

TEST(Speaker, WithNoDeviceGivesANotice) {
    set_environment("SDL_AUDIODRIVER", "none");
    EXPECT_THAT(Speaker::open({}).error().cause, testing::HasSubstr("no audio device"));
}

}  // namespace
}  // namespace earshot
