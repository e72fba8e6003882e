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
#include <cstdlib>
#include <stdexcept>

#include "formats/files/data_folder.h"
#include "formats/files/file_lock.h"
#include "formats/files/user_folders.h"
#include "formats/saving/file_history.h"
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

namespace fs = std::filesystem;

/// To the end of its scope, permissions bind the test even when it runs as root.
class OrdinaryUser {
public:
    OrdinaryUser() {
        constexpr uid_t kNobody = 65534;
        if (was_root_ && ::setresuid(kNobody, kNobody, 0) != 0)
            throw std::runtime_error("cannot stop being root");
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() {
        if (was_root_ && ::setresuid(0, 0, 0) != 0) std::abort();
    }

private:
    bool was_root_ = ::geteuid() == 0;
};

TEST(ReplaceFile, KeepsPermissionsAndLinks) {
    const TempFolder folder;
    const Path real = folder.write("store/real", "old");
    fs::permissions(real, fs::perms(0640));
    fs::create_symlink("store/real", folder / "link");

    ASSERT_TRUE(replace_file(folder / "link", "new"));
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(real), "new");
    EXPECT_EQ(fs::status(real).permissions(), fs::perms(0640));
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(folder.path()), {}), 3);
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

TEST(FileSystems, AFilesHistoryIsPrivateAndIsFoundThroughALink) {
    const TempFolder folder;
    const Path state = folder / "state/earshot";
    const Path file = folder.write("a.earshot", "one");
    ASSERT_TRUE(FileHistory(state).keep({&file, 1}));
    fs::create_symlink("a.earshot", folder / "link.earshot");
    EXPECT_EQ(read_file(FileHistory(state).versions_of(folder / "link.earshot").at(0).file), "one");
    for (const Path& made : {state.parent_path(), state, state / "history"})
        EXPECT_EQ(fs::status(made).permissions(), fs::perms::owner_all) << made;
}

TEST(FileSystems, APipeIsNotWaitedFor) {
    const TempFolder folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    EXPECT_THAT(read_file(folder / "pipe").error().cause, testing::HasSubstr("is a folder or a device"));
}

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
