#pragma once

#include <csignal>
#include <thread>

namespace earshot::cli {

/// While it lives, Ctrl+C asks for a stop and does not end the program. Make it before any other thread.
class CtrlC {
public:
    CtrlC() {
        sigemptyset(&signals_);
        sigaddset(&signals_, SIGINT);
        pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
        watcher_ = std::jthread([this](const std::stop_token& ended) {
            int signal = 0;
            sigwait(&signals_, &signal);
            if (!ended.stop_requested()) pressed_.request_stop();
        });
    }
    CtrlC(const CtrlC&) = delete;
    CtrlC& operator=(const CtrlC&) = delete;
    ~CtrlC() {
        watcher_.request_stop();
        pthread_kill(watcher_.native_handle(), SIGINT);
        watcher_.join();
        pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
    }

    std::stop_token token() const { return pressed_.get_token(); }

private:
    sigset_t signals_{};
    std::stop_source pressed_;
    std::jthread watcher_;
};

}  // namespace earshot::cli
