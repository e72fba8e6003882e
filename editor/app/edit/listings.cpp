#include "editor/app/edit/listings.h"

#include <fmt/core.h>

#include "editor/analysis/checks/closest_name.h"
#include "editor/document/tools/catalogue.h"
#include "formats/media/pack.h"
#include "formats/model/text.h"

namespace earshot {

std::string describe_selection(const Document& document, const Rules& rules) {
    const Selection& selection = document.selection();
    const Entities& entities = document.level().entities;
    std::string things = counted(selection.entities.size(), "thing");
    if (selection.entities.size() == 1) {
        const EntityId id = selection.entities.front();
        things = as_title(label_of(*entities.find(id), rules));
        if (id.kind != EntityKind::Player) things += fmt::format(" #{}", entities.find(id)->number);
    }
    if (selection.cells.empty()) return things;
    const Cell size = selection.cells.bounds().size();
    const std::string cells = selection.room ? "Room" : fmt::format("{} × {} cells", size.x, size.y);
    return selection.entities.empty() ? cells : fmt::format("{}, {}", cells, things);
}

std::string describe_rules(const Path& project) {
    return project.empty() ? "the built-in rules" : "the rules of " + project.string();
}

std::string describe_folder(const Path& folder, const Path& home) {
    const Path within = folder.lexically_relative(home);
    return (within.empty() || *within.begin() == ".." ? folder : ("~" / within).lexically_normal()).string();
}

std::vector<std::string> music_choices(const Project& project) {
    std::vector<std::string> names = project.files().stems_in("music", ".mp3");
    if (names.empty()) names.emplace_back(kBuiltinMusic);
    return names;
}

}  // namespace earshot
