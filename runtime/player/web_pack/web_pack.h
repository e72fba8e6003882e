#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/model/asset_pack.h"
#include "formats/model/error.h"
#include "formats/model/sound.h"
#include "runtime/player/campaign/playlist.h"

namespace earshot {

/// All that an exported page plays.
struct WebPack {
    std::string title;
    Playlist playlist;
    AssetPack pictures;
    SoundPack sounds;
    std::vector<std::string> music_files;  ///< MP3, which the browser decodes.
    std::map<std::string, int> tracks;     ///< The file of each track's name.
};

/// Whether it has pages of story, behind which the menu's music plays.
bool has_story(const Playlist& playlist);

/// Not compressed. It leaves out what `encode_bundle` does and every path, and keeps 16 bits of a sample.
Result<std::string> encode_web_pack(const WebPack& pack);
/// Trusts nothing. `file` only names the bytes in errors.
Result<WebPack> decode_web_pack(std::string_view bytes, const std::string& file);

}  // namespace earshot
