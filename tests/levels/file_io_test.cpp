#include <gmock/gmock.h>

#include "formats/files/data_folder.h"
#include "formats/files/file_lock.h"
#include "formats/files/file_watch.h"
#include "formats/files/user_folders.h"
#include "formats/model/limits.h"
#include "tests/support/failure_injection.h"
#include "tests/support/places.h"

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const Path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        names.push_back(entry.path().lexically_relative(folder));
    std::ranges::sort(names);
    return names;
}

TEST(ReadFile, SaysWhyItCannot) {
    const TempFolder folder;
    EXPECT_EQ(describe(read_file(folder / "no").error()),
              (folder / "no").string() + ": cannot be read: No such file or directory");
    EXPECT_THAT(read_file(folder.path()).error().cause, testing::HasSubstr("folder"));
    fs::resize_file(folder.write("huge", ""), kMaxFileBytes + 1);
    EXPECT_THAT(read_file(folder / "huge").error().cause, testing::HasSubstr("limit of 64 MB"));
}

TEST(ReplaceFile, KeepsPermissionsAndLinks) {
    const TempFolder folder;
    const Path real = folder.write("store/real", "old");
    fs::permissions(real, fs::perms(0640));
    fs::create_symlink("store/real", folder / "link");

    ASSERT_TRUE(replace_file(folder / "link", "new"));
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(real), "new");
    EXPECT_EQ(fs::status(real).permissions(), fs::perms(0640));
    EXPECT_THAT(names_in(folder.path()), testing::ElementsAre("link", "store", "store/real"));
}

TEST(ReplaceFiles, ChangesNeitherFileWhenTheDiskIsFull) {
    const TempFolder folder;
    const std::array<FileContent, 2> files{{{folder.write("map", "old map"), "new map"},
                                            {folder.write("level", "old level"), std::string(5000, 'x')}}};
    Result<> replaced;
    {
        const FullDisk full(1000);
        replaced = replace_files(files);
    }
    ASSERT_FALSE(replaced);
    EXPECT_EQ(replaced.error().file, folder / "level");
    EXPECT_THAT(replaced.error().cause, testing::HasSubstr("File too large"));
    EXPECT_EQ(read_file(folder / "map"), "old map");
    EXPECT_EQ(read_file(folder / "level"), "old level");
    EXPECT_THAT(names_in(folder.path()), testing::ElementsAre("level", "map"));
}

TEST(ReplaceFile, RefusesAReadOnlyFileOrFolder) {
    const TempFolder folder;
    const Path locked = folder.write("open/locked", "old");
    const Path inside = folder.write("shut/file", "old");
    fs::permissions(folder.path(), fs::perms(0755));
    fs::permissions(folder / "open", fs::perms(0777));
    fs::permissions(locked, fs::perms(0444));
    fs::permissions(inside, fs::perms(0666));
    fs::permissions(folder / "shut", fs::perms(0555));
    {
        const OrdinaryUser user;
        for (const Path& file : {locked, inside}) {
            const Result<> replaced = replace_file(file, "new");
            ASSERT_FALSE(replaced);
            EXPECT_THAT(replaced.error().cause, testing::HasSubstr("Permission denied"));
            EXPECT_EQ(read_file(file), "old");
        }
    }
    fs::permissions(folder / "shut", fs::perms(0755));
}

TEST(FileLock, IsHeldByOneAtATime) {
    const TempFolder folder;
    auto first = FileLock::try_lock(folder / "lock");
    ASSERT_TRUE(first);
    EXPECT_FALSE(FileLock::try_lock(folder / "lock"));
    first.reset();
    EXPECT_TRUE(FileLock::try_lock(folder / "lock"));
}

TEST(FileWatch, SeesFilesComeChangeAndGo) {
    const TempFolder folder;
    const FileWatch absent({folder / "file"});
    EXPECT_FALSE(absent.changed());
    const FileWatch present({folder.write("file", "one")});
    EXPECT_TRUE(absent.changed());
    EXPECT_FALSE(present.changed());
    ASSERT_TRUE(replace_file(folder / "file", "two"));
    EXPECT_TRUE(present.changed());
}

TEST(UserFolders, WithNoHomeAreNotInTheCurrentFolder) {
    const TempFolder current;
    const auto find_with_no_home = [&] {
        fs::current_path(current.path());
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            ::unsetenv(name);
        const UserFolders folders = find_user_folders();
        for (const Path& folder : {folders.config, folders.data, folders.state}) {
            if (folder.is_relative() || folder.string().starts_with(current.path().string())) ::_exit(1);
        }
        ::_exit(0);
    };
    EXPECT_EXIT(find_with_no_home(), testing::ExitedWithCode(0), "");
}

TEST(DataFolder, KnowsItsSamplesThroughALinkButNotTheirCopies) {
    const TempFolder folder;
    std::filesystem::create_directory_symlink(data_folder().parent_path(), folder / "share");
    EXPECT_TRUE(is_installed_file(folder / "share/earshot/samples/first_steps.earshot"));
    EXPECT_FALSE(is_installed_file(folder.write("first_steps.earshot", "")));
}

}  // namespace
}  // namespace earshot
