#pragma once

#include <gmock/gmock.h>

#include "formats/native/native_file.h"
#include "formats/project/level_file.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {

#define EARSHOT_NEEDS_TILED() \
    if (run_tool({"tiled", "--version"}) == 127) GTEST_SKIP() << "Tiled is not installed"

class TiledTest : public testing::Test {
protected:
    /// One of Tiled's programs, with no display. Gives its exit status.
    int run_tool(Words command) const {
        const std::string home = (folder / "home").string();
        Process tool(std::move(command),
                     {"QT_QPA_PLATFORM=offscreen", "HOME=" + home, "XDG_RUNTIME_DIR=" + home,
                      "XDG_CONFIG_HOME", "XDG_DATA_HOME"},
                     folder / "log");
        return tool.wait().value_or(-1);
    }

    /// The map as the real Tiled saves it, in the format of `name`.
    Path resaved(const Path& map, const std::string& name) const {
        EXPECT_EQ(run_tool({"tiled", "--export-map", map, folder / name}), 0)
            << read_file(folder / "log").value();
        return folder / name;
    }

    Path exported(const Level& level, const std::string& name) const {
        const auto written = write_level(level, folder / name);
        EXPECT_TRUE(written) << describe(written.error());
        return folder / name;
    }

    /// Throws with the reason if it cannot be read.
    static LoadedLevel opened(const Path& file, const std::string& wall_layer = "") {
        auto loaded = read_level(file, {.wall_layer = wall_layer});
        if (!loaded) throw std::runtime_error(describe(loaded.error()));
        return std::move(*loaded);
    }

    std::string refusal(const std::string& name, std::string_view text) const {
        const auto loaded = read_level(folder.write(name, text));
        return loaded ? "it was read" : describe(loaded.error());
    }

    /// All that a level holds, in a form that shows a difference plainly.
    static std::string text_of(const Level& level) { return print_native(level, "").value(); }

    static Path fixture(const std::string& name) { return source_folder() / "tests/tiled/fixtures" / name; }

    TempFolder folder;
};

}  // namespace earshot
