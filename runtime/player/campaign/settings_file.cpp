#include "runtime/player/campaign/settings_file.h"

#include "formats/files/user_folders.h"
#include "formats/json/json_reader.h"

namespace earshot {

Path play_settings_path() {
    return find_user_folders().config / "play.json";
}

Result<PlaySettings> read_play_settings(const Path& file) {
    PlaySettings settings;
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return settings;
    const auto text = read_file(file);
    if (!text) return fail(text);
    const auto json = parse_json(*text, file.string());
    if (!json) return fail(json);

    FirstFault fault{file.string()};
    const JsonReader root(json->root, fault);
    const auto read = [&](std::string_view key, double& value, SettingRange range) {
        value = root[key].number_or(value, range.least, range.most);
    };
    read("sensitivity", settings.look.sensitivity, kSensitivityRange);
    read("fov", settings.fov_degrees, kFovRange);
    read("effects_volume", settings.volume.effects, kVolumeRange);
    read("music_volume", settings.volume.music, kVolumeRange);
    settings.look.invert = root["invert_look"].boolean_or(settings.look.invert);
    settings.minimap = root["minimap"].boolean_or(settings.minimap);
    if (fault.error) return std::unexpected(*fault.error);
    return settings;
}

Result<> write_play_settings(const PlaySettings& settings, const Path& file) {
    const auto hundredths = [](double value) { return Json::real(std::round(value * 100) / 100); };
    Json root = Json::object();
    root.set("sensitivity", hundredths(settings.look.sensitivity))
        .set("invert_look", Json::boolean(settings.look.invert))
        .set("fov", hundredths(settings.fov_degrees))
        .set("effects_volume", hundredths(settings.volume.effects))
        .set("music_volume", hundredths(settings.volume.music))
        .set("minimap", Json::boolean(settings.minimap));
    if (auto made = make_folder(file.parent_path()); !made) return made;
    return replace_file(file, print_json(root));
}

}  // namespace earshot
