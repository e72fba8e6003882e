#include "runtime/link/simulated_link.h"

#include <algorithm>

#include "runtime/core/random.h"

namespace earshot {
namespace {

/// Longer than the gap between two snapshots.
constexpr double kHoldBackSeconds = 0.05;
/// Keeps rounding from deciding the tick of a message that is due exactly on one.
constexpr double kDueSlackSeconds = 1e-6;

}  // namespace

SimulatedLink::SimulatedLink(std::unique_ptr<Link> inner, std::shared_ptr<const LinkConditions> conditions,
                             std::uint64_t seed)
    : inner_(std::move(inner)), conditions_(std::move(conditions)), random_(seed) {}

double SimulatedLink::draw() {
    return unit_draw(splitmix64(random_));
}

double SimulatedLink::one_way_seconds() {
    return std::max(0.0, conditions_->latency_ms / 2 + conditions_->jitter_ms * (2 * draw() - 1)) / 1000;
}

void SimulatedLink::delay(Lane& lane, LinkEvent event, double since) {
    double due = since + one_way_seconds();
    const bool lost = draw() < conditions_->loss;
    if (event.delivery == Delivery::Reliable) {
        if (lost) due += conditions_->latency_ms / 1000;
        due = lane.last_reliable_due = std::max(due, lane.last_reliable_due);
    } else {
        if (lost) return;
        if (draw() < conditions_->reordering) due += kHoldBackSeconds;
        if (draw() < conditions_->duplicates) lane.on_the_way.emplace(since + one_way_seconds(), event);
    }
    lane.on_the_way.emplace(due, std::move(event));
}

std::optional<LinkEvent> SimulatedLink::pop_due(Lane& lane) const {
    const auto first = lane.on_the_way.begin();
    if (first == lane.on_the_way.end() || first->first > now_ + kDueSlackSeconds) return std::nullopt;
    return std::move(lane.on_the_way.extract(first).mapped());
}

void SimulatedLink::advance(double seconds) {
    now_ += seconds;
    inner_->advance(seconds);
}

std::optional<LinkEvent> SimulatedLink::receive() {
    while (std::optional<LinkEvent> event = inner_->receive()) delay(in_, std::move(*event), last_look_);
    last_look_ = now_;
    return pop_due(in_);
}

void SimulatedLink::send(Peer peer, std::string_view bytes, Delivery delivery) {
    delay(out_, {LinkEvent::Kind::Message, peer, std::string(bytes), delivery}, now_);
}

void SimulatedLink::flush() {
    while (const std::optional<LinkEvent> event = pop_due(out_))
        inner_->send(event->peer, event->bytes, event->delivery);
    inner_->flush();
}

void SimulatedLink::close(Peer peer) {
    // Whoever closes may never call again, so what must still arrive goes at once.
    std::erase_if(out_.on_the_way, [&](const auto& entry) {
        const LinkEvent& event = entry.second;
        if (event.peer == peer && event.delivery == Delivery::Reliable)
            inner_->send(peer, event.bytes, event.delivery);
        return event.peer == peer;
    });
    inner_->close(peer);
}

}  // namespace earshot
