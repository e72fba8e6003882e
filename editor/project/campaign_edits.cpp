#include "editor/project/campaign_edits.h"

#include <fmt/format.h>

#include "formats/model/text.h"

namespace earshot {
namespace {

template <class Item>
auto section_position(std::vector<Item>& list, std::size_t index) {
    return list.begin() + static_cast<std::ptrdiff_t>(std::min(index, list.size()));
}

/// Either list may be null.
template <class Item>
void move_between_sections(Item item, std::vector<Item>* source, std::size_t from, std::vector<Item>* target,
                           std::size_t to) {
    if (source != nullptr && from < source->size()) {
        source->erase(section_position(*source, from));
        if (source == target && to > from) --to;
    }
    if (target) target->insert(section_position(*target, to), std::move(item));
}

Chapter new_chapter(std::size_t index) {
    return {.title = fmt::format("CHAPTER {}", index + 1), .name = "NEW CHAPTER"};
}

std::unexpected<Error> chapter_needs_a_level() {
    return fail("", "", "the game refuses a chapter with no levels", "Remove the chapter instead.");
}

/// Null for a section that holds no such thing, or a chapter that is not there.
std::vector<std::string>* levels_on(Rules& rules, CampaignSection section) {
    if (section.kind == CampaignSection::Kind::Arenas) return &rules.arenas;
    std::vector<Chapter>& chapters = rules.campaign.chapters;
    return section.kind == CampaignSection::Kind::Chapter && section.chapter < chapters.size()
               ? &chapters[section.chapter].levels
               : nullptr;
}

}  // namespace

std::vector<StoryPage>* pages_on(Rules& rules, CampaignSection section) {
    if (!section.holds_pages()) return nullptr;
    return section.kind == CampaignSection::Kind::Opening ? &rules.campaign.opening : &rules.campaign.ending;
}

std::optional<CampaignPlace> place_of_level(const Rules& rules, std::string_view name) {
    const std::vector<Chapter>& chapters = rules.campaign.chapters;
    for (std::size_t i = 0; i <= chapters.size(); ++i) {
        const std::vector<std::string>& names = i < chapters.size() ? chapters[i].levels : rules.arenas;
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) continue;
        return CampaignPlace{i < chapters.size() ? CampaignSection{CampaignSection::Kind::Chapter, i}
                                                 : CampaignSection{CampaignSection::Kind::Arenas},
                             static_cast<std::size_t>(found - names.begin())};
    }
    return std::nullopt;
}

bool is_listed(const Rules& rules, std::string_view name) {
    return name == rules.benchmark_level || place_of_level(rules, name).has_value();
}

