#include "editor/app/export/exports.h"

namespace earshot {

bool Exports::check_planned(const std::string& subject, const Result<Planned>& planned) {
    if (!planned) {
        workspace_.dialogs.show_error("Could not export " + subject, planned.error());
    } else if (!planned->refusals.empty()) {
        workspace_.dialogs.ask({.title = "The game would refuse " + subject,
                                .text = "Nothing was written.",
                                .details = planned->refusals,
                                .tone = Tone::Error});
    }
    return planned && planned->refusals.empty();
}

void Exports::run(Job job) {
    const std::string activity = "Exporting " + job.subject;
    auto plan = std::move(job.plan);
    tasks_.start(activity, std::move(plan), [this, job = std::move(job), activity](Result<Planned> planned) {
        if (planned && !planned->lacking_types.empty()) {
            workspace_.dialogs.ask(
                {"The game lacks some of what this level uses",
                 "These can be added to it, with their pictures. What it has already stays as it is.",
                 planned->lacking_types,
                 {{"Bring them along", job.with_types}, {"Cancel"}},
                 Tone::Warning});
            return;
        }
        if (!check_planned(job.subject, planned)) return;
        const auto report = [this, job, summary = planned->summary,
                             warnings = planned->warnings](const WritePlan& written) {
            for (const SharedTab& tab : workspace_.tabs()) tab->checks.invalidate();
            workspace_.dialogs.notify(summary, Tone::Good);
            const std::optional<Prompt> own = job.on_written ? job.on_written(written) : std::nullopt;
            if (!own && warnings.empty()) return;
            Prompt prompt = own.value_or(Prompt{.title = "Exported, with warnings", .text = summary});
            prompt.details = warnings;
            prompt.tone = warnings.empty() ? Tone::Good : Tone::Warning;
            workspace_.dialogs.ask(std::move(prompt));
        };
        writer_.write({.plan = std::move(planned->plan),
                       .failure = "Could not export " + job.subject,
                       .on_written = report,
                       .activity = activity,
                       .write = job.write});
    });
}

void Exports::add_level_actions(ActionTable& table) {
    const Action::Test if_tab = workspace_.if_tab();
    table.add("file.export", "Export to the game…", icons::kExport, {"Ctrl+E"}, if_tab,
              [this] { browse_to_export_level(); });
    table.add("file.export_web", "Export to the web…", "", {"Ctrl+Shift+E"}, if_tab,
              [this] { browse_to_export_web(WebScope::Level); });
    table.add(
        "file.export_campaign_web", "Export the campaign to the web…", "", {},
        [this] { return !web_campaign_folder().empty(); },
        [this] { browse_to_export_web(WebScope::Campaign); });
    table.add("file.preview_web", "Preview in a browser", "", {}, if_tab, [this] { preview_on_web(); });
    table.add("file.export_tiled", "Export to Tiled…", "", {}, if_tab, [this] { browse_to_export_tiled(); });
}

void Exports::add_project_action(ActionTable& table) {
    table.add(
        "project.export", "Export the project…", icons::kExport, {"Ctrl+E"},
        [this] { return workspace_.mode() == Mode::Project; }, [this] { browse_to_export_project(); });
}

}  // namespace earshot
