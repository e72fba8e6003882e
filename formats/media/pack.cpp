#include "formats/media/pack.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/media/sound_file.h"

namespace earshot {
namespace {

/// A project with no such folder has chosen the built-in sounds, which is no fault.
bool project_has_folder(const PackSource& source, const Path& folder) {
    return !source.project.empty() && is_folder(source.project / folder);
}

void add_wav_names(const Path& folder, std::set<std::string>& names) {
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error), end; it != end; it.increment(error)) {
        if (it->path().extension() == ".wav") names.insert(it->path().stem().string());
    }
}

SharedSound try_sound(const Path& path, std::vector<Error>& faults) {
    auto sound = read_sound(path);
    if (sound) return std::make_shared<const Sound>(std::move(*sound));
    if (std::ranges::find(faults, sound.error()) == faults.end()) faults.push_back(sound.error());
    return nullptr;
}

struct FoundMusic {
    Path file;
    SharedSound sound;
};

FoundMusic find_music(PackSource& source, std::string_view name) {
    if (name.empty()) return {};
    const auto file_of = [](std::string_view track) { return Path(fmt::format("music/{}.mp3", track)); };
    const auto try_file = [&](const Path& file) { return FoundMusic{file, try_sound(file, source.faults)}; };
    if (project_has_folder(source, "music")) {
        if (FoundMusic own = try_file(source.project / file_of(name)); own.sound) return own;
    }
    return try_file(source.builtin /
                    file_of(is_present(source.builtin / file_of(name)) ? name : kBuiltinMusic));
}

}  // namespace

std::string fallback_warning(const PackSource& source) {
    if (source.faults.empty()) return {};
    const std::string first = describe(source.faults.front());
    if (source.faults.size() == 1) return fmt::format("Using the built-in pack for one file. {}", first);
    return fmt::format("Using the built-in pack for {} files. The first is {}", source.faults.size(), first);
}

SoundPack load_sounds(PackSource& source) {
    const bool has_own = project_has_folder(source, "sounds");
    std::set<std::string> builtin_names;
    add_wav_names(source.builtin / "sounds", builtin_names);
    std::set<std::string> names = builtin_names;
    if (has_own) add_wav_names(source.project / "sounds", names);

    SoundPack pack;
    for (const std::string& name : names) {
        const Path file = Path("sounds") / (name + ".wav");
        SharedSound sound = has_own ? try_sound(source.project / file, source.faults) : nullptr;
        if (!sound && builtin_names.contains(name)) sound = try_sound(source.builtin / file, source.faults);
        if (sound) pack.sounds.emplace(name, std::move(sound));
    }
    return pack;
}

SharedSound load_music(PackSource& source, std::string_view name) {
    return find_music(source, name).sound;
}

std::string load_music_file(PackSource& source, std::string_view name) {
    const FoundMusic music = find_music(source, name);
    return music.sound ? read_file(music.file).value_or("") : "";
}

}  // namespace earshot
