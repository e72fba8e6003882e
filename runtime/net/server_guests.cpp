#include <algorithm>

#include "runtime/net/server.h"

// Who is let in, and who is sent away.

namespace earshot {
namespace {

constexpr std::size_t kMaxGuests = 16;
/// A client needs one message a tick and one a second.
constexpr double kFullAllowance = 2000;
constexpr double kAllowanceASecond = 2 * kTicksPerSecond;

}  // namespace

std::string_view Server::name_in(int slot) const {
    return seats_[slot] ? participants_[seats_[slot]->participant].name : std::string_view();
}

void Server::send_to(const Guest& guest, const ServerMessage& message, Delivery delivery) {
    guest.link->send(guest.peer, encode_server_message(message), delivery);
}

void Server::broadcast(const ServerMessage& message) {
    const std::string bytes = encode_server_message(message);
    for (const Guest* guest : seats_) {
        if (guest) guest->link->send(guest->peer, bytes, Delivery::Reliable);
    }
}

void Server::announce(const Presence& presence) {
    broadcast(presence);
    if (on_presence) on_presence(presence);
}

void Server::on_link_event(const Endpoint& endpoint, const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::Opened) {
        guests_.push_back({.link = endpoint.link.get(),
                           .peer = event.peer,
                           .address = event.address,
                           .allowance = kFullAllowance});
        if (guests_.size() > kMaxGuests) guests_.back().disconnect_reason = DisconnectReason::Full;
    }
    const auto guest = std::ranges::find_if(guests_, [&](const Guest& known) {
        return known.link == endpoint.link.get() && known.peer == event.peer;
    });
    if (guest == guests_.end()) return;
    if (event.kind == LinkEvent::Kind::Closed) guest->disconnect_reason = DisconnectReason::Left;
    if (event.kind == LinkEvent::Kind::SendFailed) guest->disconnect_reason = DisconnectReason::SendFailed;
    if (event.kind == LinkEvent::Kind::Message)
        guest->disconnect_reason = handle_message(*guest, endpoint, event.bytes);
    if (guest->disconnect_reason) remove_disconnected();
}

std::optional<DisconnectReason> Server::handle_message(Guest& guest, const Endpoint& endpoint,
                                                       std::string_view bytes) {
    guest.silent_seconds = 0;
    guest.allowance -= 1;
    if (guest.allowance < 0) return DisconnectReason::TooFrequent;
    if (bytes.size() > kMaxClientMessageBytes) return DisconnectReason::Oversized;
    const std::optional<ClientMessage> message = decode_client_message(bytes);
    if (!message || std::holds_alternative<Hello>(*message) != (guest.slot < 0))
        return DisconnectReason::Malformed;
    if (const Hello* hello = std::get_if<Hello>(&*message)) return admit(guest, endpoint, *hello);
    if (const Input* input = std::get_if<Input>(&*message)) return handle_input(guest, *input);
    if (const Ping* ping = std::get_if<Ping>(&*message)) {
        round_trips_[guest.slot] = ping->last_round_trip_ms;
        send_to(guest, Pong{ping->stamp_ms}, Delivery::Unreliable);
    }
    return std::nullopt;
}

std::string Server::unused_name(const std::string& wish) const {
    const auto taken = [this](const std::string& name) {
        return std::ranges::any_of(seats_, [&](const Guest* guest) {
            return guest != nullptr && participants_[guest->participant].name == name;
        });
    };
    std::string name = wish;
    for (int number = 2; taken(name); ++number)
        name = sanitised_text(wish, kMaxNameCharacters - 2) + ' ' + std::to_string(number);
    return name;
}

std::optional<DisconnectReason> Server::admit(Guest& guest, const Endpoint& endpoint, const Hello& hello) {
    if (hello.version != kProtocolVersion) return DisconnectReason::WrongVersion;
    if (!endpoint.code.empty()) {
        // The right code is refused too, or the answer would still tell a guess from a hit.
        if (!code_throttle_.may_try(guest.address)) return DisconnectReason::TooManyWrongCodes;
        if (hello.code != endpoint.code) {
            code_throttle_.count_wrong_code(guest.address);
            return DisconnectReason::WrongCode;
        }
    }
    const auto slot = static_cast<int>(std::ranges::find(seats_, nullptr) - seats_.begin());
    if (slot == kMaxPlayers) return DisconnectReason::Full;

    send_to(guest, Welcome{slot});
    for (int other = 0; other < kMaxPlayers; ++other) {
        if (seats_[other])
            send_to(guest, Presence{Presence::Change::WasHere, other, std::string(name_in(other))});
    }
    guest.slot = slot;
    guest.participant = participants_.size();
    participants_.push_back({unused_name(hello.name)});
    seats_[slot] = &guest;
    announce({Presence::Change::Joined, slot, participants_.back().name});
    send_to(guest, round_message(true));
    return std::nullopt;
}

void Server::watch_guests(double seconds) {
    code_throttle_.advance(seconds);
    for (Guest& guest : guests_) {
        guest.allowance = std::min(guest.allowance + seconds * kAllowanceASecond, kFullAllowance);
        // The server's own stall is nobody's silence.
        guest.silent_seconds += std::min(seconds, FixedStepClock::kMaxFrameSeconds);
    }
}

void Server::remove_disconnected() {
    const bool was_in_play = !match_.empty();
    for (auto guest = guests_.begin(); guest != guests_.end();) {
        if (!guest->disconnect_reason) {
            ++guest;
            continue;
        }
        send_to(*guest, Disconnect{*guest->disconnect_reason});
        guest->link->close(guest->peer);
        if (const int slot = guest->slot; slot >= 0) {
            seats_[slot] = nullptr;
            round_trips_[slot] = 0;
            match_.leave(slot);
            announce({Presence::Change::Gone, slot, participants_[guest->participant].name,
                      *guest->disconnect_reason});
        }
        guest = guests_.erase(guest);
    }
    if (was_in_play && match_.empty()) restart(match_.settings());
}

}  // namespace earshot
