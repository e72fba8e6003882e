#include <cstdio>
#include <thread>

#include "runtime/core/ring.h"

namespace {

struct Message {
    std::uint32_t number = 0;
    std::uint32_t inverse = 0;
};

constexpr std::uint32_t kMessages = 20'000;

}  // namespace

int main() {
    // The counters wrap halfway through.
    earshot::Ring<Message, 256> ring(0U - kMessages / 2);
    std::thread producer([&ring] {
        for (std::uint32_t number = 0; number < kMessages; ++number) {
            while (!ring.push({number, ~number})) std::this_thread::yield();
        }
    });
    std::uint32_t wrong = 0;
    for (std::uint32_t number = 0; number < kMessages;) {
        if (const auto message = ring.pop()) {
            if (message->number != number || message->inverse != ~number) ++wrong;
            ++number;
        } else {
            std::this_thread::yield();
        }
    }
    producer.join();
    std::printf("%u of %u messages were torn or out of order\n", wrong, kMessages);
    return wrong == 0 && !ring.pop() ? 0 : 1;
}
