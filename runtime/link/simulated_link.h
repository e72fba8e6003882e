#pragma once

#include <array>
#include <map>
#include <memory>

#include "runtime/link/link.h"

namespace earshot {

/// Shares run from 0 to 1, and apply to each message in each direction.
struct LinkConditions {
    double latency_ms = 0;  ///< There and back.
    double jitter_ms = 0;   ///< Each way takes up to this much more, or less.
    double loss = 0;        ///< A reliable message is not lost, but comes a round trip late.
    double reordering = 0;  ///< Held back until later ones have passed.
    double duplicates = 0;

    bool operator==(const LinkConditions&) const = default;
};

struct LinkPreset {
    std::string_view name;
    LinkConditions conditions;
};

inline constexpr auto kLinkPresets = std::to_array<LinkPreset>({
    {"Perfect", {}},
    {"Same city", {20, 2, 0, 0, 0}},
    {"Wi-Fi", {50, 15, 0.01, 0.01, 0}},
    {"Overseas", {150, 5, 0.005, 0, 0}},
    {"Bad", {150, 30, 0.05, 0.05, 0.05}},
});

/// Makes any link worse, in both directions. The same seed and calls give the same faults.
class SimulatedLink final : public Link {
public:
    /// Whoever else holds `conditions` may change them at any time.
    SimulatedLink(std::unique_ptr<Link> inner, std::shared_ptr<const LinkConditions> conditions,
                  std::uint64_t seed);

    void advance(double seconds) override;
    std::optional<LinkEvent> receive() override;
    void send(Peer peer, std::string_view bytes, Delivery delivery) override;
    void flush() override;
    void close(Peer peer) override;

private:
    struct Lane {
        std::multimap<double, LinkEvent> on_the_way;  ///< By when each is due.
        double last_reliable_due = 0;
    };

    double draw();
    double one_way_seconds();
    void delay(Lane& lane, LinkEvent event, double since);
    std::optional<LinkEvent> pop_due(Lane& lane) const;

    std::unique_ptr<Link> inner_;
    std::shared_ptr<const LinkConditions> conditions_;
    std::uint64_t random_;
    double now_ = 0;
    double last_look_ = 0;  ///< What the inner link brings has come since then.
    Lane out_;
    Lane in_;
};

}  // namespace earshot
