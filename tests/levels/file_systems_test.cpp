// Saving where others share the files, and on file systems that refuse some calls.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <grp.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>

#include "formats/files/file_lock.h"
#include "formats/saving/write_plan.h"
#include "tests/support/places.h"

namespace {

bool acts_like_nfs = false;
bool acts_like_fat = false;

int refused(int reason) {
    errno = reason;
    return -1;
}

}  // namespace

// These take the place of the C library's.

extern "C" int flock(int fd, int operation) noexcept {
    if (acts_like_nfs && (operation & LOCK_EX) != 0 && (::fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY)
        return refused(EBADF);
    return static_cast<int>(::syscall(SYS_flock, fd, operation));
}

extern "C" int fchmod(int fd, mode_t mode) noexcept {
    return acts_like_fat ? refused(EPERM) : static_cast<int>(::syscall(SYS_fchmod, fd, mode));
}

namespace earshot {
namespace {

TEST(FileSystems, ALockHoldsOnNfs) {
    const TempFolder folder;
    acts_like_nfs = true;
    const auto first = FileLock::try_lock(folder / "lock");
    const auto second = FileLock::try_lock(folder / "lock");
    const Result<> saved = replace_file(folder / "file", "text");
    acts_like_nfs = false;
    EXPECT_TRUE(first);
    EXPECT_FALSE(second);
    EXPECT_TRUE(saved);
}

TEST(FileSystems, SeveralFilesAreReplacedWhereChmodIsRefused) {
    const TempFolder folder;
    WritePlan plan;
    plan.add_all(
        {{folder.write("map", "old map"), "new map"}, {folder.write("level", "old level"), "new level"}});
    acts_like_fat = true;
    const auto written = write_plan(plan, {folder / "state"});
    acts_like_fat = false;
    ASSERT_TRUE(written) << describe(written.error());
    EXPECT_EQ(read_file(folder / "map"), "new map");
    EXPECT_EQ(read_file(folder / "level"), "new level");
}

TEST(FileSystems, ASaveKeepsExtendedAttributes) {
    const TempFolder folder;
    const Path file = folder.write("level", "old");
    if (::setxattr(file.c_str(), "user.label", "blue", 4, 0) != 0)
        GTEST_SKIP() << "this file system has none";
    ASSERT_TRUE(replace_file(file, "new"));
    std::string value(4, ' ');
    EXPECT_EQ(::getxattr(file.c_str(), "user.label", value.data(), value.size()), 4);
    EXPECT_EQ(value, "blue");
}

TEST(FileSystems, ASaveByAGroupMemberKeepsTheGroup) {
    constexpr uid_t kOwner = 60001;
    constexpr uid_t kMember = 60002;
    constexpr gid_t kTeam = 60003;
    const TempFolder folder;
    const Path file = folder.write("level", "old");
    if (::chown(file.c_str(), kOwner, kTeam) != 0) GTEST_SKIP() << "only root can set this up";
    std::filesystem::permissions(folder.path(), std::filesystem::perms::all);
    std::filesystem::permissions(file, std::filesystem::perms(0660));
    const pid_t child = ::fork();
    if (child == 0) {
        const bool is_member =
            ::setgroups(1, &kTeam) == 0 && ::setgid(kMember) == 0 && ::setuid(kMember) == 0;
        ::_exit(is_member && replace_file(file, "new") ? 0 : 1);
    }
    int status = -1;
    ::waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
    struct stat after{};
    ::stat(file.c_str(), &after);
    EXPECT_EQ(after.st_gid, kTeam);
    EXPECT_EQ(after.st_mode & 0777U, 0660);
}

}  // namespace
}  // namespace earshot
