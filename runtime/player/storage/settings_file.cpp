#include "runtime/player/storage/settings_file.h"

#include "formats/files/user_folders.h"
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

Result<> write_play_settings(const PlaySettings& settings, const Path& file) {
    if (auto made = make_folder(file.parent_path()); !made) return made;
    return replace_file(file, print_play_settings(settings));
}

}  // namespace earshot
