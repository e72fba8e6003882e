#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <string>
#include <vector>

#include "tests/bench/table/measure.h"
#include "tests/e2e/driver/process.h"
#include "tests/support/places.h"

// The real `earshot serve` with eight bots. Every datagram goes through a relay, which counts it.

namespace earshot {
namespace {

constexpr double kWarmUpSeconds = 3;
constexpr double kMeasuredSeconds = 12;
constexpr double kIpAndUdpBytes = 28;

sockaddr_in loopback_port(int port) {
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

class CountingRelay {
public:
    explicit CountingRelay(int server_port) : server_(loopback_port(server_port)) { open_socket(); }
    CountingRelay(const CountingRelay&) = delete;
    CountingRelay& operator=(const CountingRelay&) = delete;
    ~CountingRelay() {
        for (const pollfd& socket : sockets_) close(socket.fd);
    }

    int port() const {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        getsockname(sockets_[0].fd, reinterpret_cast<sockaddr*>(&address), &size);
        return ntohs(address.sin_port);
    }

    /// Gives the bytes that went to and from the server.
    double run(double seconds) {
        double bytes = 0;
        const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
        while (std::chrono::steady_clock::now() < end) {
            poll(sockets_.data(), sockets_.size(), 10);
            for (std::size_t i = 0; i < sockets_.size(); ++i) {
                if ((sockets_[i].revents & POLLIN) != 0) bytes += pass_on(i);
            }
        }
        return bytes;
    }

private:
    void open_socket() {
        const sockaddr_in any_port = loopback_port(0);
        sockets_.push_back({.fd = socket(AF_INET, SOCK_DGRAM, 0), .events = POLLIN});
        require_true(
            bind(sockets_.back().fd, reinterpret_cast<const sockaddr*>(&any_port), sizeof any_port) == 0,
            "the relay has no socket");
    }

    double pass_on(std::size_t from_socket) {
        std::array<char, 4096> datagram{};
        sockaddr_in from{};
        socklen_t from_size = sizeof from;
        const ssize_t size = recvfrom(sockets_[from_socket].fd, datagram.data(), datagram.size(),
                                      MSG_DONTWAIT, reinterpret_cast<sockaddr*>(&from), &from_size);
        if (size < 0) return 0;
        std::size_t to_socket = 0;
        if (from_socket == 0) {
            to_socket =
                1 + (std::ranges::find(clients_, from.sin_port, &sockaddr_in::sin_port) - clients_.begin());
            if (to_socket == sockets_.size()) {
                clients_.push_back(from);
                open_socket();
            }
        }
        const sockaddr_in& to = from_socket == 0 ? server_ : clients_[from_socket - 1];
        sendto(sockets_[to_socket].fd, datagram.data(), size, 0, reinterpret_cast<const sockaddr*>(&to),
               sizeof to);
        return static_cast<double>(size) + kIpAndUdpBytes;
    }

    sockaddr_in server_;
    /// The one that the clients send to, then one for each of them towards the server.
    std::vector<pollfd> sockets_;
    std::vector<sockaddr_in> clients_;
};

/// The real `earshot serve` with 8 bots, through a relay on loopback that counts the bytes.
EARSHOT_BENCHMARK(match_server) {
    const TempFolder folder;
    const std::vector<std::string> serve{built_program("earshot"),
                                         "serve",
                                         source_folder() / "samples/arenas/cistern.earshot",
                                         "--port",
                                         "0",
                                         "--frags",
                                         "255"};
    const Process server(serve, {}, folder / "server.log");
    const Process idle(serve, {}, folder / "idle.log");
    const std::string listening = "listening on 127.0.0.1:";
    require_true(
        eventually([&] { return server.output().contains(listening) && idle.output().contains(listening); }),
        "the server does not start");
    CountingRelay relay(
        std::stoi(server.output().substr(server.output().find(listening) + listening.size())));
    const Process bots({built_program("earshot"), "bot", "--connect",
                        "127.0.0.1:" + std::to_string(relay.port()), "--count", "8", "--seed", "1"},
                       {}, folder / "bots.log");

    relay.run(kWarmUpSeconds);
    require_true(server.output().contains("Bot 8 joined"), "the bots have not all joined");
    const double busy_before = seconds_used_by(server);
    const double idle_before = seconds_used_by(idle);
    const double bytes = relay.run(kMeasuredSeconds);
    table.add({"A server with 8 players", in_cores(seconds_used_by(server) - busy_before) / kMeasuredSeconds,
               "with none", in_cores(seconds_used_by(idle) - idle_before) / kMeasuredSeconds,
               at_most(in_cores(0.01))});

    // One empty datagram for each input and each snapshot.
    constexpr double kDatagramsASecond = 8 * (60 + 30);
    const double floor = 8 * kIpAndUdpBytes * kDatagramsASecond;
    require_true(8 * bytes / kMeasuredSeconds > floor, "the bots have not all stayed");
    table.add({"Its traffic, in and out, with ENet, UDP and IP headers",
               in_bits_per_second(8 * bytes) / kMeasuredSeconds, "the UDP and IP headers alone",
               in_bits_per_second(floor), at_most(in_bits_per_second(0.5e6))});
}

}  // namespace
}  // namespace earshot
