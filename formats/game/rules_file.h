#pragma once

#include "formats/files/file_io.h"
#include "formats/rules_json/rules_json.h"

namespace earshot {

/// Reads a config.json, as `parse_rules` does.
Result<Rules> read_rules(const Path& path);

}  // namespace earshot
