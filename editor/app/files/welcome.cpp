#include "editor/app/files/welcome.h"

#include <fmt/core.h>

#include <utility>

#include "editor/analysis/solver/naming.h"
#include "editor/app/edit/listings.h"
#include "editor/document/tools/level_templates.h"
#include "editor/drawing/canvas/thumbnail.h"
#include "editor/project/project_levels.h"
#include "formats/files/data_folder.h"
#include "formats/media/pack.h"
#include "formats/model/text.h"
#include "formats/project/project_folder.h"

namespace earshot {
namespace {

constexpr std::size_t kMaxFolderCards = 200;

std::vector<Path> levels_in(const Path& folder) {
    return folder.empty() ? std::vector<Path>() : find_levels(folder).value_or(std::vector<Path>());
}

LevelCard make_card(const Path& file, ProjectThumbnailArt& art) {
    if (is_folder(file)) {
        const std::vector<Path> levels = levels_in(file / "levels");
        return {file, one_line(project_name(file)), "Project · " + counted(levels.size(), "level"),
                levels.empty() ? nullptr : make_card(levels.front(), art).thumbnail};
    }
    const auto level = read_level_to_preview(file);
    if (!level) return {file, file.filename().string(), is_present(file) ? "Cannot be read" : "Missing"};
    const LevelPreview preview = make_level_preview(*level, file, art);
    return {file, preview.title,
            fmt::format("{} · {} × {}", preview.is_arena ? "Arena" : "Level", preview.size.x, preview.size.y),
            preview.thumbnail};
}

/// Those of the first level, the campaign and the arenas, in that order.
std::vector<Path> sample_files() {
    const Path samples = data_folder() / "samples";
    std::vector<Path> files = levels_in(samples);
    std::ranges::stable_sort(files, {}, [&](const Path& file) {
        return file.parent_path() == samples ? 0 : file.parent_path().filename() == "arenas" ? 2 : 1;
    });
    return files;
}

WelcomeCards make_cards(const std::vector<Path>& recent, const Path& folder, JobProgress& progress,
                        const std::stop_token& stop) {
    ProjectThumbnailArt art;
    WelcomeCards cards;
    for (const LevelTemplate& start : level_templates()) {
        cards.templates.push_back(
            {{},
             std::string(start.name),
             fmt::format("Template · {} × {}", start.default_size.x, start.default_size.y),
             make_thumbnail(start.make(start.default_size), art.of({}))});
    }
    for (const Path& file : sample_files()) cards.samples.push_back(make_card(file, art));
    std::vector<Path> in_folder = levels_in(folder);
    in_folder.resize(std::min(in_folder.size(), kMaxFolderCards));
    progress.set_total(static_cast<int>(recent.size() + in_folder.size()));
    const auto add_cards = [&](std::span<const Path> files, std::vector<LevelCard>& list) {
        for (std::size_t i = 0; i < files.size() && !stop.stop_requested(); ++i) {
            list.push_back(make_card(files[i], art));
            progress.advance();
        }
    };
    add_cards(recent, cards.recent);
    add_cards(in_folder, cards.folder);
    return cards;
}

}  // namespace

WelcomeScreen::WelcomeScreen(const Environment& environment, Workspace& workspace)
    : environment_(environment), workspace_(workspace), job_(environment.host.wake) {
    workspace.front_changing.connect([this] {
        job_.cancel();
        stale_ = true;
    });
}

void WelcomeScreen::show_folder(const Path& folder) {
    folder_ = absolute_path(folder);
    cards_.folder.clear();
    stale_ = true;
    workspace_.show_welcome();
}

std::string WelcomeScreen::folder_text() const {
    return describe_folder(folder_, environment_.folders.home);
}

bool WelcomeScreen::update() {
    if (workspace_.mode() == Mode::Welcome && std::exchange(stale_, false)) {
        const std::vector<std::string>& recent = workspace_.preferences.recent_files;
        progress_ = std::make_shared<JobProgress>(environment_.host.wake);
        job_.start([files = std::vector<Path>(recent.begin(), recent.end()), folder = folder_,
                    progress = progress_](const std::stop_token& stop) {
            return make_cards(files, folder, *progress, stop);
        });
    }
    std::optional<WelcomeCards> made = job_.collect();
    if (made) cards_ = std::move(*made);
    return made.has_value();
}

}  // namespace earshot
