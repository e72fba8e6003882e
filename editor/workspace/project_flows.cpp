#include "editor/workspace/project_flows.h"

#include <fmt/core.h>

#include <utility>

#include "editor/projects/project_levels.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/rules_flows.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

/// Shows the page as the disk has it now, with that level picked.
void show_new_file(Workspace& workspace, const Path& file) {
    ProjectPage& page = *workspace.project;
    page.picked_file = file;
    page.survey.invalidate();
    for (const auto& tab : workspace.tabs) tab->checks.invalidate();
    follow_rules(workspace);
}

Result<> check_own_project(const ProjectPage& page) {
    if (page.config->draft.has_home()) return {};
    return fail(page.folder().string(), "", "is Earshot's built-in pack, which is never written");
}

/// The place next to that one in the order of play, as `move_level` and `move_page` take it.
std::optional<ShelfPlace> place_beside(const ProjectPage& page, ShelfPlace place, int by) {
    const auto row = std::ranges::find(page.rows, place.shelf, &ShelfRow::shelf);
    if (place.shelf.kind == Shelf::Kind::Unlisted) return std::nullopt;
    if (by < 0 && place.index > 0) return ShelfPlace{place.shelf, place.index - 1};
    if (by > 0 && place.index + 1 < row->cards.size()) return ShelfPlace{place.shelf, place.index + 2};
    if (place.shelf.kind != Shelf::Kind::Chapter || (row + by)->shelf.kind != Shelf::Kind::Chapter)
        return std::nullopt;
    return ShelfPlace{(row + by)->shelf, by < 0 ? kEndOfShelf : 0};
}

void shift_chapter(Workspace& workspace, std::size_t chapter, int by) {
    const std::size_t other = by < 0 ? chapter - 1 : chapter + 1;
    if (std::max(chapter, other) >= workspace.project->rules().campaign.chapters.size()) return;
    arrange(workspace, "Move a chapter", [&](Rules& rules) {
        std::swap(rules.campaign.chapters[chapter], rules.campaign.chapters[other]);
        return Result<>();
    });
    workspace.project->pick({{Shelf::Kind::Chapter, other}, kEndOfShelf});
}

void follow_renamed_level(Workspace& workspace, const RenamedLevel& renamed) {
    std::vector<std::string>& recent = workspace.preferences.recent_files;
    for (const auto& [from, to] : renamed.files) std::ranges::replace(recent, from.string(), to.string());
    if (renamed.listed_before.empty()) return;
    workspace.project->config->draft.amend(
        [&](Rules& rules) { rename_listed_level(rules, renamed.listed_before, renamed.listed_now); });
}

}  // namespace

Result<> open_project_page(Workspace& workspace, const Path& project) {
    if (workspace.project && is_same_file(workspace.project->folder(), project)) {
        workspace.project->wanted = true;
        workspace.project->survey.look_at_disk();
        bring_to_front(workspace, nullptr);
        follow_rules(workspace);
        return {};
    }
    const auto kit = kit_for(workspace, project);
    if (!kit) return fail(kit);
    close_project(workspace, [&workspace, kit = *kit] {
        workspace.project =
            std::make_unique<ProjectPage>(kit, rules_for(workspace, kit->project), workspace.host.wake);

        workspace.preferences.note_recent(kit->project.folder);
        bring_to_front(workspace, nullptr);
        follow_rules(workspace);
    });
    return {};
}

void browse_to_open_project(Workspace& workspace) {
    finish_gestures(workspace);
    const Path known = project_for_new_level(workspace);
    workspace.browser = FileBrowser::for_folder(
        "Open a project", "Choose a game's assets folder, or the repository that holds it.", "Open",
        known.empty() ? absolute_path(".") : known, workspace.folders.home, [&workspace](const Path& picked) {
            if (is_project(project_meant(picked))) {
                open_or_complain(workspace, picked);
            } else {
                show_error(workspace, "That is not a project",
                           {picked.string(), "",
                            "has no levels/config.json or textures.json, nor has its assets folder"});
            }
        });
}

bool can_show_project(const Workspace& workspace) {
    return workspace.project || (workspace.tab && is_project(workspace.tab->kit->project.folder) &&
                                 !workspace.tab->kit->project.folder.empty());
}

