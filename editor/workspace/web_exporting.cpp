#include "editor/workspace/web_exporting.h"

#include <utility>

#include "editor/publish/game_export.h"
#include "editor/workspace/file_flows.h"
#include "editor/workspace/file_writing.h"
#include "editor/workspace/project_flows.h"
#include "editor/workspace/rules_flows.h"
#include "runtime/player/storage/playlist_files.h"

namespace earshot {
namespace {

constexpr const char* kNoWebPage = "The web page was not made";

Path web_campaign_folder(const Workspace& workspace) {
    if (shows_project(workspace)) return workspace.project->folder();
    if (!workspace.tab) return workspace.shown_folder;
    const Path& project = workspace.tab->kit->project.folder;
    return project.empty() ? workspace.tab->file.parent_path() : project;
}

Level named_level_of(const Tab& tab) {
    Level level = tab.level();
    level.settings.name = tab.name();
    return level;
}

Result<Playlist> web_playlist(const Workspace& workspace, WebScope scope) {
    if (scope == WebScope::Level) {
        const Tab& tab = *workspace.tab;
        return Playlist{tab.kit->project.folder, tab.rules(), {{named_level_of(tab), {}, tab.file}}};
    }
    const SharedRules open = front_rules(workspace);
    auto playlist = open_playlist(web_campaign_folder(workspace), {}, open ? &open->draft.rules() : nullptr);
    if (!playlist) return playlist;
    for (PlaylistStage& stage : playlist->stages) {
        for (const auto& tab : workspace.tabs) {
            if (is_same_file(tab->file, stage.file)) stage.level = named_level_of(*tab);
        }
    }
    return playlist;
}

void make_page(Workspace& workspace, Playlist playlist, std::function<void(WebSite)> when_made) {
    if (workspace.web.job) {
        tell(workspace, "Another web page is still being made. Try again in a moment.", Tone::Warning);
        return;
    }
    tell(workspace, "Making the web page…");
    std::string title = web_title(playlist, web_campaign_folder(workspace));
    workspace.web.when_made = std::move(when_made);
    workspace.web.job = std::make_unique<BackgroundJob<Result<WebSite>>>(
        [playlist = std::move(playlist), title = std::move(title)](const std::stop_token&) {
            return make_web_site(playlist, title);
        },
        workspace.host.wake);
}

void show_preview(Workspace& workspace, const WebSite& site) {
    if (!workspace.web.preview) {
        auto started = PreviewServer::start();
        if (!started) {
            show_error(workspace, "The preview cannot start", started.error());
            return;
        }
        workspace.web.preview = std::move(*started);
    }
    workspace.web.preview->serve(site.files);
    const std::string address = workspace.web.preview->address();
    const bool opened = workspace.host.open_in_browser && workspace.host.open_in_browser(address);
    workspace.prompts.push_back(
        {"The preview is at " + address,
         std::string(opened ? "It should be opening in your browser." : "Open that address in a browser.") +
             " Only this computer can reach it, and only until the editor closes.",
         site.warnings,
         {{"Copy the address", [&workspace, address] { workspace.host.set_clipboard(address); }},
          {"Close"}}});
}

void show_exported_page(Workspace& workspace, WebSite site, const Path& folder) {
    if (workspace.web.quits_when_done) return;
    workspace.web.last_folder = folder.parent_path();
    const std::vector<std::string> warnings = std::exchange(site.warnings, {});
    workspace.prompts.push_back(
        {"Exported to the web",
         "Put " + folder.string() +
             " on any web server, and send its link to your testers. Drop the replays that they send back on "
             "this window.",
         warnings,
         {{"Preview", [&workspace, site = std::move(site)] { show_preview(workspace, site); }}, {"Close"}},
         warnings.empty() ? Tone::Good : Tone::Warning});
}

void write_page(Workspace& workspace, const WebSite& site, const Path& folder) {
    write_or_ask(workspace,
                 {.plan = plan_web_site(site, folder),
                  .failure = "The web page was not exported",
                  .on_written = [&workspace, site,
                                 folder](const WritePlan&) { show_exported_page(workspace, site, folder); },
                  .write = write_web_site});
}

void show_refused_levels(Workspace& workspace, const std::vector<RefusedLevel>& levels) {
    Prompt prompt{.title = kNoWebPage, .text = "The game would refuse these:", .tone = Tone::Error};
    for (const RefusedLevel& refused : levels) {
        for (const Problem& problem : refused.problems)
            prompt.details.push_back(problem_line(Path(refused.level).filename(), problem));
    }
    workspace.prompts.push_back(std::move(prompt));
}

}  // namespace

bool has_web_campaign(const Workspace& workspace) {
    return !web_campaign_folder(workspace).empty();
}

void browse_to_export_web(Workspace& workspace, WebScope scope) {
    finish_gestures(workspace);
    auto playlist = web_playlist(workspace, scope);
    if (!playlist) {
        show_error(workspace, kNoWebPage, playlist.error());
        return;
    }
    const std::string name = scope == WebScope::Level
                                 ? export_name(workspace.tab->level(), workspace.tab->file)
                                 : absolute_path(web_campaign_folder(workspace)).filename().string();
    workspace.browser.emplace(
        FileBrowser::Purpose::Web, workspace.web.last_folder, name + "-web", workspace.folders.home,
        [&workspace, playlist = std::move(*playlist)](const Path& folder) {
            make_page(workspace, playlist,
                      [&workspace, folder](const WebSite& site) { write_page(workspace, site, folder); });
        });
}

void preview_on_web(Workspace& workspace) {
    finish_gestures(workspace);
    make_page(workspace, *web_playlist(workspace, WebScope::Level), [&workspace](const WebSite& site) {
        if (!workspace.web.quits_when_done) show_preview(workspace, site);
    });
}

bool keep_up_web(Workspace& workspace) {
    if (!workspace.web.job || !workspace.web.job->done()) return false;
    Result<WebSite> site = std::exchange(workspace.web.job, nullptr)->take();
    workspace.toast.reset();
    if (!site) {
        show_error(workspace, kNoWebPage, site.error());
    } else if (!site->refused.empty()) {
        show_refused_levels(workspace, site->refused);
    } else {
        workspace.web.when_made(std::move(*site));
    }
    // An error or a question keeps the editor open.
    if (std::exchange(workspace.web.quits_when_done, false)) quit(workspace);
    return true;
}

}  // namespace earshot
