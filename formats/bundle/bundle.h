#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/model/asset_pack.h"
#include "formats/model/error.h"
#include "formats/model/level.h"
#include "formats/model/rules.h"
#include "formats/model/sound.h"

// All that decides how a level plays, as bytes: for replays, for a match's guests, and for the browser.

namespace earshot {

struct Bundle {
    Level level;
    Rules rules;
    /// Grey silhouettes with the hit masks of the figures in play, for `StartOptions::pictures`: the same
    /// commands then give the same hashes. Null if it was made with none.
    std::shared_ptr<const AssetPack> pictures;
    SoundPack sounds;  ///< Those that `append_sounds` gave it.
};

/// Without what the rules say of the rest of the game: its story, its levels, its arenas, its menu, and all
/// of earshot.json but its sounds.
Rules rules_in_play(Rules rules);

/// What two levels must share besides their tiles, entities and kinds of objective.
enum class SamePlay : std::uint8_t {
    Results,  ///< The map's name, which seeds what enemies drop.
    Content,  ///< The words on intel.
};
/// Names, story, notes and the like never count.
bool plays_the_same(const Level& a, const Level& b, SamePlay same = SamePlay::Results);
bool plays_the_same(const Rules& a, const Rules& b);

/// A bundle goes to other people, so it holds only what playing the level needs: `rules_in_play`, and no
/// notes, markers, names, pinned checks, project folder or unknown keys. It keeps the masks of the player's
/// figure and of the level's enemy types; `pictures` may be null. Entities keep their order, but not their
/// ids.
Result<std::string> encode_bundle(const Level& level, const Rules& rules, const AssetPack* pictures);
/// Trusts nothing. `file` only names the bytes in errors.
Result<Bundle> decode_bundle(std::string_view bytes, const std::string& file);

}  // namespace earshot
