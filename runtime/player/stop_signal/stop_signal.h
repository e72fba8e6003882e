#pragma once

#include <stop_token>
#include <thread>

namespace earshot {

/// While it lives, Ctrl+C, SIGTERM and SIGHUP ask for a stop and do not end the program. Only one may live at
/// a time. A `std::stop_callback` on its token runs on an ordinary thread, so it may wake a window.
class StopSignal {
public:
    StopSignal();
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    ~StopSignal();

    bool requested() const { return source_.stop_requested(); }
    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

}  // namespace earshot
