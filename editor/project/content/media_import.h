#pragma once

#include <span>
#include <string>

#include "editor/project/content/content_items.h"

// Copying the designer's pictures and sounds into a project, in the formats that the game reads. No picture's
// file is replaced, as another name may share it.

namespace earshot {

inline constexpr auto kPictureEndings =
    std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".bmp", ".tga"});
inline constexpr auto kSoundEndings = std::to_array<std::string_view>({".wav", ".mp3", ".ogg", ".flac"});

/// Gives its path in the project. Unless the same edit lists that, it is not kept.
Result<std::string> import_picture(ProjectFiles& files, const Path& picture,
                                   std::string_view folder = "textures");
/// As sounds/NAME.wav.
Result<> import_sound(ProjectFiles& files, const Path& sound, std::string_view name);

/// A clip takes several pictures, a folder of them, a folder of eight such folders for its views, or one
/// picture that is cut by `grid`. Anything else takes one file.
Result<> import_media(ProjectDraft& draft, const MediaSlot& slot, std::span<const Path> given,
                      Cell grid = {1, 1});

/// It is named after the file, with a number if that name is taken. Gives its tile.
Result<Tile> import_wall(ProjectDraft& draft, const Path& picture);
/// The same for a sound that the stock game lacks. Gives its name.
Result<std::string> import_new_sound(ProjectDraft& draft, const Path& sound);
/// That name, or else with a number, so that no wall has it.
std::string unused_wall_name(const GameDefinition& game, const std::string& wanted);
Result<Tile> add_wall(ProjectDraft& draft, std::string_view name, const Picture& picture);
Result<> rename_wall(GameDefinition& game, Tile wall, std::string_view name);

}  // namespace earshot
