#pragma once

#include <memory>
#include <string>

#include "formats/model/error.h"
#include "runtime/link/link.h"

// Links over UDP and IPv4.

namespace earshot {

inline constexpr int kDefaultPort = 24816;
inline constexpr std::string_view kLoopback = "127.0.0.1";

struct Listening {
    std::unique_ptr<Link> link;  ///< For `Server::listen`, with the same code.
    std::string address;         ///< "127.0.0.1:24816", as a guest gives it.
    int port = 0;
};

/// Port 0 takes any free one. An address that other machines can reach is refused without a join code.
Result<Listening> listen_on(const std::string& address, int port, const std::string& code);
/// To "ADDRESS:PORT", or "ADDRESS" at the default port. It returns at once: the Client learns the outcome.
Result<std::unique_ptr<Link>> connect_to(const std::string& address);

/// Six random letters and digits, none of which looks like another.
std::string make_join_code();

}  // namespace earshot
