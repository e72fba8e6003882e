#include "formats/game/rules_file.h"

namespace earshot {

Result<Rules> read_rules(const Path& path) {
    const Result<std::string> text = read_file(path);
    if (!text) return fail(text);
    return parse_rules(*text, path.string());
}

}  // namespace earshot
