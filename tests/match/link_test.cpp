#include <set>

#include "tests/match/match_fixture.h"

namespace earshot {
namespace {

struct Arrival {
    int number = 0;
    int after_ms = 0;

    bool operator==(const Arrival&) const = default;
};

constexpr int kNumbersSent = 2000;

/// One numbered message a millisecond.
std::vector<Arrival> send_numbers(LinkConditions conditions, Delivery delivery, std::uint64_t seed = 1) {
    MemoryLink far;
    SimulatedLink link(far.connect(), std::make_shared<LinkConditions>(conditions), seed);
    const Peer peer = far.receive()->peer;
    std::vector<Arrival> arrivals;
    for (int now = 0; now < kNumbersSent + 500; ++now) {
        if (now < kNumbersSent) link.send(peer, std::to_string(now), delivery);
        link.flush();
        while (const std::optional<LinkEvent> event = far.receive())
            arrivals.push_back({std::stoi(event->bytes), now - std::stoi(event->bytes)});
        link.advance(0.001);
    }
    return arrivals;
}

TEST(SimulatedLink, DelaysLosesAndDoublesAsMuchAsItIsTold) {
    const std::vector<Arrival> arrivals = send_numbers({150, 30, 0.1, 0, 0.2}, Delivery::Unreliable);
    std::set<int> distinct;
    for (const Arrival& arrival : arrivals) distinct.insert(arrival.number);
    EXPECT_NEAR(static_cast<double>(distinct.size()), 0.9 * kNumbersSent, 50);
    EXPECT_NEAR(static_cast<double>(arrivals.size() - distinct.size()), 0.9 * 0.2 * kNumbersSent, 60);
    const auto [quickest, slowest] = std::ranges::minmax(arrivals, {}, &Arrival::after_ms);
    EXPECT_NEAR(quickest.after_ms, 45, 1);
    EXPECT_NEAR(slowest.after_ms, 105, 1);
}

TEST(SimulatedLink, ReordersOnlyUnreliableMessagesAndFollowsItsSeed) {
    EXPECT_FALSE(std::ranges::is_sorted(send_numbers({.reordering = 0.1}, Delivery::Unreliable), {},
                                        &Arrival::number));
    const std::vector<Arrival> reliable = send_numbers(kBadLink, Delivery::Reliable);
    EXPECT_EQ(std::ssize(reliable), kNumbersSent);
    EXPECT_TRUE(std::ranges::is_sorted(reliable, {}, &Arrival::number));
    EXPECT_EQ(send_numbers(kBadLink, Delivery::Reliable), reliable);
    EXPECT_NE(send_numbers(kBadLink, Delivery::Reliable, 2), reliable);
}

/// Each is shown at the tick of its own number.
Input commands_up_to(int newest, int count) {
    Input input{.newest = newest};
    for (int number = newest - count + 1; number <= newest; ++number)
        input.commands.push_back({{.forward = 1, .fire = true, .use = true, .weapon = 2}, number});
    return input;
}

TEST(CommandQueue, TakesEachCommandOnceAndInOrder) {
    CommandQueue queue;
    for (const Input& input : {commands_up_to(6, 4), commands_up_to(3, 3), commands_up_to(6, 4)})
        queue.add(input);
    for (int number = 1; number <= 6; ++number) EXPECT_EQ(queue.pop().shown, number);
    queue.add(commands_up_to(6, 4));
    EXPECT_EQ(queue.waiting(), 0);
}

TEST(CommandQueue, RepeatsWhatIsHeldForASecondAndCutsABacklog) {
    CommandQueue queue;
    queue.add(commands_up_to(2, 2));
    queue.pop();
    queue.pop();
    EXPECT_EQ(queue.pop(), (SentCommand{{.forward = 1, .fire = true}, 3}));
    for (int i = 1; i < kTicksPerSecond; ++i) queue.pop();
    EXPECT_EQ(queue.pop().command, Command{});
    EXPECT_EQ(queue.applied(), 2);
    for (const int newest : {6, 10, 11}) queue.add(commands_up_to(newest, 4));
    EXPECT_EQ(queue.pop().shown, 10);
    EXPECT_EQ(queue.waiting(), 1);
}

}  // namespace
}  // namespace earshot
