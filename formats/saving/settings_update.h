#pragma once

#include "formats/files/file_io.h"
#include "formats/json/json.h"

namespace earshot {

/// Makes the changes that turn `before` into `after` in a JSON file of settings. Whatever else it holds by
/// now stays, whether another program or a person put it there. A file that cannot be read is left alone.
Result<> update_settings_file(const Path& file, const Json& before, const Json& after);

}  // namespace earshot
