#pragma once

#include <cstddef>
#include <vector>

#include "assets/bake/studio/space.h"
#include "formats/model/sound.h"

// Times are in seconds and pitches in hertz. Each source swells from silence and dies back to it.

namespace earshot::bake {

struct Signal {
    std::vector<double> samples;

    /// Mixes in another, growing to hold it.
    Signal& add(const Signal& other, double gain = 1, double start = 0);
};

std::size_t samples_in(double seconds);

/// Moves from one pitch to the other in equal musical steps.
struct Glide {
    double from = 0;
    double to = 0;

    double at(double share) const { return from * std::pow(to / from, share); }
};

struct Envelope {
    double seconds = 0;
    double decay = 5;  ///< It falls by e to this power over its length; 0 holds.
    double attack = 0.001;

    double at(double time) const;
};

/// Noise through a band-pass filter; `sharpness` is its Q.
Signal hiss(Envelope envelope, Glide pitch, double sharpness, int seed);
/// A sine that drops quickly from one pitch to the other: the body of a bang.
Signal thump(Envelope envelope, Glide pitch);
/// A sine whose phase is bent by another at `ratio` times its pitch: bells, zaps and basses.
Signal ring(Envelope envelope, Glide pitch, double ratio, double depth);
/// Struck metal.
Signal clank(double seconds, double pitch, int seed);
/// A two-stroke engine that fires at `rate`.
Signal engine(Envelope envelope, Glide rate, int seed);

/// The first two resonances of a mouth.
struct Vowel {
    double low = 0;
    double high = 0;
};

struct Cry {
    Envelope envelope;
    Vec3 pitch;  ///< At its start, middle and end.
    Vowel from;
    Vowel to;
    double rasp = 0;   ///< From 0 to 1: unsteady pitch and breath.
    double growl = 0;  ///< The rate of a flutter in the throat; 0 for none.
};

Signal voice(const Cry& cry, int seed);

/// Scales the loudest sample to `peak`.
Signal normalised(Signal signal, double peak);
/// Rounds off the peaks as an overloaded amplifier does.
Signal overdriven(Signal signal, double drive);
/// Adds the echo of a stone room, which takes `seconds` to die.
Signal in_room(const Signal& signal, double seconds, double wetness);
/// Removes any offset, trims the silent tail, fades both ends and scales to `peak`.
Signal mastered(Signal signal, double peak);

}  // namespace earshot::bake
