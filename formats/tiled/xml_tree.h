#pragma once

#include "formats/json/json_bulk.h"

namespace earshot::tiled {

/// A map, tileset or template in Tiled's XML, as the tree that its JSON would give with `bulk`, so that one
/// reader serves both. Numbers stay text, and what that reader has no use for is dropped.
Result<Json> parse_xml_tree(std::string text, const std::string& file, const JsonBulk& bulk);

}  // namespace earshot::tiled
