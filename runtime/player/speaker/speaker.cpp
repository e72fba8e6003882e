#include "runtime/player/speaker/speaker.h"

#include <SDL.h>

namespace earshot {
namespace {

/// 23 ms.
constexpr int kDeviceFrames = 1024;

std::unexpected<Error> no_audio_device() {
    return fail("", "", std::string("there is no audio device, so sound is off (") + SDL_GetError() + ")");
}

}  // namespace

Result<Speaker> Speaker::open(SoundPack sounds) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // SDL would swallow Ctrl+C.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return no_audio_device();

    auto mixer = std::make_unique<Mixer>(std::move(sounds));
    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = kDeviceFrames;
    wanted.userdata = mixer.get();
    wanted.callback = [](void* source, Uint8* bytes, int count) {
        static_cast<Mixer*>(source)->mix({reinterpret_cast<Stereo*>(bytes), count / sizeof(Stereo)});
    };
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device == 0) {
        auto error = no_audio_device();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return error;
    }
    SDL_PauseAudioDevice(device, 0);
    return Speaker(std::move(mixer), device);
}

Speaker::~Speaker() {
    if (!mixer_) return;
    SDL_CloseAudioDevice(device_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

}  // namespace earshot