void show_project(Workspace& workspace) {
    const Path own = workspace.tab ? workspace.tab->kit->project.folder : Path();
    open_or_complain(workspace, !own.empty() && is_project(own) ? own : Path(workspace.project->folder()));
}

void close_project(Workspace& workspace, const std::function<void()>& then) {
    const SharedRules config = workspace.project ? workspace.project->config : nullptr;
    const bool last = config && holders_of(workspace, config) == 1;
    const auto close = [&workspace, config, last, then] {
        const bool was_shown = shows_project(workspace);
        if (last) config->copy->discard();
        workspace.project.reset();

        if (was_shown && !workspace.tabs.empty()) bring_to_front(workspace, workspace.tabs.front());
        if (then) then();
    };
    last ? settle_rules(workspace, config, close) : close();
}

bool keep_up_project(Workspace& workspace) {
    return shows_project(workspace) && workspace.project->refresh();
}

bool follow_project_page_files(Workspace& workspace) {
    if (!workspace.project) return false;
    ProjectPage& page = *workspace.project;
    page.survey.look_at_disk();
    if (!page.kit->project.watch.changed()) return false;
    auto kit = kit_for(workspace, page.folder());
    if (!kit) return false;
    page.kit = std::move(*kit);
    if (page.config->draft.modified()) page.rules_followed = 0;
    page.survey.invalidate();
    return true;
}

bool arrange(Workspace& workspace, std::string_view label, const std::function<Result<>(Rules&)>& change) {
    finish_gestures(workspace);
    const bool done = edit_rules(workspace, RulesPart::Campaign, label, change);
    finish_gestures(workspace);
    return done;
}

void move_card(Workspace& workspace, const ShelfCard& card, ShelfPlace to) {
    ProjectPage& page = *workspace.project;
    // The rows, and the card with them, are made anew by the edit.
    const ShelfPlace from = card.place;
    const std::string name = card.name;
    if (from.shelf.holds_pages() != to.shelf.holds_pages()) return;
    if (name.empty() && !from.shelf.holds_pages()) {
        tell(workspace, "Only a level in the project's levels folder can be listed.", Tone::Warning);
        return;
    }
    const auto row = std::ranges::find(page.rows, to.shelf, &ShelfRow::shelf);
    ShelfPlace landing{to.shelf, std::min(to.index, row->cards.size())};
    if (to.shelf == from.shelf && landing.index > from.index) --landing.index;
    page.pick(from);
    const bool moved = arrange(workspace, "Move " + (name.empty() ? "a page" : name), [&](Rules& rules) {
        if (!from.shelf.holds_pages()) return move_level(rules, name, from, to);
        move_page(rules, from, to);
        return Result<>();
    });
    if (moved && to.shelf.kind != Shelf::Kind::Unlisted) page.pick(landing);
}

void shift_picked(Workspace& workspace, int by) {
    const ProjectPage& page = *workspace.project;
    if (const ShelfCard* card = page.picked_card()) {
        if (const auto to = place_beside(page, card->place, by)) move_card(workspace, *card, *to);
    } else if (page.picked && page.picked->shelf.kind == Shelf::Kind::Chapter) {
        shift_chapter(workspace, page.picked->shelf.chapter, by);
    }
}

void remove_picked(Workspace& workspace) {
    ProjectPage& page = *workspace.project;
    if (!page.picked) return;
    const ShelfPlace place = *page.picked;
    const ShelfCard* card = page.picked_card();
    if (card != nullptr && !place.shelf.holds_pages()) {
        move_card(workspace, *card, {});
    } else if (card) {
        arrange(workspace, "Remove a page", [&](Rules& rules) {
            move_page(rules, place, {});
            return Result<>();
        });
        page.picked.reset();
    } else if (place.shelf.kind == Shelf::Kind::Chapter &&
               arrange(workspace, "Remove a chapter",
                       [&](Rules& rules) { return remove_chapter(rules, place.shelf.chapter); })) {
        page.picked.reset();
    }
}

bool can_start_chapter(const Workspace& workspace) {
    const ShelfCard* card = shows_project(workspace) ? workspace.project->picked_card() : nullptr;
    return card != nullptr && !card->name.empty() &&
           (card->place.shelf.kind != Shelf::Kind::Chapter || card->place.index > 0);
}

