#pragma once

#include <functional>

#include "formats/files/file_io.h"
#include "formats/tiled/tiled_map.h"

namespace earshot::tiled {

inline constexpr std::size_t kMaxLayers = 1000;

/// Gives the bytes of a tileset or a template that a map names, or nothing if there is no such file.
using Fetch = std::function<Result<std::optional<std::string>>(const Path&)>;
Result<std::optional<std::string>> fetch_from_disk(const Path& file);

/// Reads an orthogonal map, as XML or JSON by its first letter. Its tiles once unpacked must fit
/// kMaxFileBytes, and so must the map together with the files that it names.
Result<Map> parse_map(std::string text, const Path& file, const Fetch& fetch);

}  // namespace earshot::tiled
