#pragma once

#include <gtest/gtest.h>

#include "formats/project/level_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/sketch.h"

namespace earshot {

/// A level, and a folder in which to keep versions of it with the real git.
class GitFolder : public testing::Test {
protected:
    void SetUp() override {
        level.settings.map_file = "hall.txt";
        ASSERT_TRUE(make_folder(folder / "levels") && make_folder(folder / "maps"));
    }
    std::string put(const Path& name) {
        EXPECT_TRUE(write_level(level, folder / name));
        return (folder / name).string();
    }
    /// In the folder, with `earshot` on the path and no settings of the user's.
    CliRun shell(const std::string& script) const {
        return run_command({"sh", "-ec", R"(cd "$0"; PATH="$1:$PATH"; )" + script, folder.path(),
                            built_program("earshot").parent_path()},
                           {"GIT_CONFIG_GLOBAL=/dev/null", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"});
    }
    /// Makes the repository if there is none.
    void commit(const std::string& then = "") const {
        const CliRun run = shell(
            "git init -qb main; git config user.name a; git config user.email a@b; "
            "git add .; git commit -qm version; " +
            then);
        ASSERT_EQ(run.status, 0) << run.err;
    }

    TempFolder folder;
    Level level = sketch({"#########", "#@..#...#", "#...#.e.X", "#...#...#", "#########"});
};

}  // namespace earshot
