#pragma once

#include <gtest/gtest.h>

#include "formats/files/data_folder.h"
#include "formats/game/rules_file.h"
#include "formats/json/json.h"
#include "formats/media/picture_file.h"
#include "formats/media/sound_file.h"

// These read the committed files directly, as the game would: the pack loader would hide a gap.

namespace earshot {

inline Json pack_index() {
    return parse_json(read_file(builtin_pack_folder() / "textures.json").value(), "textures.json")
        .value()
        .root;
}

inline Picture pack_picture(const std::string& path) {
    return read_picture(builtin_pack_folder() / path).value();
}

inline std::vector<Stereo> pack_sound(const std::string& path) {
    return read_sound(builtin_pack_folder() / path).value().frames;
}

}  // namespace earshot
