#include "runtime/player/stop_signal/stop_signal.h"

#include "formats/platform/platform.h"

namespace earshot {

StopSignal::StopSignal() {
    platform::catch_stop_requests();
    watcher_ = std::jthread([this](const std::stop_token& destroyed) {
        platform::wait_for_stop_request();
        if (!destroyed.stop_requested()) source_.request_stop();
    });
}

StopSignal::~StopSignal() {
    watcher_.request_stop();
    platform::release_stop_requests();
}

}  // namespace earshot
