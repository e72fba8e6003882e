#pragma once

#include <optional>
#include <set>

#include "formats/model/error.h"
#include "formats/model/rules.h"

// Arranging the lists of config.json. A function that fails has changed nothing.

namespace earshot {

/// The game shows no more pages of an opening or an ending.
inline constexpr std::size_t kMaxShownStoryPages = 8;

/// A row of the project: story pages or levels.
struct CampaignSection {
    enum class Kind : std::uint8_t { Opening, Chapter, Ending, Arenas, Unlisted };

    Kind kind = Kind::Unlisted;
    std::size_t chapter = 0;

    bool operator==(const CampaignSection&) const = default;
    bool holds_pages() const { return kind == Kind::Opening || kind == Kind::Ending; }
    bool takes_level(bool is_arena) const {
        return kind == Kind::Unlisted || kind == (is_arena ? Kind::Arenas : Kind::Chapter);
    }
};

struct CampaignPlace {
    CampaignSection section;
    std::size_t index = 0;

    bool operator==(const CampaignPlace&) const = default;
};

/// Past the end of any section.
inline constexpr std::size_t kEndOfSection = static_cast<std::size_t>(-1);

/// Null for a section that holds no pages.
std::vector<StoryPage>* pages_on(Rules& rules, CampaignSection section);

/// In the campaign or among the arenas.
std::optional<CampaignPlace> place_of_level(const Rules& rules, std::string_view name);
/// Also as the benchmark.
bool is_listed(const Rules& rules, std::string_view name);
/// Every name once: the campaign's, the arenas' and the benchmark's.
std::vector<std::string> listed_levels(const Rules& rules);
/// Where a level goes unless told: last among the arenas, or last in the campaign.
CampaignPlace default_place(const Rules& rules, bool arena);
/// By its number from 0, its title or its name, or as the editor heads it: "Chapter 1". Letter case is free.
Result<std::size_t> find_chapter(const Rules& rules, std::string_view words);

/// Takes the level from `from` and puts it before what is at `to`. Either may be the unlisted section. Fails
/// if a chapter would be left empty.
Result<> move_level(Rules& rules, const std::string& name, CampaignPlace from, CampaignPlace to);
void move_page(Rules& rules, CampaignPlace from, CampaignPlace to);
/// The level moves into a new last chapter.
Result<> add_chapter(Rules& rules, const std::string& name, CampaignPlace from);
/// The level at `first` and those after it become the next chapter.
Result<> split_chapter(Rules& rules, CampaignPlace first);
/// Its levels join the chapter before it, or failing that the one after.
Result<> remove_chapter(Rules& rules, std::size_t chapter);
/// The game needs a benchmark, so if it is one of these, the campaign's first other level takes its place.
Result<> replace_benchmark(Rules& rules, const std::set<std::string>& names);
/// Takes them out of every list, and removes the chapters that this empties.
Result<> unlist_levels(Rules& rules, const std::set<std::string>& names);
void rename_listed_level(Rules& rules, const std::string& from, const std::string& to);

}  // namespace earshot
