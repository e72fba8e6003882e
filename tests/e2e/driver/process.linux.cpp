#include "tests/e2e/driver/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace earshot {

Process::Process(Words command, const std::vector<std::string>& environment, Path log, const Path& error_log)
    : log_(std::move(log)) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    const auto open_log = [](const Path& file) {
        return open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    };
    const int output = open_log(log_);
    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (const std::string& setting : environment) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos) {
                unsetenv(setting.c_str());
            } else {
                setenv(setting.substr(0, equals).c_str(), setting.c_str() + equals + 1, 1);
            }
        }
        dup2(output, STDOUT_FILENO);
        dup2(error_log.empty() ? output : open_log(error_log), STDERR_FILENO);
        execvp(arguments.front(), arguments.data());
        perror(arguments.front());
        _exit(127);
    }
    close(output);
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
}

Process::~Process() {
    if (!running()) return;
    kill();
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    if (id_ == 0 || status_) return false;
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) != id_) return true;
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return false;
}

void Process::signal(int number) {
    if (running()) ::kill(id_, number);
}

void Process::kill() {
    signal(SIGKILL);
}

}  // namespace earshot
