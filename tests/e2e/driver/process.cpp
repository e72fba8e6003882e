#include "tests/e2e/driver/process.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "formats/files/data_folder.h"

namespace earshot {

bool eventually(const std::function<bool()>& condition, double seconds) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    for (std::chrono::milliseconds pause(1); !condition();) {
        if (Clock::now() > deadline) return false;
        std::this_thread::sleep_for(pause);
        pause = std::min(pause * 2, std::chrono::milliseconds(50));
    }
    return true;
}

Path built_program(const std::string& name) {
    return program_path().parent_path() / name;
}

Process::Process(Process&& other) noexcept
    : id_(std::exchange(other.id_, 0)), status_(other.status_), log_(std::move(other.log_)) {}

std::optional<int> Process::wait(double seconds) {
    eventually([this] { return !running(); }, seconds);
    return status_;
}

std::string Process::output() const {
    return read_file(log_).value_or("");
}

}  // namespace earshot
