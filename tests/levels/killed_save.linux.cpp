#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "formats/project/level_file.h"
#include "tests/levels/killed_save.h"

namespace {
/// Above 0, the process dies at that many syncs from now.
int syncs_to_live = 0;
}  // namespace

/// Takes the place of the C library's. A save syncs after each of its steps.
extern "C" int fsync(int fd) {
    if (syncs_to_live == 1) std::raise(SIGKILL);
    if (syncs_to_live > 0) --syncs_to_live;
    return static_cast<int>(::syscall(SYS_fsync, fd));
}

namespace earshot {

bool killed_while_saving(const Level& level, const Path& file, int step) {
    const pid_t child = ::fork();
    if (child == 0) {
        syncs_to_live = step;
        ::_exit(write_level(level, file) ? 0 : 1);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

}  // namespace earshot