std::vector<std::string> listed_levels(const Rules& rules) {
    std::vector<std::string> names = rules.campaign.levels();
    names.insert(names.end(), rules.arenas.begin(), rules.arenas.end());
    names.push_back(rules.benchmark_level);
    std::set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

CampaignPlace default_place(const Rules& rules, bool arena) {
    return {arena ? CampaignSection{CampaignSection::Kind::Arenas}
                  : CampaignSection{CampaignSection::Kind::Chapter, rules.campaign.chapters.size() - 1},
            kEndOfSection};
}

Result<std::size_t> find_chapter(const Rules& rules, std::string_view words) {
    const std::vector<Chapter>& chapters = rules.campaign.chapters;
    const std::string wanted = lower_case(trimmed(words));
    // The ways to name one, each of which wins over those after it.
    std::array<std::vector<std::size_t>, 4> matches;
    std::vector<std::string> choices;
    for (std::size_t i = 0; i < chapters.size(); ++i) {
        const std::array names{std::to_string(i), chapters[i].title, chapters[i].name,
                               fmt::format("Chapter {}", i + 1)};
        for (std::size_t way = 0; way < names.size(); ++way) {
            if (!wanted.empty() && lower_case(trimmed(names[way])) == wanted) matches[way].push_back(i);
        }
        choices.push_back(fmt::format(
            "{} ({})", i, one_line(chapters[i].title.empty() ? names.back() : chapters[i].title)));
    }
    const auto* found = std::ranges::find_if(matches, [](const auto& some) { return !some.empty(); });
    if (found != matches.end() && found->size() == 1) return found->front();
    return fail("", "",
                fmt::format("there is {} chapter {}", found == matches.end() ? "no" : "more than one",
                            one_line(words)),
                fmt::format("Give the number or the title of one of these: {}.", fmt::join(choices, ", ")));
}

Result<> move_level(Rules& rules, const std::string& name, CampaignPlace from, CampaignPlace to) {
    std::vector<std::string>* source = levels_on(rules, from.section);
    std::vector<std::string>* target = levels_on(rules, to.section);
    if (target == nullptr && to.section.kind != CampaignSection::Kind::Unlisted)
        return fail("", "", fmt::format("there is no chapter {}", to.section.chapter));
    if (from.section.kind == CampaignSection::Kind::Chapter && source != target && source != nullptr &&
        source->size() == 1)
        return chapter_needs_a_level();
    move_between_sections(name, source, from.index, target, to.index);
    return {};
}

void move_page(Rules& rules, CampaignPlace from, CampaignPlace to) {
    std::vector<StoryPage>* source = pages_on(rules, from.section);
    if (source == nullptr || from.index >= source->size()) return;
    move_between_sections((*source)[from.index], source, from.index, pages_on(rules, to.section), to.index);
}

Result<> add_chapter(Rules& rules, const std::string& name, CampaignPlace from) {
    std::vector<Chapter>& chapters = rules.campaign.chapters;
    chapters.push_back(new_chapter(chapters.size()));
    auto moved = move_level(rules, name, from, default_place(rules, false));
    if (!moved) chapters.pop_back();
    return moved;
}

Result<> split_chapter(Rules& rules, CampaignPlace first) {
    std::vector<std::string>* levels = levels_on(rules, first.section);
    if (first.section.kind != CampaignSection::Kind::Chapter || levels == nullptr || first.index == 0 ||
        first.index >= levels->size())
        return chapter_needs_a_level();
    Chapter chapter = new_chapter(first.section.chapter + 1);
    chapter.levels.assign(section_position(*levels, first.index), levels->end());
    levels->resize(first.index);
    std::vector<Chapter>& chapters = rules.campaign.chapters;
    chapters.insert(section_position(chapters, first.section.chapter + 1), std::move(chapter));
    return {};
}

Result<> remove_chapter(Rules& rules, std::size_t chapter) {
    std::vector<Chapter>& chapters = rules.campaign.chapters;
    if (chapters.size() < 2 || chapter >= chapters.size())
        return fail("", "", "the game refuses a campaign with no chapters");
    const std::vector<std::string>& levels = chapters[chapter].levels;
    std::vector<std::string>& heir = chapters[chapter == 0 ? 1 : chapter - 1].levels;
    heir.insert(chapter == 0 ? heir.begin() : heir.end(), levels.begin(), levels.end());
    chapters.erase(section_position(chapters, chapter));
    return {};
}

Result<> replace_benchmark(Rules& rules, const std::set<std::string>& names) {
    std::vector<std::string> others = rules.campaign.levels();
    std::erase_if(others, [&](const std::string& name) { return names.contains(name); });
    if (others.empty())
        return fail("", "", "the campaign has no other level, and the game needs one", "Add a level first.");
    if (names.contains(rules.benchmark_level)) rules.benchmark_level = others.front();
    return {};
}

Result<> unlist_levels(Rules& rules, const std::set<std::string>& names) {
    if (auto replaced = replace_benchmark(rules, names); !replaced) return replaced;
    const auto goes = [&](const std::string& name) { return names.contains(name); };
    for (Chapter& chapter : rules.campaign.chapters) std::erase_if(chapter.levels, goes);
    std::erase_if(rules.campaign.chapters, [](const Chapter& chapter) { return chapter.levels.empty(); });
    std::erase_if(rules.arenas, goes);
    return {};
}

void rename_listed_level(Rules& rules, const std::string& from, const std::string& to) {
    for (Chapter& chapter : rules.campaign.chapters) std::ranges::replace(chapter.levels, from, to);
    std::ranges::replace(rules.arenas, from, to);
    if (rules.benchmark_level == from) rules.benchmark_level = to;
}

}  // namespace earshot
