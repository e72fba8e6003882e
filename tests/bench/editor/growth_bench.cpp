#include "editor/analysis/checks/checks.h"
#include "editor/document/transaction.h"
#include "formats/project/level_file.h"
#include "tests/bench/table/measure.h"
#include "tests/bench/table/subjects.h"
#include "tests/support/places.h"
#include "tests/support/sketch.h"

namespace earshot {
namespace {

/// Undoing an edit that changed every cell, and moved half of the entities and removed the rest.
Measure undo_of_everything(const Level& level) {
    Document document(level);
    Transaction edit(document, "Everything");
    for_each_cell(level.tiles.bounds(), [&](Cell cell) { edit.set_tile(cell, Tile::Moss); });
    std::vector<Entity> moved;
    std::vector<EntityId> removed;
    for (const EntityKind kind : {EntityKind::Enemy, EntityKind::Lamp, EntityKind::Pickup}) {
        for (const Entity& entity : document.level().entities.of(kind)) {
            if (moved.size() > removed.size()) {
                removed.push_back(entity.id);
            } else {
                moved.emplace_back(entity).at.x += 1;
            }
        }
    }
    edit.update(std::move(moved));
    edit.remove(removed);
    edit.commit();
    const Measure time = processor_time([&] { document.undo(); });
    require_true(
        document.level().tiles == level.tiles && document.level().entities.size() == level.entities.size(),
        "the undo fell short");
    return time;
}

/// From 320 by 320 with 4,500 entities to 1008 by 1008 with 45,000. Growth in proportion gives 10 times, and
/// more where the larger level outgrows a cache; growth with the square would give 100.
EARSHOT_BENCHMARK(growth) {
    const Rules& rules = pack_rules();
    const TempFolder folder;
    struct Subject {
        Level level;
        Path file;
    };
    const Subject large{room_grid(1008, 15'000), folder / "large.earshot"};
    const Subject small{room_grid(320, 1'500), folder / "small.earshot"};
    const auto add = [&](const std::string& verb, auto work) {
        const auto [ours, tenth] = best_of(7, [&] { return work(large); }, [&] { return work(small); });
        table.add({verb + " 1008×1008 with 45,000 entities", ours, "a tenth of the cells and entities", tenth,
                   at_most_times(15)});
    };
    add("Save", [](const Subject& it) { write_level(it.level, it.file).value(); });
    add("Load", [](const Subject& it) { read_level(it.file).value(); });
    add("Check", [&](const Subject& it) { benchmark::DoNotOptimize(check_level({it.level, rules})); });
    add("Undo an edit of all of", [](const Subject& it) { return undo_of_everything(it.level); });
}

}  // namespace
}  // namespace earshot
