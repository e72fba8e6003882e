#include "editor/workspace/project_page.h"

#include <set>
#include <utility>

#include "editor/projects/project_levels.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

std::vector<ShelfRow> shelf_rows(const Path& project, const Rules& rules, const std::vector<Path>& files) {
    std::vector<ShelfRow> rows;
    std::set<Path> unlisted(files.begin(), files.end());
    const auto add_pages = [&](Shelf::Kind kind, std::size_t count) {
        ShelfRow& row = rows.emplace_back(Shelf{kind});
        for (std::size_t i = 0; i < count; ++i) row.cards.push_back({{row.shelf, i}});
    };
    const auto add_levels = [&](Shelf shelf, const std::vector<std::string>& names) {
        ShelfRow& row = rows.emplace_back(shelf);
        for (const std::string& name : names) {
            const Path file = listed_level_file(project, name);
            row.cards.push_back(
                {{shelf, row.cards.size()}, name, file, !is_present(file) || is_folder(file)});
            unlisted.erase(file);
        }
    };
    add_pages(Shelf::Kind::Opening, rules.campaign.opening.size());
    for (std::size_t i = 0; i < rules.campaign.chapters.size(); ++i)
        add_levels({Shelf::Kind::Chapter, i}, rules.campaign.chapters[i].levels);
    add_pages(Shelf::Kind::Ending, rules.campaign.ending.size());
    add_levels({Shelf::Kind::Arenas}, rules.arenas);
    ShelfRow& rest = rows.emplace_back();
    for (const Path& file : unlisted)
        rest.cards.push_back({{rest.shelf, rest.cards.size()}, listed_name_of(project, file), file});
    return rows;
}

}  // namespace

std::string ProjectPage::name() const {
    return project_name(folder());
}

const ShelfCard* ProjectPage::picked_card() const {
    const auto row = picked ? std::ranges::find(rows, picked->shelf, &ShelfRow::shelf) : rows.end();
    return row != rows.end() && picked->index < row->cards.size() ? &row->cards[picked->index] : nullptr;
}

void ProjectPage::pick(ShelfPlace place) {
    picked = place;
    const ShelfCard* card = picked_card();
    picked_file = card ? card->file : Path();
}

bool ProjectPage::refresh() {
    const bool rearranged = std::exchange(rules_listed, config->draft.revision()) != config->draft.revision();
    if (!survey.update(kit->project) && !rearranged) return false;
    rows = shelf_rows(folder(), rules(), survey.files());
    const ShelfCard* card = picked_card();
    if (picked_file.empty() || (card != nullptr && card->file == picked_file)) return true;
    picked.reset();
    for (const ShelfRow& row : rows) {
        const auto found = std::ranges::find(row.cards, picked_file, &ShelfCard::file);
        if (found != row.cards.end() && !picked) picked = found->place;
    }
    return true;
}

}  // namespace earshot
