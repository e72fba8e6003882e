#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "formats/properties/custom_keys.h"

// The properties that lead somewhere on the map: references and points. A reference repeats the `id` in its
// target's own object, so it holds whatever is added, removed or reordered, in any program.

namespace earshot {

/// A level's things by their ids.
class ThingsById {
public:
    /// It must not outlive the level.
    explicit ThingsById(const Level& level);

    /// In the level's order. A reference leads to the first.
    const std::vector<const Entity*>& named_by(const Json& id) const;
    /// One that no thing has and no key of a thing or of the level repeats, such as "soldier-2".
    Json new_id(const Entity& entity);

private:
    std::map<std::string, std::vector<const Entity*>> things_;  ///< By JSON text.
    std::map<std::string, int> last_number_;
};

/// What a reference to the thing holds. Nothing if it has no id yet.
std::optional<Json> id_of(const Entity& entity);
/// Gives one of the level's things an id, unless a reference to the one that it has would lead to it.
void give_own_id(Entity& entity, ThingsById& things);
bool can_refer_to(const PropertyDefinition& property, const Entity& target);
/// For copies that are about to join the level: each whose id is taken gets a new one, and the references
/// among the copies follow.
void renew_ids(std::vector<Entity>& copies, const Level& level, const GameDefinition& game);

struct PropertyLink {
    std::optional<EntityId> owner;  ///< Nothing for the level.
    std::string property;
    Vec2 from;  ///< For the level, the same as `to`.
    Vec2 to;
    std::optional<EntityId> target;  ///< Nothing for a point.
    std::string id;                  ///< The target's, as JSON text.
};
/// Those that are set and lead somewhere.
std::vector<PropertyLink> links_of(const Level& level, const GameDefinition& game);

using PointMove = std::function<Vec2(Vec2)>;
/// Moves the points that its properties hold. One that stays keeps its spelling.
void move_points(Entity& entity, const GameDefinition& game, const PointMove& move);
/// `settings` are those of `level`, or a changed copy of them.
void move_points(const Level& level, LevelSettings& settings, const GameDefinition& game,
                 const PointMove& move);

}  // namespace earshot
