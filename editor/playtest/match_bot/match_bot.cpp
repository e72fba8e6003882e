#include "editor/playtest/match_bot/match_bot.h"

#include <utility>

namespace earshot {

MatchBot::MatchBot(std::unique_ptr<Link> link, ClientOptions options, std::uint64_t seed)
    : client_(std::move(link), std::move(options)), seed_(seed) {}

void MatchBot::advance(double seconds) {
    client_.advance(seconds, [this](const World& world, int slot) {
        if (std::exchange(worlds_known_, client_.worlds_begun()) != client_.worlds_begun())
            bot_.emplace(world, slot, kVeteranStyles[slot % kVeteranStyles.size()], seed_++);
        return bot_->command(world);
    });
}

}  // namespace earshot
