#include "formats/media/pack.h"

#include <gmock/gmock.h>
#include <sndfile.h>

#include <cmath>
#include <numbers>

#include "formats/media/picture_file.h"
#include "formats/media/sound_file.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

using testing::HasSubstr;

constexpr Colour kOwn = rgba(200, 0, 0);
constexpr Colour kBuiltin = rgba(0, 0, 200);
constexpr std::string_view kLfsPointer =
    "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

void write_sound(const Path& path, const std::vector<float>& samples, int rate = kSampleRate,
                 int channels = 1, int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT) {
    std::filesystem::create_directories(path.parent_path());
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open(path.string().c_str(), SFM_WRITE, &info);
    ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

std::vector<float> sine(int hertz, int rate) {
    std::vector<float> samples(rate / 2);
    for (int i = 0; float& sample : samples) {
        sample = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * i++ / rate));
    }
    return samples;
}

/// "walk" from eight sides, with `third` as the one frame of view 3.
std::string eight_views(const std::string& third) {
    std::string clips = R"("walk": ["a.png"])";
    for (int view = 2; view <= 8; ++view) {
        clips += R"(, "walk@)" + std::to_string(view) + R"(": [")" + (view == 3 ? third : "a.png") + "\"]";
    }
    return clips;
}

class PackTest : public testing::Test {
protected:
    PackTest() {
        builtin.write("a.png", encode_png(Picture({1, 1}, kBuiltin)));
        builtin.write("textures.json", R"({"textures": {"sky": "a.png", "door": "a.png"},
            "walls": ["a.png", "a.png"], "clips": {"puff": ["a.png", "a.png"], )" +
                                           eight_views("a.png") + "}}");
        write_sound(builtin / "sounds/door.wav", {0.25F});
        write_sound(builtin / "sounds/pistol.wav", {0.25F});
        write_sound(builtin / "music/level2.mp3", {0.25F});
        project.write("a.png", encode_png(Picture({1, 1}, kOwn)));
        project.write("lfs.png", kLfsPointer);
    }

    static Colour colour_of(const Picture* picture) { return picture ? picture->values().front() : 0; }

    TempFolder builtin;
    TempFolder project;
    PackSource source{project.path(), builtin.path()};
};

TEST_F(PackTest, AProjectWithNoArtUsesTheBuiltInPackWithoutAWarning) {
    EXPECT_EQ(colour_of(load_pictures(source).texture("sky")), kBuiltin);
    EXPECT_EQ(load_sounds(source).sounds.size(), 2);
    EXPECT_EQ(load_music(source, "level7")->frames.front().left, 0.25F);
    EXPECT_EQ(load_music(source, ""), nullptr);
    EXPECT_EQ(fallback_warning(source), "");
}

TEST_F(PackTest, EachBadFileFallsBackAloneUnderOneWarning) {
    project.write("textures.json", R"({"textures": {"sky": "a.png", "door": "lfs.png", "own": "a.png"},
        "walls": ["missing.png", "a.png"], "clips": {"puff": ["a.png", "lfs.png"]}})");
    write_sound(project / "sounds/door.wav", {0.5F});
    project.write("sounds/pistol.wav", "not a sound");
    project.write("music/level1.mp3", kLfsPointer);

    const AssetPack pack = load_pictures(source);
    EXPECT_EQ(colour_of(pack.texture("sky")), kOwn);
    EXPECT_EQ(colour_of(pack.texture("own")), kOwn);
    EXPECT_EQ(colour_of(pack.texture("door")), kBuiltin);
    ASSERT_EQ(pack.walls.size(), 2);
    EXPECT_EQ(colour_of(pack.walls[0].get()), kBuiltin);
    EXPECT_EQ(colour_of(pack.walls[1].get()), kOwn);
    EXPECT_EQ(colour_of(pack.clip("puff")->front().get()), kBuiltin);
    const SoundPack sounds = load_sounds(source);
    EXPECT_EQ(sounds.sound("door")->frames.front().left, 0.5F);
    EXPECT_EQ(sounds.sound("pistol")->frames.front().left, 0.25F);
    EXPECT_EQ(load_music(source, "level1")->frames.front().left, 0.25F);

    const std::string warning = fallback_warning(source);
    EXPECT_THAT(warning, testing::AllOf(HasSubstr("4 files"), HasSubstr("lfs.png: is a Git LFS pointer")));
    EXPECT_FALSE(warning.contains('\n'));
}

TEST_F(PackTest, TheEightViewsOfAClipComeFromOnePack) {
    const auto views_with = [&](const std::string& clips) {
        project.write("textures.json", R"({"clips": {)" + clips + "}}");
        std::vector<Colour> views;
        for (const auto& [name, clip] : load_pictures(source).clips) {
            if (name.starts_with("walk")) views.push_back(colour_of(clip.front().get()));
        }
        return views;
    };
    EXPECT_EQ(views_with(eight_views("a.png")), std::vector(8, kOwn));
    EXPECT_EQ(views_with(eight_views("lfs.png")), std::vector(8, kBuiltin));
    EXPECT_EQ(views_with(R"("walk": ["a.png"])"), std::vector(1, kOwn));
    EXPECT_EQ(views_with(R"("walk": ["a.png"], "walk@2": ["a.png"])"), std::vector(8, kBuiltin));
}

TEST_F(PackTest, AFrameSharedBetweenClipsIsOnePicture) {
    const AssetPack pack = load_pictures(source);
    EXPECT_EQ(pack.clip("puff")->back(), pack.clip("walk@5")->front());
}

TEST_F(PackTest, ABrokenPictureListIsNamedAndReplacedWhole) {
    project.write("textures.json", R"({"textures": {"sky": "a.png", "door": 7}})");
    EXPECT_EQ(colour_of(load_pictures(source).texture("sky")), kBuiltin);
    EXPECT_THAT(fallback_warning(source), HasSubstr("textures.door"));
}

TEST(SoundFile, ResamplingKeepsPitchAndLength) {
    const TempFolder folder;
    const std::vector<float> expected = sine(220, kSampleRate);
    for (const int rate : {11'024, 48'000}) {
        write_sound(folder / "tone.wav", sine(220, rate), rate);
        const Sound sound = read_sound(folder / "tone.wav").value();
        ASSERT_EQ(sound.frames.size(), expected.size());
        for (std::size_t i = 0; i < expected.size() - 8; i += 7) {
            ASSERT_NEAR(sound.frames[i].right, expected[i], 0.002) << rate << " Hz, frame " << i;
        }
    }
}

TEST(SoundFile, KeepsEarsApartAndTamesWildSamples) {
    const TempFolder folder;
    write_sound(folder / "s.wav", {0.5F, -0.25F, NAN, 7}, kSampleRate, 2);
    EXPECT_THAT(read_sound(folder / "s.wav").value().frames,
                testing::ElementsAre(Stereo{0.5F, -0.25F}, Stereo{0, 1}));
}

TEST(SoundFile, ReadsMp3) {
    const TempFolder folder;
    write_sound(folder / "t.mp3", sine(220, kSampleRate), kSampleRate, 1,
                SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III);
    const Sound sound = read_sound(folder / "t.mp3").value();
    EXPECT_NEAR(std::ranges::max(sound.frames, {}, &Stereo::left).left, 0.5, 0.05);
}

TEST(SoundFile, RefusesOneThatWouldUnpackPastTheLimit) {
    const TempFolder folder;
    write_sound(folder / "slow.wav", std::vector<float>(100'000), 1);
    EXPECT_THAT(read_sound(folder / "slow.wav").error().cause, HasSubstr("limit"));
}

}  // namespace
}  // namespace earshot
