#include "runtime/net/presence.h"

#include "formats/model/text.h"

namespace earshot {
namespace {

std::string_view disconnect_text(DisconnectReason why) {
    switch (why) {
    case DisconnectReason::Silent: return " lost the connection";
    case DisconnectReason::Malformed: return " was dropped for a malformed message";
    case DisconnectReason::Oversized: return " was dropped for an oversized message";
    case DisconnectReason::TooFrequent: return " was dropped for sending too many messages";
    case DisconnectReason::SendFailed: return " was dropped, as a message could not be sent to them";
    default: return " left";
    }
}

}  // namespace

std::string describe(const Presence& presence) {
    std::string line = presence.name;
    if (presence.change == Presence::Change::Gone) return line.append(disconnect_text(presence.why));
    return line.append(presence.change == Presence::Change::Joined ? " joined" : " is here");
}

std::string sanitised_text(std::string_view text, std::size_t max_characters) {
    std::string kept;
    for (std::size_t count = 0; !text.empty() && count < max_characters;) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        if (!is_utf8(character) || is_control(character)) continue;
        kept += character;
        ++count;
    }
    return kept;
}

std::string player_name_from(std::string_view wish) {
    const std::string harmless = sanitised_text(trimmed(wish), kMaxNameCharacters);
    const std::string_view name = trimmed(harmless);
    return std::string(name.empty() ? "Player" : name);
}

}  // namespace earshot
