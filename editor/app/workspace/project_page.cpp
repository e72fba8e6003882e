#include "editor/app/workspace/project_page.h"

#include <set>
#include <utility>

#include "editor/project/project_levels.h"
#include "formats/bundle/bundle.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

std::vector<SectionRow> section_rows(const Path& project, const Rules& rules,
                                     const std::vector<Path>& files) {
    std::vector<SectionRow> rows;
    std::set<Path> unlisted(files.begin(), files.end());
    const auto add_pages = [&](CampaignSection::Kind kind, std::size_t count) {
        SectionRow& row = rows.emplace_back(CampaignSection{kind});
        for (std::size_t i = 0; i < count; ++i) row.cards.push_back({{row.section, i}});
    };
    const auto add_levels = [&](CampaignSection section, const std::vector<std::string>& names) {
        SectionRow& row = rows.emplace_back(section);
        for (const std::string& name : names) {
            const Path file = listed_level_file(project, name);
            row.cards.push_back(
                {{section, row.cards.size()}, name, file, !is_present(file) || is_folder(file)});
            unlisted.erase(file);
        }
    };
    add_pages(CampaignSection::Kind::Opening, rules.campaign.opening.size());
    for (std::size_t i = 0; i < rules.campaign.chapters.size(); ++i)
        add_levels({CampaignSection::Kind::Chapter, i}, rules.campaign.chapters[i].levels);
    add_pages(CampaignSection::Kind::Ending, rules.campaign.ending.size());
    add_levels({CampaignSection::Kind::Arenas}, rules.arenas);
    SectionRow& rest = rows.emplace_back();
    for (const Path& file : unlisted)
        rest.cards.push_back({{rest.section, rest.cards.size()}, listed_name_of(project, file), file});
    const std::string& benchmark = rules.benchmark_level;
    if (const Path file = listed_level_file(project, benchmark);
        !benchmark.empty() && !place_of_level(rules, benchmark) && !unlisted.contains(file) &&
        (!is_present(file) || is_folder(file)))
        rest.cards.push_back({{rest.section, rest.cards.size()}, benchmark, file, true});
    return rows;
}

}  // namespace

std::string ProjectPage::name() const {
    return project_name(folder());
}

std::set<std::string> ProjectPage::missing_levels() const {
    std::set<std::string> names;
    for (const SectionRow& row : rows_) {
        for (const SectionCard& card : row.cards) {
            if (card.missing) names.insert(card.name);
        }
    }
    return names;
}

const SectionCard* ProjectPage::selected_card() const {
    const auto row =
        selection_ ? std::ranges::find(rows_, selection_->section, &SectionRow::section) : rows_.end();
    return row != rows_.end() && selection_->index < row->cards.size() ? &row->cards[selection_->index]
                                                                       : nullptr;
}

const SectionCard* ProjectPage::selected_level() const {
    const SectionCard* card = selected_card();
    return card != nullptr && !card->file.empty() && !card->missing ? card : nullptr;
}

void ProjectPage::select(std::optional<CampaignPlace> place) {
    selection_ = place;
    const SectionCard* card = selected_card();
    selected_file_ = card ? card->file : Path();
}

void ProjectPage::select_file(const Path& file) {
    selected_file_ = file;
    if (const SectionCard* card = selected_card(); card != nullptr && card->file == file) return;
    selection_.reset();
    for (const SectionRow& row : rows_) {
        const auto found = std::ranges::find(row.cards, file, &SectionCard::file);
        if (found != row.cards.end() && !selection_) selection_ = found->place;
    }
}

FileWatch ProjectPage::watch_campaign() const {
    std::vector<Path> files;
    for (const std::string& listed : rules().campaign.levels()) {
        files.push_back(listed_level_file(folder(), listed));
        if (const LevelReport* report = scanner.report_of(files.back()))
            files.insert(files.end(), report->watch.files().begin(), report->watch.files().end());
    }
    return FileWatch(std::move(files));
}

void ProjectPage::show_playtest(CampaignPlaytest playtest) {
    playtest_ = std::move(playtest);
    check_playtest();
}

void ProjectPage::check_playtest() {
    if (!playtest_) return;
    const Project& played = playtest_->project;
    playtest_->stale = played.rules.campaign.levels() != rules().campaign.levels() ||
                       !plays_the_same(played.rules, rules()) || played.pictures != project_->pictures() ||
                       playtest_->levels.changed();
}

bool ProjectPage::update() {
    const bool rules_changed = std::exchange(listed_revision_, project_->revision()) != project_->revision();
    if (rules_changed) scanner.invalidate();
    if (!scanner.update(project_->project()) && !rules_changed) return false;
    rows_ = section_rows(folder(), rules(), scanner.files());
    if (!selected_file_.empty()) select_file(Path(selected_file_));
    check_playtest();
    return true;
}

}  // namespace earshot