void start_chapter_at_picked(Workspace& workspace) {
    ProjectPage& page = *workspace.project;
    const ShelfCard card = *page.picked_card();
    const bool splits = card.place.shelf.kind == Shelf::Kind::Chapter;
    const bool made = arrange(workspace, "Add a chapter", [&](Rules& rules) {
        return splits ? split_chapter(rules, card.place) : add_chapter(rules, card.name, card.place);
    });
    const std::size_t chapter =
        splits ? card.place.shelf.chapter + 1 : page.rules().campaign.chapters.size() - 1;
    if (made) page.pick({{Shelf::Kind::Chapter, chapter}, kEndOfShelf});
}

void add_story_page(Workspace& workspace, Shelf shelf) {
    std::size_t index = 0;
    arrange(workspace, "Add a page", [&](Rules& rules) {
        index = pages_on(rules, shelf)->size();
        pages_on(rules, shelf)->push_back({"NEW PAGE", ""});
        return Result<>();
    });
    workspace.project->pick({shelf, index});
    workspace.wants_text = true;
}

const ShelfCard* picked_level(const Workspace& workspace) {
    const ShelfCard* card = shows_project(workspace) ? workspace.project->picked_card() : nullptr;
    return card != nullptr && !card->file.empty() && !card->missing ? card : nullptr;
}

void create_in_project(Workspace& workspace, Level level) {
    ProjectPage& page = *workspace.project;
    ShelfPlace place = usual_place(page.rules(), level.is_arena());
    place.shelf = std::exchange(page.shelf_for_new, std::nullopt).value_or(place.shelf);
    const std::string name = file_name_from(level.settings.name);
    const auto own = check_own_project(page);
    const auto file = own ? create_level(page.folder(), std::move(level), name) : fail(own);
    if (!file) {
        show_error(workspace, "The level cannot be made", file.error());
        return;
    }
    const std::string listed = listed_name_of(page.folder(), *file);
    if (!is_listed(page.rules(), listed))
        arrange(workspace, "List " + listed,
                [&](Rules& rules) { return move_level(rules, listed, {}, place); });
    show_new_file(workspace, *file);
    open_or_complain(workspace, *file);
}

void duplicate_picked(Workspace& workspace) {
    const auto file = duplicate_level(picked_level(workspace)->file);
    if (!file) {
        show_error(workspace, "The level cannot be duplicated", file.error());
        return;
    }
    show_new_file(workspace, *file);
    tell(workspace,
         fmt::format("Made {}. Drag it into a chapter to have it played.", file->filename().string()),
         Tone::Good);
}

Result<> rename_picked(Workspace& workspace, const std::string& name) {
    const ShelfCard* card = picked_level(workspace);
    if (!card) return fail("", "", "the level is no longer there");
    const Path file = card->file;
    if (name == file.stem().string()) return {};
    // A tab may know its file by another path, which cannot be compared once the file is gone.
    std::vector<std::pair<Tab*, bool>> tabs;
    for (const auto& tab : workspace.tabs) {
        if (is_same_file(tab->file.parent_path(), file.parent_path()))
            tabs.emplace_back(tab.get(), tab->disk.differs());
    }
    follow_rules_on_disk(workspace);
    Result<RenamedLevel> renamed;
    write_config_quietly(workspace, workspace.project->config, [&] {
        renamed = rename_level(workspace.project->folder(), file, name, workspace.folders.state);
        return renamed.has_value();
    });
    if (!renamed) return fail(renamed);

    for (const auto& [tab, was_outdated] : tabs) {
        for (const auto& [from, to] : renamed->files) {
            if (tab->file.filename() != from.filename()) continue;
            tab->file.replace_filename(to.filename());
            tab->last_export.clear();
            if (!renamed->map_file.empty() && format_of(to) == LevelFormat::Game)
                tab->document.rename_map(renamed->map_file);
            tab->disk = DiskState::before_reading(tab->file);
            if (was_outdated) {
                tab->disk.forget();
                tab->document.set_file_differs(true);
            }
            break;
        }
    }
    follow_renamed_level(workspace, *renamed);
    show_new_file(workspace, file.parent_path() / (name + file.extension().string()));
    return {};
}

}  // namespace earshot
