#include "editor/cli/command.h"
#include "formats/model/text.h"
#include "formats/project/level_file.h"

namespace earshot::cli {
namespace {

Result<int> run_info(const Path& file, const CommonOptions& common) {
    const auto loaded = load_level(file, common);
    if (!loaded) return fail(loaded);
    const Level& level = loaded->level;
    const Cell size = level.tiles.size();
    const auto counts = std::to_array<std::pair<std::string_view, std::size_t>>({
        {"enemies", level.enemies().size()},
        {"lamps", level.lamps().size()},
        {"pickups", level.pickups().size()},
        {"doors", std::ranges::count_if(level.tiles.values(), is_door)},
        {"secrets", level.secrets().size()},
        {"intel", level.intel().size()},
        {"spawns", level.spawns().size()},
    });

    if (common.json) {
        Json info = Json::object();
        info.set("name", Json::string(level.settings.name))
            .set("size_x", Json::integer(size.x))
            .set("size_y", Json::integer(size.y));
        for (const auto& [name, count] : counts)
            info.set(name, Json::integer(static_cast<std::int64_t>(count)));
        print(info);
        return kExitOk;
    }
    console::print("{}: {}, {} by {} cells\n", display_name(level, file),
                   level.is_arena() ? "arena" : "campaign level", size.x, size.y);
    for (const auto& [name, count] : counts) console::print("  {:<8}{:>6}\n", name, count);
    return kExitOk;
}

}  // namespace

Run declare_info(CLI::App& command) {
    auto file = std::make_shared<std::string>();
    command.add_option("LEVEL", *file, "A .earshot file, a game level or a Tiled map")->required();
    return [file](const CommonOptions& common) { return run_info(*file, common); };
}

}  // namespace earshot::cli
