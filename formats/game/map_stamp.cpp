#include "formats/game/map_stamp.h"

#include <fmt/core.h>

#include "formats/files/content_hash.h"
#include "formats/json/json.h"
#include "formats/level_json/entity_json.h"
#include "formats/level_json/level_json.h"

namespace earshot {

std::string map_stamp_in(std::string_view level_text) {
    const auto json = parse_json(level_text, "");
    const Json* editor = json ? json->root.find(kEditorKey) : nullptr;
    const Json* stamp = editor ? editor->find(kMapStampKey) : nullptr;
    return stamp ? stamp->text : "";
}

std::string map_stamp_for(std::string_view content) {
    return fmt::format("{:016x}", hash_content(content));
}

void set_map_stamp(Level& level, const std::string& stamp) {
    if (stamp.empty()) return;
    Json keys = foreign_object(level.settings.editor_foreign);
    keys.set(kMapStampKey, Json::string(stamp));
    level.settings.editor_foreign = print_json_line(keys);
}

}  // namespace earshot
