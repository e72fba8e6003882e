#include "runtime/player/campaign/play_settings.h"

#include "formats/json/json_reader.h"

namespace earshot {

Result<PlaySettings> parse_play_settings(std::string_view text, const std::string& source) {
    const auto json = parse_json(text, source);
    if (!json) return fail(json);

    PlaySettings settings;
    FirstError fault{source};
    const JsonReader root(json->root, fault);
    const auto read = [&](std::string_view key, double& value, SettingRange range) {
        value = root[key].number_or(value, range.min, range.max);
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

std::string print_play_settings(const PlaySettings& settings) {
    const auto hundredths = [](double value) { return Json::real(std::round(value * 100) / 100); };
    Json root = Json::object();
    root.set("sensitivity", hundredths(settings.look.sensitivity))
        .set("invert_look", Json::boolean(settings.look.invert))
        .set("fov", hundredths(settings.fov_degrees))
        .set("effects_volume", hundredths(settings.volume.effects))
        .set("music_volume", hundredths(settings.volume.music))
        .set("minimap", Json::boolean(settings.minimap));
    return print_json(root);
}

}  // namespace earshot
