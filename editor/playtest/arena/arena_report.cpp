#include "editor/playtest/arena/arena_report.h"

#include "editor/playtest/arena/arena_maps.h"
#include "editor/playtest/reports/report_parts.h"

namespace earshot {

Result<std::string> arena_report(const std::string& level_name, const std::string& terms, const Bundle& arena,
                                 const ArenaResults& results,
                                 const std::optional<BatchComparison>& comparison) {
    auto font = read_text_font();
    if (!font) return fail(font);
    const ArenaFindings findings = summarise_arena(arena, results);
    ReportPage page("Arena playtest: " + level_name, std::move(*font));
    page.paragraph(terms);
    page.figures(findings.figures);
    if (comparison) report_comparison(page, *comparison);

    std::array<Heatmap, kArenaHeats.size()> heatmaps;
    std::vector<ReportPage::Map> maps;
    for (std::size_t i = 0; i < heatmaps.size(); ++i) {
        heatmaps[i] = arena_heatmap(results, kArenaHeats[i], arena.level.tiles.size());
        maps.push_back({heatmaps[i].title, &heatmaps[i]});
    }
    maps.push_back(
        {"Spawn points by use, and pickups never collected (dashes)", nullptr,
         [&](Canvas& canvas, const MapView& view) { draw_arena_marks(canvas, view, results, findings); }});
    page.heading("Where it happened");
    page.maps(arena.level, arena.pictures ? MapArt(arena.rules, *arena.pictures) : MapArt(), maps);

    for (const ResultTable* table : findings.tables()) report_table(page, *table);
    return page.html();
}

}  // namespace earshot
