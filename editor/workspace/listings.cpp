#include "editor/workspace/listings.h"

#include <fmt/core.h>

#include "editor/checks/wording.h"
#include "editor/projects/project_levels.h"
#include "editor/tools/picking.h"
#include "editor/workspace/map_scene.h"
#include "formats/files/data_folder.h"
#include "formats/media/pack.h"
#include "formats/model/text.h"

namespace earshot {

std::string outline_label(const Entity& entity) {
    const std::string& own = entity.kind() == EntityKind::Note ? entity.text : entity.title;
    return trimmed(own).empty() ? as_title(label_of(entity)) : one_line(fmt::format("{:.40}", own));
}

std::vector<OutlineRow> outline_of(const Level& level, std::string_view search,
                                   const std::set<EntityKind>& folded) {
    constexpr std::array kOrder{EntityKind::Player, EntityKind::Spawn,  EntityKind::Enemy, EntityKind::Pickup,
                                EntityKind::Lamp,   EntityKind::Secret, EntityKind::Intel, EntityKind::Note};
    const bool searching = !trimmed(search).empty();
    std::vector<OutlineRow> rows;
    for (const EntityKind kind : kOrder) {
        const std::size_t heading = rows.size();
        rows.push_back({kind});
        const std::vector<Entity>& list = level.entities.of(kind);
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (searching &&
                !matches_search(fmt::format("{} {} {}", name_of(kind), outline_label(list[i]), list[i].type),
                                search))
                continue;
            ++rows[heading].number;
            if (searching || !folded.contains(kind)) rows.push_back({kind, &list[i], i});
        }
        if (rows[heading].number == 0) rows.pop_back();
    }
    return rows;
}

std::string describe_selection(const Document& document) {
    const Selection& selection = document.selection();
    const Entities& entities = document.level().entities;
    std::string things = counted(selection.entities.size(), "thing");
    if (selection.entities.size() == 1) {
        const EntityId id = selection.entities.front();
        things = as_title(label_of(*entities.find(id)));
        if (id.kind != EntityKind::Player) things += fmt::format(" #{}", *entities.index_of(id));
    }
    if (selection.cells.empty()) return things;
    const Cell size = selection.cells.bounds().size();
    const std::string cells = fmt::format("{} × {} cells", size.x, size.y);
    return selection.entities.empty() ? cells : fmt::format("{}, {}", cells, things);
}

std::string describe_folder(const Workspace& workspace, const Path& folder) {
    const Path within = folder.lexically_relative(workspace.folders.home);
    return within.empty() || *within.begin() == ".." ? folder : ("~" / within).lexically_normal();
}

std::string describe_rules(const Path& project) {
    return project.empty() ? "the built-in rules" : "the rules of " + project.string();
}

std::string describe_pointer(Workspace& workspace) {
    const auto pointer = pointer_on_map(workspace);
    if (!pointer || !workspace.tab->level().tiles.contains(pointer->cell())) return {};
    const Entity* entity = workspace.play ? nullptr : entity_at(tool_context(workspace), pointer->at);
    return fmt::format(
        "{}, {}   {}", pointer->cell().x, pointer->cell().y,
        entity ? label_of(*entity) : std::string(name_of(workspace.tab->level().tiles[pointer->cell()])));
}

std::vector<std::string> music_choices(const Project& project) {
    std::vector<std::string> names;
    std::error_code error;
    std::filesystem::directory_iterator entry(project.folder.empty() ? Path() : project.folder / "music",
                                              error);
    for (; !error && entry != end(entry); entry.increment(error)) {
        if (entry->path().extension() == ".mp3") names.push_back(entry->path().stem());
    }
    std::ranges::sort(names);
    if (names.empty()) names.emplace_back(kBuiltinMusic);
    return names;
}

std::vector<std::string> standing_warnings(const Tab& tab) {
    std::vector<std::string> warnings = tab.kit->project.warnings;
    if (!tab.disk_warning.empty()) warnings.push_back(tab.disk_warning);
    return warnings;
}

std::vector<LevelCard> make_cards(std::span<const Path> files, const MapArt& art) {
    std::vector<LevelCard> cards;
    for (const Path& file : files) {
        if (is_folder(file)) {
            const std::vector<Path> levels = find_levels(file / "levels").value_or(std::vector<Path>());
            const auto first = make_cards(std::span(levels).first(levels.empty() ? 0 : 1), art);
            cards.push_back({file, one_line(project_name(file)),
                             "Project · " + counted(levels.size(), "level"),
                             first.empty() ? nullptr : first.front().thumbnail});
            continue;
        }
        const auto loaded = read_level(file, {.guess_wall_layer = true});
        if (!loaded) {
            cards.push_back(
                {file, file.filename().string(), is_present(file) ? "Cannot be read" : "No longer there"});
            continue;
        }
        const Level& level = loaded->level;
        cards.push_back({file, one_line(display_name(level, file)),
                         fmt::format("{} · {} × {}", level.is_arena() ? "Arena" : "Level",
                                     level.tiles.size().x, level.tiles.size().y),
                         make_thumbnail(level, art)});
    }
    return cards;
}

std::vector<Path> sample_files() {
    const Path samples = data_folder() / "samples";
    std::vector<Path> files = find_levels(samples).value_or(std::vector<Path>());
    std::ranges::stable_sort(files, {}, [&](const Path& file) {
        return file.parent_path() == samples ? 0 : file.parent_path().filename() == "arenas" ? 2 : 1;
    });
    return files;
}

}  // namespace earshot
