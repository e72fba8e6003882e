#pragma once

#include <zlib.h>

#include "formats/project/level_file.h"
#include "runtime/player/web_pack/web_pack.h"
#include "tests/support/sketch.h"

namespace earshot {

/// Throws unless the bytes are those of a whole earshot.pack.
inline WebPack unpacked(const std::string& packed) {
    std::string bytes(std::size_t{32} << 20U, '\0');
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    return decode_web_pack(std::string_view(bytes).substr(0, status == Z_OK ? size : 0), "pack").value();
}

inline Level named_sketch(const std::string& name,
                          const std::vector<std::string>& lines = {"###", "#@X", "###"}) {
    Level level = sketch(lines);
    level.settings.name = name;
    return level;
}

/// One that the game would refuse.
inline Level with_two_exits(const std::string& name) {
    return named_sketch(name, {"###", "X@X", "###"});
}

inline std::vector<std::string> level_names(const WebPack& pack) {
    std::vector<std::string> names;
    names.reserve(pack.playlist.stages.size());
    for (const PlaylistStage& stage : pack.playlist.stages) names.push_back(stage.level.settings.name);
    return names;
}

}  // namespace earshot
