#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace earshot {

inline int processor_count() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

/// Calls `work` for each number below `count`, on that many threads, until it returns false. 0 threads is one
/// for each processor.
template <class Work>
void parallel_for(int count, int threads, const Work& work) {
    if (threads <= 0) threads = processor_count();
    std::atomic<int> next = 0;
    const auto run = [&] {
        for (int i = next++; i < count; i = next++) {
            if (!work(i)) next = count;
        }
    };
    std::vector<std::future<void>> others;
    for (int i = 1; i < std::min(threads, count); ++i) others.push_back(std::async(std::launch::async, run));
    run();
    for (std::future<void>& other : others) other.get();
}

}  // namespace earshot
