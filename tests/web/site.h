#pragma once

#include <gtest/gtest.h>
#include <zlib.h>

#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "runtime/player/browser/browser_player.h"
#include "runtime/player/browser/key_codes.h"
#include "tests/support/sketch.h"

namespace earshot {

/// Throws unless the bytes are those of a whole earshot.pack.
inline WebPack unpacked(const std::string& packed) {
    std::string bytes(std::size_t{32} << 20U, '\0');
    auto size = static_cast<uLongf>(bytes.size());
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    return decode_web_pack(std::string_view(bytes).substr(0, status == Z_OK ? size : 0), "pack").value();
}

inline Level named_sketch(const std::string& name,
                          const std::vector<std::string>& lines = {"###", "#@X", "###"}) {
    Level level = sketch(lines);
    level.settings.name = name;
    return level;
}

inline WebPack pack_of(const std::vector<Level>& levels) {
    WebPack pack{"Title", {.rules = load_rules({}).value()}};
    for (const Level& level : levels) pack.playlist.stages.push_back({level});
    return pack;
}

inline void press_key(BrowserPlayer& player, std::string_view code) {
    player.game().handle({.kind = InputEvent::Kind::KeyDown, .key = key_at(code)});
}

inline void play_until_results(BrowserPlayer& player) {
    for (int frame = 0; frame < 10'000 && player.game().in_action(); ++frame) player.game().advance(0.1);
    ASSERT_EQ(player.game().screen(), GameScreen::Results);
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
