#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/config/earlier_texts.h"
#include "formats/model/error.h"
#include "formats/model/rules.h"

// Changing a config.json that others also edit, and keep in version control.

namespace earshot {

/// The text of a config.json, changed only where it must be to read as `rules`. Fails if the text cannot be
/// read, or the game would refuse the rules. `file` only names the text in errors.
Result<std::string> config_text_with(std::string_view text, const Rules& rules, const std::string& file,
                                     const EarlierTexts& earlier = {});

/// The same for an earshot.json. An empty text starts a new one.
Result<std::string> game_text_with(std::string_view text, const GameDefinition& game, const std::string& file,
                                   const EarlierTexts& earlier = {});

/// A config.json or textures.json without what Earshot reads and the game refuses: comments, and words of the
/// rules in another letter case. Every other byte stays.
std::string text_for_game(std::string_view text, const GameDefinition& game = {});

struct MergedRules {
    Rules rules;
    std::vector<std::string> clashes;  ///< What both sides changed, such as "weapons.pistol.range".
};

/// The changes of both sides to `base`. In a clash `mine` counts, and it counts wholly if the game would
/// refuse the two together.
MergedRules merge_rules(const Rules& base, const Rules& mine, const Rules& theirs);

}  // namespace earshot
