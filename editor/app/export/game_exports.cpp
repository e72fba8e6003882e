// The part of Exports that writes the game's files and Tiled's.

#include <fmt/core.h>

#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/app/export/exports.h"
#include "editor/export/game_export.h"
#include "editor/export/project_export.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"
#include "formats/saving/level_save.h"

namespace earshot {
namespace {

std::vector<std::string> lines_of(std::span<const Problem> problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems)
        lines.push_back((problem.at ? fmt::format("{},{}: ", problem.at->x, problem.at->y) : "") +
                        problem.message);
    return lines;
}

std::vector<std::string> lines_of(std::span<const FileProblems> files) {
    std::vector<std::string> lines;
    for (const FileProblems& file : files) {
        for (const Problem& problem : file.problems)
            lines.push_back(fmt::format("{}: {}", file.file.filename().string(), problem.message));
    }
    return lines;
}

bool is_unsaved_part(const ProjectPage& page, const Tab& tab) {
    return &tab.project() == &page.project() && !tab.file.empty() && tab.document.modified();
}

}  // namespace

void Exports::browse_to_export_level() {
    const Tab& tab = workspace_.tab();
    if (!check_planned("the level", Planned{.refusals = lines_of(export_refusals(tab.check_input()))})) {
        workspace_.layout().show("problems");
        return;
    }
    const std::string& last_game = workspace_.preferences.game_folder;
    const bool is_first = tab.last_export.empty();
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::FolderAndName,
         .title = "Export to the game",
         .verb = "Export",
         .hint =
             "Choose the game's assets folder. The level goes into its levels folder, and the map into maps.",
         .folder = !is_first           ? assets_folder_of(tab.last_export)
                   : last_game.empty() ? tab.project().folder()
                                       : Path(last_game),
         .name = export_name(tab.level(), is_first ? tab.file : tab.last_export),
         .is_listed =
             [](const Path& folder, const std::string& name) {
                 return game_lists_level(resolve_game_folder(folder), name);
             }},
        [this](const Path& picked) {
            export_level(resolve_game_folder(picked.parent_path()), picked.filename().string());
        });
}

void Exports::export_level(const Path& game, const std::string& name) {
    const SharedTab tab = workspace_.shared_tab();
    const auto start = [this, tab, game, name] { export_tab(tab, game, name, false); };
    const bool needs_saving =
        tab->project().has_unsaved_content() && is_same_file(tab->project().folder(), game);
    needs_saving ? saving_.save_rules(tab->shared_project(), start) : start();
}

void Exports::export_tab(const SharedTab& tab, const Path& game, const std::string& name, bool brings_types) {
    KnownFiles known = tab->exported;
    known.add(tab->disk.known());
    const auto plan = [level = tab->level(), project = tab->project().project(), file = tab->file, game, name,
                       known, brings_types, texts = tab->project().earlier_texts,
                       lists = lists_level](JobProgress&, const std::stop_token&) -> Result<Planned> {
        auto made = plan_export(
            {level, project.rules, project.pictures.get(), project.folder, file, {}, project.unsaved}, game,
            name, brings_types, texts);
        if (!made) return fail(made);
        if (!made->refusals.empty()) {
            Planned refused{.refusals = lines_of(made->refusals)};
            if (!brings_types)
                std::ranges::transform(made->lacking_types, std::back_inserter(refused.lacking_types),
                                       as_title);
            return refused;
        }
        // What the plan has just read is newer than what the tab knows.
        const KnownFiles read = std::exchange(made->known, known);
        made->known.add(read);
        if (const auto listed = lists ? register_level(*made, level.is_arena()) : Result<>(); !listed)
            return fail(listed);
        Planned planned{.summary = "Exported to " + made->files.back().path.string()};
        for (const Error& warning : made->warnings) planned.warnings.push_back(describe(warning));
        planned.plan = static_cast<WritePlan&&>(*made);
        return planned;
    };
    const auto on_written = [this, tab, game, state = tab->document.state()](const WritePlan& written) {
        workspace_.preferences.game_folder = game.string();
        tab->last_export = written.files.back().path;
        tab->exported.add(KnownFiles(written.files));
        if (!is_same_file(tab->last_export, tab->file)) return std::nullopt;
        tab->mark_saved_as(written.files, state);
        if (tab->prefabs.has_unsaved()) saving_.save(tab);
        return std::nullopt;
    };
    run({"the level", plan, on_written, write_plan,
         [this, tab, game, name] { export_tab(tab, game, name, true); }});
}

