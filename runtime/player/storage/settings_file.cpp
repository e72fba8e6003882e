#include "runtime/player/storage/settings_file.h"

#include "formats/files/user_folders.h"
#include "formats/saving/settings_update.h"
#include "runtime/player/campaign/play_settings.h"

namespace earshot {

Path play_settings_path() {
    return find_user_folders().config / "play.json";
}

Result<PlaySettings> read_play_settings(const Path& file) {
    if (!is_present(file)) return PlaySettings{};
    const auto text = read_file(file);
    if (!text) return fail(text);
    return parse_play_settings(*text, file.string());
}

Result<> write_play_settings(const PlaySettings& before, const PlaySettings& settings, const Path& file) {
    const auto json_of = [](const PlaySettings& values) {
        return parse_json(print_play_settings(values), "")->root;
    };
    return update_settings_file(file, json_of(before), json_of(settings));
}

}  // namespace earshot
