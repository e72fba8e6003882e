#pragma once

#include <string>
#include <string_view>

#include "formats/files/file_io.h"

namespace earshot {

Path source_folder();
/// The game's real assets, which lie beside the checkout and may be absent.
Path game_assets_folder();

/// Skips a GoogleTest test that needs the game's real files when they are absent.
#define EARSHOT_NEEDS_GAME_ASSETS()                                \
    if (!std::filesystem::exists(::earshot::game_assets_folder())) \
    GTEST_SKIP() << "the game's levels are not in " << ::earshot::game_assets_folder()

/// A new empty folder that is removed, with all in it, at the end of its scope.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }
    /// Makes the folders on the way. Returns the file's path.
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path path_;
};

/// Throws unless the text has `from` in it.
inline std::string replaced_once(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace earshot
