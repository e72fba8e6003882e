// The program dies at each step of a save or an export in turn, and every file must be whole.

#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <functional>
#include <map>

#include "editor/export/game_export.h"
#include "editor/export/project_export.h"
#include "editor/export/web/web_export.h"
#include "editor/project/project_session.h"
#include "formats/files/data_folder.h"
#include "formats/json/json.h"
#include "formats/project/level_file.h"
#include "formats/project/project_folder.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace {

/// Above 0, the process dies at that many steps from now.
int steps_to_live = 0;

bool is_last_step() {
    if (steps_to_live == 0) return false;
    --steps_to_live;
    return steps_to_live == 0;
}

}  // namespace

// These take the place of the C library's. Each call is a step, and the last write is cut off half way.

extern "C" ssize_t write(int fd, const void* buf, size_t n) {
    const bool dies = is_last_step();
    const ssize_t written = ::syscall(SYS_write, fd, buf, dies ? n / 2 : n);
    if (dies) std::raise(SIGKILL);
    return written;
}

/// A killed process loses nothing that it wrote, so there is no need to wait for the disk.
extern "C" int fsync(int) {
    if (is_last_step()) std::raise(SIGKILL);
    return 0;
}

namespace earshot {
namespace {

using FolderFiles = std::map<Path, std::string>;
using Writing = std::function<Result<>(const Path& folder)>;

Result<> without_warnings(const Result<WriteWarnings>& written) {
    return written ? Result<>() : fail(written);
}

/// Without the hidden files that a replacement stages, and the state folder.
FolderFiles files_under(const Path& folder) {
    FolderFiles files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const Path name = entry.path().lexically_relative(folder);
        if (entry.is_regular_file() && !name.filename().string().starts_with('.') &&
            *name.begin() != ".state")
            files[name] = read_file(entry.path()).value();
    }
    return files;
}

void lay_out(const TempFolder& folder, const FolderFiles& files) {
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        std::filesystem::remove_all(entry);
    for (const auto& [name, bytes] : files) folder.write(name, bytes);
}

/// False if the writing ended before that step.
bool killed_at(int step, const Writing& writing, const Path& folder) {
    const pid_t child = ::fork();
    if (child == 0) {
        steps_to_live = step;
        ::_exit(writing(folder) ? 0 : 1);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    EXPECT_TRUE(status == 0 || WTERMSIG(status) == SIGKILL) << "at step " << step;
    return WIFSIGNALED(status);
}

/// `first` makes the old files, and `second` the new ones.
void expect_whole_at_each_step(const Writing& first, const Writing& second) {
    const TempFolder folder;
    ASSERT_TRUE(first(folder.path()));
    const FolderFiles before = files_under(folder.path());
    ASSERT_TRUE(second(folder.path()));
    const FolderFiles after = files_under(folder.path());
    ASSERT_NE(before, after);

    int untouched = 0;
    int finished = 0;
    for (int step = 1; lay_out(folder, before), killed_at(step, second, folder.path()); ++step) {
        const FolderFiles left = files_under(folder.path());
        for (const auto& [name, bytes] : left) {
            const auto holds = [&](const FolderFiles& files) {
                return files.contains(name) && files.at(name) == bytes;
            };
            EXPECT_TRUE(holds(before) || holds(after)) << name << " is torn at step " << step;
        }
        for (const auto& [name, bytes] : before)
            EXPECT_TRUE(left.contains(name)) << name << " at step " << step;
        untouched += static_cast<int>(left == before);
        finished += static_cast<int>(left == after);

        ASSERT_TRUE(second(folder.path()));
        EXPECT_TRUE(files_under(folder.path()) == after) << "a second try after step " << step;
    }
    EXPECT_GE(untouched, 2);
    EXPECT_GE(finished, 1);
}

Level level_to_write(bool changed) {
    Level level = changed ? sketch({"######", "#@..eX", "######"}) : sketch({"####", "#@.X", "####"});
    level.settings.map_file = "a.txt";
    return level;
}

Writing saving(const std::string& name, bool changed) {
    return [=](const Path& folder) {
        for (const char* inside : {"levels", "maps"}) make_folder(folder / inside).value();
        return write_level(level_to_write(changed), folder / name);
    };
}

TEST(Killed, WhileSavingInAnyFormat) {
    for (const char* name : {"a.earshot", "levels/a.json", "a.tmj"})
        expect_whole_at_each_step(saving(name, false), saving(name, true));
}

TEST(Killed, WhileWritingATiledMapWithItsPicture) {
    expect_whole_at_each_step(saving("other.earshot", false), saving("a.tmx", true));
}

TEST(Killed, WhileExportingToTheGame) {
    const Rules rules = load_rules({}).value();
    const auto exporting = [&](bool changed) {
        return [&rules, level = level_to_write(changed)](const Path& folder) {
            return without_warnings(
                write_plan(plan_export({level, rules}, folder, "a").value(), {folder / ".state"}));
        };
    };
    expect_whole_at_each_step(exporting(false), exporting(true));
}

/// Writes config.json, with soldiers that are this hard to kill.
Result<> tune_soldiers(const Path& project, double health) {
    ProjectSession session({project, load_rules(project).value(), std::make_shared<AssetPack>()}, {});
    Rules rules = session.rules();
    rules.enemies.front().health = health;
    session.apply({rules, session.project().files()}).value();
    return without_warnings(session.save(project / ".state"));
}

TEST(Killed, WhileSavingTheRules) {
    expect_whole_at_each_step([](const Path& folder) { return tune_soldiers(folder, 50); },
                              [](const Path& folder) { return tune_soldiers(folder, 70); });
}

TEST(Killed, WhileExportingToTheWeb) {
    const auto exporting = [](const std::string& version) {
        const WebSite site{
            .files = {{"game.pack", "the levels of " + version},
                      {"player.wasm", "the module of " + version},
                      {"index.html", R"(<meta name="generator" content="Earshot">)" + version}}};
        return [site](const Path& folder) {
            return without_warnings(
                write_web_site(plan_web_site(site, folder / "site"), {folder / ".state"}));
        };
    };
    expect_whole_at_each_step(exporting("one"), exporting("another"));
}

TEST(Killed, WhileExportingAProject) {
    const auto exporting = [](const TempFolder& source, bool changed) {
        Json config = parse_json(read_file(rules_path(builtin_pack_folder())).value(), "").value().root;
        for (const char* key : {"campaign", "arenas", "menu_music"}) config.erase(key);
        config.set("levels", Json::array({Json::string("a.json")}));
        config.set("benchmark_level", Json::string("a.json"));
        source.write("levels/config.json", print_json(config, {.indent = changed ? 2 : 4}));
        saving("levels/a.earshot", changed)(source.path()).value();
        return [&source](const Path& game) {
            return without_warnings(
                write_plan(plan_project_export(source.path(), game).value(), {game / ".state"}));
        };
    };
    const TempFolder old_source;
    const TempFolder new_source;
    expect_whole_at_each_step(exporting(old_source, false), exporting(new_source, true));
}

}  // namespace
}  // namespace earshot
