#include <sndfile.h>

#include <map>
#include <numbers>

#include "pack_test_support.h"

namespace earshot {
namespace {

std::vector<std::string> all_sound_paths() {
    std::vector<std::string> paths;
    const auto add = [&](std::string_view name) { paths.push_back("sounds/" + std::string(name) + ".wav"); };
    std::ranges::for_each(kRuleSounds, add);
    std::ranges::for_each(kFixedSounds, add);
    return paths;
}

double loudest_of(std::span<const Stereo> frames) {
    float peak = 0;
    for (const Stereo frame : frames) peak = std::max(peak, std::abs(frame.left));
    return peak;
}

/// How a sound's energy is shared among six bands of pitch in each eighth of a second.
std::vector<double> voiceprint(std::span<const Stereo> frames) {
    constexpr std::size_t kBands = 6;
    std::vector<double> print(kBands * 32);
    double total = 0;
    std::vector<double> rest(frames.size());
    std::ranges::transform(frames, rest.begin(), &Stereo::left);
    for (std::size_t band = 0; band < kBands; ++band) {
        const double rate = 1 - std::exp(-2 * std::numbers::pi * 100 * std::pow(2.5, band) / kSampleRate);
        double low = 0;
        for (std::size_t at = 0; double& sample : rest) {
            low += (sample - low) * rate;
            sample -= low;
            print.at(at++ * 8 / kSampleRate * kBands + band) += low * low;
            total += low * low;
        }
    }
    for (double& share : print) share /= total;
    return print;
}

TEST(PackSounds, AreMonoAt44100HertzIn16Bits) {
    for (const std::string& path : all_sound_paths()) {
        SF_INFO format{};
        SNDFILE* file = sf_open((builtin_pack_folder() / path).c_str(), SFM_READ, &format);
        ASSERT_NE(file, nullptr) << path;
        sf_close(file);
        EXPECT_EQ(format.channels, 1) << path;
        EXPECT_EQ(format.samplerate, 44100) << path;
        EXPECT_EQ(format.format, SF_FORMAT_WAV | SF_FORMAT_PCM_16) << path;
    }
}

TEST(PackSounds, AreAudibleUnclippedAndCentredAndRunFromSilenceToSilence) {
    for (const std::string& path : all_sound_paths()) {
        const std::vector<Stereo> frames = pack_sound(path);
        EXPECT_GT(loudest_of(frames), 0.2) << path;
        EXPECT_LT(loudest_of(frames), 0.92) << path;
        EXPECT_LT(loudest_of(std::span(frames).first(2)), 0.002) << path;
        EXPECT_LT(loudest_of(std::span(frames).last(44)), 0.002) << path;
        double sum = 0;
        for (const Stereo frame : frames) sum += frame.left;
        EXPECT_NEAR(sum / static_cast<double>(frames.size()), 0, 0.002) << path;
    }
}

TEST(PackSounds, DifferFromEachOtherInPitchOrTiming) {
    std::map<std::string, std::vector<double>> prints;
    for (const std::string& path : all_sound_paths()) {
        const std::vector<double> print = voiceprint(pack_sound(path));
        for (const auto& [other_path, other] : prints) {
            double moved = 0;
            for (std::size_t at = 0; at < print.size(); ++at) moved += std::abs(print[at] - other[at]) / 2;
            EXPECT_GT(moved, 0.08) << path << " and " << other_path;
        }
        prints[path] = print;
    }
}

TEST(PackSounds, TheMusicIsQuietAndItsEndRunsIntoItsStart) {
    const std::vector<Stereo> music = pack_sound("music/level2.mp3");
    EXPECT_GT(music.size(), 30 * kSampleRate);
    EXPECT_LT(loudest_of(music), 0.4);
    // An encoder's padding would leave a silence at either end.
    EXPECT_GT(loudest_of(std::span(music).first(200)), 0.01);
    EXPECT_GT(loudest_of(std::span(music).last(200)), 0.01);
    EXPECT_NEAR(music.front().left, music.back().left, 0.01);
}

}  // namespace
}  // namespace earshot
