#include <array>

#include "assets/bake/sounds/recipes.h"

// Sixteen bars in D minor: a pad, a pulsing bass and far drums, with a bell that answers itself.

namespace earshot::bake {
namespace {

constexpr double kBeat = 60.0 / 84;
constexpr double kBar = 4 * kBeat;
constexpr int kBars = 16;
constexpr double kMusicPeak = 0.3;

/// Notes are MIDI numbers. Each chord lasts two bars, and its first note is the bass.
constexpr auto kChords = std::to_array<std::array<int, 4>>({{38, 57, 62, 65},
                                                            {34, 58, 62, 65},
                                                            {31, 58, 62, 67},
                                                            {33, 57, 61, 64},
                                                            {38, 57, 62, 65},
                                                            {39, 58, 63, 67},
                                                            {34, 58, 62, 65},
                                                            {33, 55, 61, 64}});

struct BellNote {
    double beat;
    int note;
};

constexpr auto kTune =
    std::to_array<BellNote>({{0, 69},  {3, 74},  {4, 72},  {8, 70},  {11, 69}, {12, 65}, {16, 67}, {19, 70},
                             {20, 74}, {24, 73}, {28, 69}, {32, 77}, {35, 76}, {36, 74}, {38, 69}, {40, 75},
                             {43, 74}, {44, 70}, {48, 74}, {50, 77}, {52, 70}, {56, 76}, {59, 73}, {60, 69}});

Glide held(int note, double detune = 1) {
    const double pitch = 440 * std::pow(2, (note - 69) / 12.0) * detune;
    return {pitch, pitch};
}

Signal rhythm_bar(int bass, int bar) {
    constexpr std::array kAccents{1.0, 0.4, 0.55, 0.9, 0.4, 0.55, 0.85, 0.5};
    Signal rhythm;
    for (int eighth = 0; eighth < 8; ++eighth) {
        const double start = eighth * kBeat / 2;
        rhythm.add(
            ring({kBeat * 0.6, 3, 0.008}, held(bass + (eighth == 6 ? 12 : 0)), 1, 0.35 * kAccents[eighth]),
            0.5 * kAccents[eighth], start);
        if (bar >= 4)
            rhythm.add(hiss({0.06, 5, 0.003}, {7000, 6000}, 1.5, eighth), eighth % 2 == 0 ? 0.03 : 0.06,
                       start);
    }
    for (const double beat : {0.0, 1.5})
        rhythm.add(thump({0.5, 5, 0.004}, {120, 46}), 0.6 - beat * 0.15, beat * kBeat);
    if (bar % 2 == 1) rhythm.add(clank(0.7, 294, 3), 0.14, 3 * kBeat);
    return rhythm;
}

}  // namespace

Signal music_loop() {
    Signal air;
    Signal rhythm;
    for (int bar = 0; bar < kBars; ++bar) {
        const auto& chord = kChords[bar / 2];
        rhythm.add(rhythm_bar(chord[0], bar), 1, bar * kBar);
        for (std::size_t part = 1; part < chord.size() && bar % 2 == 0; ++part) {
            for (const double detune : {0.997, 1.003})
                air.add(ring({kBar * 2.6, 0.3, 1.4}, held(chord[part], detune), 1, 0.2), 0.07, bar * kBar);
        }
    }
    for (const BellNote& bell : kTune) {
        const Signal note = ring({2.4, 5, 0.006}, held(bell.note), 3.5, 0.07);
        air.add(note, 0.24, bell.beat * kBeat).add(note, 0.07, (bell.beat + 0.75) * kBeat);
    }
    const Signal piece = in_room(air.add(rhythm, 0.25), 2.5, 0.45).add(rhythm, 0.6);

    // What rings on past the last bar is heard under the first.
    Signal loop{std::vector<double>(samples_in(kBars * kBar))};
    for (std::size_t at = 0; const double sample : piece.samples)
        loop.samples[at++ % loop.samples.size()] += sample;
    return normalised(std::move(loop), kMusicPeak);
}

}  // namespace earshot::bake
