#include <gmock/gmock.h>

#include "formats/files/file_lock.h"
#include "formats/files/file_watch.h"
#include "formats/model/limits.h"
#include "tests/support/places.h"
#include "tests/support/system.h"

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const Path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        names.push_back(entry.path().lexically_relative(folder).generic_string());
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
    EXPECT_THAT(replaced.error().cause,
                testing::AnyOf(testing::HasSubstr("File too large"), testing::HasSubstr("No space")));
    EXPECT_EQ(read_file(folder / "map"), "old map");
    EXPECT_EQ(read_file(folder / "level"), "old level");
    EXPECT_THAT(names_in(folder.path()), testing::ElementsAre("level", "map"));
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

}  // namespace
}  // namespace earshot
