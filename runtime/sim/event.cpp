#include "runtime/sim/event.h"

namespace earshot {

std::string_view name_of(EnemyState state) {
    static constexpr auto kNames =
        std::to_array<std::string_view>({"idle", "patrol", "walk", "attack", "pain", "death", "retreat"});
    return kNames[static_cast<std::size_t>(state)];
}

std::string_view name_of(Cause cause) {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"", "saw the player", "heard a noise", "was hit", "took its turn to attack", "finished its attack",
         "recovered", "was killed", "was badly hurt", "had rested", "was found in cover", "was cornered",
         "lost the player", "found no way"});
    static_assert(kNames.size() == static_cast<std::size_t>(Cause::NoWay) + 1);
    return kNames[static_cast<std::size_t>(cause)];
}

}  // namespace earshot
