#include "assets/bake/sounds/synth.h"

#include <array>

#include "assets/bake/studio/noise.h"

namespace earshot::bake {
namespace {

/// A state-variable band-pass filter, which stays stable while its pitch moves.
struct Resonator {
    double band = 0;
    double low = 0;

    double pass(double input, double pitch, double sharpness) {
        const double g = std::tan(std::numbers::pi * pitch / kSampleRate);
        const double out = (band + g * (input - low)) / (1 + g * (g + 1 / sharpness));
        band = 2 * out - band;
        low += 2 * g * out;
        return out / sharpness;
    }
};

/// Asks for each sample by its number and its share of the length.
template <class Source>
Signal played(Envelope envelope, Source source) {
    Signal signal{std::vector<double>(samples_in(envelope.seconds))};
    for (int at = 0; double& sample : signal.samples) {
        const double time = static_cast<double>(at) / kSampleRate;
        sample = source(at++, time / envelope.seconds) * envelope.at(time);
    }
    return normalised(std::move(signal), 1);
}

/// A slow wander from -1 to 1.
double wander(int sample, double rate, int seed) {
    return grain_at({sample * rate / kSampleRate, static_cast<double>(seed), 0}).value * 2 - 1;
}

}  // namespace

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * kSampleRate));
}

Signal& Signal::add(const Signal& other, double gain, double start) {
    std::size_t at = samples_in(start);
    samples.resize(std::max(samples.size(), at + other.samples.size()));
    for (const double sample : other.samples) samples[at++] += sample * gain;
    return *this;
}

double Envelope::at(double time) const {
    return ease(0, attack, time) * std::exp(-decay * time / seconds) * ease(seconds, seconds * 0.7, time);
}

Signal hiss(Envelope envelope, Glide pitch, double sharpness, int seed) {
    Resonator filter;
    Resonator again;
    return played(envelope, [&](int at, double share) {
        const double now = pitch.at(share);
        return again.pass(filter.pass(signed_hash_noise(at, seed), now, sharpness), now, 0.35);
    });
}

Signal thump(Envelope envelope, Glide pitch) {
    double phase = 0;
    return played(envelope, [&](int, double share) {
        phase += pitch.at(1 - std::exp(-7 * share)) / kSampleRate;
        return wave(phase);
    });
}

Signal ring(Envelope envelope, Glide pitch, double ratio, double depth) {
    double phase = 0;
    return played(envelope, [&](int, double share) {
        phase += pitch.at(share) / kSampleRate;
        return wave(phase + depth * (1 - 0.8 * share) * wave(phase * ratio));
    });
}

Signal clank(double seconds, double pitch, int seed) {
    Signal signal = hiss({std::min(seconds, 0.03)}, {pitch * 2.5, pitch * 1.5}, 0.8, seed);
    for (int mode = 0; mode < 6; ++mode) {
        const double tone = pitch * (1 + mode * 0.73 + 0.4 * mode * hash_noise(mode, seed));
        if (tone < 14000)
            signal.add(ring({seconds / (1 + mode * 0.3), 6}, {tone, tone}, 1, 0), 0.5 / (1 + mode * 0.5));
    }
    return normalised(std::move(signal), 1);
}

Signal engine(Envelope envelope, Glide rate, int seed) {
    double phase = 0;
    std::array<Resonator, 3> pipes;
    return played(envelope, [&](int at, double share) {
        phase += rate.at(share) * (1 + 0.06 * wander(at, 30, seed)) / kSampleRate;
        const double bang = std::exp(-7 * fraction(phase)) * (1 + 0.7 * signed_hash_noise(at, seed));
        return pipes[0].pass(bang, 190, 2) + pipes[1].pass(bang, 720, 3) * 1.4 +
               pipes[2].pass(bang, 2300, 2.5) * 1.3;
    });
}

Signal voice(const Cry& cry, int seed) {
    double phase = 0;
    std::array<Resonator, 4> throat;
    return played(cry.envelope, [&](int at, double share) {
        const double pitch = share < 0.3 ? mix(cry.pitch.x, cry.pitch.y, ease(0, 0.3, share))
                                         : mix(cry.pitch.y, cry.pitch.z, ease(0.3, 1, share));
        phase += pitch * (1 + 0.02 * wander(at, 9, seed) + 0.16 * cry.rasp * wander(at, 140, seed + 1)) /
                 kSampleRate;
        // The folds open slowly and snap shut; hoarseness makes every other beat weaker.
        const double beat = fraction(phase);
        const double folds =
            (beat * beat * ease(1, 0.96, beat) - 0.32) * (1 + 0.5 * cry.rasp * wave(phase / 2));
        const double flutter =
            1 +
            (cry.growl > 0 ? 0.6 * wave(at * cry.growl / kSampleRate + 0.4 * wander(at, 12, seed + 2)) : 0);
        const double air = (folds + signed_hash_noise(at, seed) * (0.04 + 0.55 * cry.rasp) * beat) * flutter;
        const double low = mix(cry.from.low, cry.to.low, share);
        const double high = mix(cry.from.high, cry.to.high, share);
        return throat[0].pass(air, low, 5) + throat[1].pass(air, high, 8) * 1.1 +
               throat[2].pass(air, 1500 + high * 0.85, 9) * 0.7 + throat[3].pass(air, pitch * 1.2, 1.5) * 0.2;
    });
}

Signal normalised(Signal signal, double peak) {
    double loudest = 1e-9;
    for (const double sample : signal.samples) loudest = std::max(loudest, std::abs(sample));
    for (double& sample : signal.samples) sample *= peak / loudest;
    return signal;
}

Signal overdriven(Signal signal, double drive) {
    signal = normalised(std::move(signal), drive);
    for (double& sample : signal.samples) sample = std::tanh(sample);
    return normalised(std::move(signal), 1);
}

Signal in_room(const Signal& signal, double seconds, double wetness) {
    const std::size_t count = signal.samples.size() + samples_in(seconds);
    Signal wet{std::vector<double>(count)};
    for (const std::size_t delay : {1117U, 1373U, 1609U, 1871U, 2221U, 2647U}) {
        const double feedback = std::pow(0.001, static_cast<double>(delay) / kSampleRate / seconds);
        std::vector<double> line(delay);
        double dulled = 0;
        for (std::size_t at = 0; at < count; ++at) {
            double& slot = line[at % delay];
            dulled = mix(dulled, slot, 0.4);
            wet.samples[at] += dulled;
            slot = (at < signal.samples.size() ? signal.samples[at] : 0) + dulled * feedback;
        }
    }
    for (const std::size_t delay : {557U, 223U, 83U}) {
        std::vector<double> line(delay);
        for (std::size_t at = 0; double& sample : wet.samples) {
            double& slot = line[at++ % delay];
            const double held = slot;
            slot = sample + held * 0.6;
            sample = held - slot * 0.6;
        }
    }
    return Signal(signal).add(wet, wetness / 3);
}

Signal mastered(Signal signal, double peak) {
    double offset = 0;
    for (double& sample : signal.samples) {
        offset = mix(offset, sample, 25 * kTurn / kSampleRate);
        sample -= offset;
    }
    signal = normalised(std::move(signal), 1);
    while (std::abs(signal.samples.back()) < 0.003) signal.samples.pop_back();
    const auto count = static_cast<double>(signal.samples.size());
    for (double at = 0; double& sample : signal.samples) {
        sample *= ease(0, 24, at) * ease(count - 1, count - 900, at);
        ++at;
    }
    return normalised(std::move(signal), peak);
}

}  // namespace earshot::bake
