#include "runtime/player/stop_signal/stop_signal.h"

#include <semaphore.h>

#include <csignal>

// A handler, not a blocked signal: the programs that the editor starts would inherit the block.

namespace earshot {
namespace {

/// A handler can reach only static storage, and posting is one of the few things that it may do.
sem_t& signals_received() {
    static sem_t semaphore;
    return semaphore;
}

void handle_stop_signals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    // Under nohup, a closed terminal is no reason to stop.
    if (std::signal(SIGHUP, handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

}  // namespace

StopSignal::StopSignal() {
    sem_init(&signals_received(), 0, 0);
    handle_stop_signals([](int) { sem_post(&signals_received()); });
    watcher_ = std::jthread([this](const std::stop_token& destroyed) {
        while (sem_wait(&signals_received()) != 0) {
        }
        if (!destroyed.stop_requested()) source_.request_stop();
    });
}

StopSignal::~StopSignal() {
    handle_stop_signals(SIG_DFL);
    watcher_.request_stop();
    sem_post(&signals_received());
}

}  // namespace earshot
