// The part of Exports that makes a web page, and previews it.

#include "editor/app/export/exports.h"
#include "editor/export/game_export.h"
#include "runtime/player/storage/playlist_files.h"

namespace earshot {
namespace {

PlaylistStage stage_of(const Tab& tab) {
    PlaylistStage stage{.level = tab.level(), .file = tab.file};
    stage.level.settings.name = tab.name();
    return stage;
}

/// All that a page is made from. Open levels count as they are in their tabs, saved or not.
struct WebSource {
    std::optional<Project> project;
    Path campaign_folder;
    std::vector<PlaylistStage> open_levels;
};

Result<Playlist> campaign_playlist(const WebSource& source) {
    auto playlist =
        open_playlist(source.campaign_folder, {}, source.project ? &source.project->rules : nullptr);
    if (!playlist) return playlist;
    for (PlaylistStage& stage : playlist->stages) {
        if (source.project) apply_renames(source.project->unsaved->renames, stage.level);
        for (const PlaylistStage& open : source.open_levels) {
            if (is_same_file(open.file, stage.file)) stage.level = open.level;
        }
    }
    return playlist;
}

}  // namespace

Path Exports::web_campaign_folder() const {
    if (!workspace_.project()) return welcome_.folder();
    const Path& project = workspace_.project()->folder();
    return project.empty() ? workspace_.tab().file.parent_path() : project;
}

std::function<Result<Exports::Planned>(JobProgress&, const std::stop_token&)> Exports::web_planner(
    WebScope scope, const Path& folder) {
    WebSource source{.campaign_folder = web_campaign_folder()};
    if (workspace_.project()) source.project = workspace_.project()->project();
    for (const SharedTab& tab : workspace_.tabs()) {
        if (scope == WebScope::Campaign || tab == workspace_.shared_tab())
            source.open_levels.push_back(stage_of(*tab));
    }
    return [source = std::move(source), scope, folder](JobProgress&,
                                                       const std::stop_token&) -> Result<Planned> {
        auto playlist = scope == WebScope::Campaign
                            ? campaign_playlist(source)
                            : Playlist{source.project->folder, source.project->rules, source.open_levels};
        if (!playlist) return fail(playlist);
        const std::string title = web_title(*playlist, source.campaign_folder);
        const auto site = make_web_site(std::move(*playlist), title,
                                        source.project ? source.project->unsaved->files : UnsavedFiles());
        if (!site) return fail(site);
        Planned planned{.plan = plan_web_site(*site, folder),
                        .warnings = site->warnings,
                        .summary = "Exported to " + folder.string()};
        for (const RefusedLevel& refused : site->refused) {
            for (const Problem& problem : refused.problems)
                planned.refusals.push_back(problem_line(Path(refused.level).filename().string(), problem));
        }
        return planned;
    };
}

void Exports::browse_to_export_web(WebScope scope) {
    const auto chosen = [this, scope](const Path& folder) {
        const auto on_written = [this, folder](const WritePlan& site) {
            last_web_folder_ = folder.parent_path();
            return Prompt{.title = "Exported to the web",
                          .text = "Put " + folder.string() +
                                  " on any web server, and send its link to your testers. Drop the replays "
                                  "that they send back on this window.",
                          .choices = {{"Preview", [this, site] { show_preview(site, {}); }}, {"Close"}}};
        };
        run({scope == WebScope::Level ? "the level" : "the campaign", web_planner(scope, folder), on_written,
             write_web_site});
    };
    const std::string name = scope == WebScope::Level
                                 ? export_name(workspace_.tab().level(), workspace_.tab().file)
                                 : absolute_path(web_campaign_folder()).filename().string();
    workspace_.dialogs.browse({.kind = BrowseRequest::Kind::FolderAndName,
                               .title = "Export to the web",
                               .verb = "Export",
                               .hint = "The page goes into a folder of this name. Put that on any web "
                                       "server, and send its link to your testers.",
                               .folder = last_web_folder_,
                               .name = name + "-web"},
                              chosen);
}

void Exports::preview_on_web() {
    tasks_.start("Building the web page", web_planner(WebScope::Level, {}),
                 [this](const Result<Planned>& planned) {
                     if (check_planned("the level", planned)) show_preview(planned->plan, planned->warnings);
                 });
}

void Exports::show_preview(const WritePlan& site, const std::vector<std::string>& warnings) {
    if (!preview_server_) {
        auto started = PreviewServer::start();
        if (!started) {
            workspace_.dialogs.show_error("Could not start the preview", started.error());
            return;
        }
        preview_server_ = std::move(*started);
    }
    std::vector<FileContent> files = site.files;
    for (FileContent& file : files) file.path = file.path.filename();
    preview_server_->serve(files);
    const std::string address = preview_server_->address();
    const Host& host = environment_.host;
    const bool opened = host.open_in_browser && host.open_in_browser(address);
    workspace_.dialogs.ask(
        {"The preview is at " + address,
         std::string(opened ? "It is opening in your browser." : "Open that address in a browser.") +
             " Only this computer can reach it, and only until the editor closes.",
         warnings,
         {{"Copy the address", [&host, address] { host.set_clipboard(address); }}, {"Close"}}});
}

}  // namespace earshot