void Exports::browse_to_export_project() {
    const ProjectPage& page = *workspace_.project_page();
    std::vector<std::string> unsaved;
    if (page.project().modified())
        unsaved.emplace_back(page.project().has_unsaved_content() ? "The project's content" : "config.json");
    for (const SharedTab& tab : workspace_.tabs()) {
        if (is_unsaved_part(page, *tab)) unsaved.push_back(tab->file.filename().string());
    }
    if (unsaved.empty()) {
        browse_for_game_folder();
        return;
    }
    workspace_.dialogs.ask({"Save before exporting?",
                            "The export is made from the saved files, and these have unsaved changes:",
                            std::move(unsaved),
                            {{"Save all", [this] { save_project_then_export(); }}, {"Cancel"}},
                            Tone::Warning});
}

void Exports::save_project_then_export() {
    ProjectPage& page = *workspace_.project_page();
    for (const SharedTab& tab : workspace_.tabs()) {
        if (!is_unsaved_part(page, *tab)) continue;
        saving_.save(tab, [this] { save_project_then_export(); });
        return;
    }
    saving_.save_rules(page.shared_project(), [this] { browse_for_game_folder(); });
}

void Exports::browse_for_game_folder() {
    const std::string& last = workspace_.preferences.game_folder;
    workspace_.dialogs.browse(
        {.kind = BrowseRequest::Kind::Folder,
         .title = "Export the project",
         .verb = "Export",
         .hint =
             "Choose the game's assets folder. Every level goes there, with config.json and the project's "
             "pictures, sounds and music. If the game would refuse any of it, nothing is written.",
         .folder = last.empty() ? workspace_.project_page()->folder() : Path(last)},
        [this](const Path& picked) { export_project(resolve_game_folder(picked)); });
}

void Exports::export_project(const Path& game) {
    const auto plan = [source = workspace_.project_page()->folder(), game](
                          JobProgress& progress, const std::stop_token& stop) -> Result<Planned> {
        auto made = plan_project_export(source, game, progress, stop);
        if (!made) return fail(made);
        Planned planned{
            .refusals = lines_of(made->refusals),
            .warnings = lines_of(made->warnings),
            .summary = fmt::format("Exported {} to {}", counted(made->levels, "level"), game.string())};
        planned.plan = static_cast<WritePlan&&>(*made);
        return planned;
    };
    run({"the project", plan, [this, game](const WritePlan&) {
             workspace_.preferences.game_folder = game.string();
             return std::nullopt;
         }});
}

void Exports::browse_to_export_tiled() {
    const SharedTab tab = workspace_.shared_tab();
    workspace_.dialogs.browse({.kind = BrowseRequest::Kind::Save,
                               .title = "Export to Tiled",
                               .verb = "Export",
                               .hint = "End the name in .tmj for JSON, or in .tmx for XML.",
                               .folder = tab->folder(),
                               .name = export_name(tab->level(), tab->file) + ".tmj",
                               .endings = {".tmj", ".tmx"},
                               .read_preview = read_level_to_preview},
                              [this, tab](const Path& file) {
                                  is_same_file(file, tab->file) && !tab->import ? saving_.save(tab)
                                                                                : export_tiled(tab, file);
                              });
}

void Exports::export_tiled(const SharedTab& tab, const Path& file) {
    // The tileset is made from the project's files.
    if (tab->project().has_unsaved_content() && tab->project().can_save()) {
        saving_.save_rules(tab->shared_project(), [this, tab, file] { export_tiled(tab, file); });
        return;
    }
    const auto plan = [level = with_project(tab->level(), tab->project().folder(), file), file,
                       source = tab->file,
                       known = tab->exported](JobProgress&, const std::stop_token&) -> Result<Planned> {
        auto made = plan_level_save(level, file, {FileOrigin::Kind::Export, source});
        if (!made) return fail(made);
        made->plan.known = known;
        return Planned{.plan = std::move(made->plan), .summary = "Exported to " + file.string()};
    };
    run({"the map", plan, [tab](const WritePlan& written) {
             tab->exported.add(KnownFiles(written.files));
             return std::nullopt;
         }});
}

}  // namespace earshot
