#include "editor/workspace/quick_start.h"

#include <algorithm>

#include "editor/workspace/file_flows.h"

namespace earshot {
namespace {

bool may_start_something(const InputEvent& event) {
    using enum InputEvent::Kind;
    return event.kind == KeyDown || event.kind == ButtonDown || event.kind == FilesDropped;
}

}  // namespace

Result<> QuickStart::open(std::span<const std::string> levels) {
    workspace_.pictures_wanted = PictureSet::Stills;
    Result<> opened;
    for (const std::string& level : levels) {
        if (opened) opened = open_path(workspace_, level);
    }
    workspace_.pictures_wanted = PictureSet::All;
    has_stills_ = !workspace_.tabs.empty();
    return opened;
}

void QuickStart::load_in_background() {
    Kits wanted;
    for (const auto& tab : workspace_.tabs) wanted[tab->kit->project.folder] = nullptr;
    job_.emplace(
        [wanted](const std::stop_token&) {
            Kits kits;
            for (const auto& [folder, none] : wanted) {
                if (auto project = open_project(folder))
                    kits[folder] = std::make_shared<const Kit>(std::move(*project));
            }
            return kits;
        },
        workspace_.host.wake);
}

bool QuickStart::keep_up(std::span<const InputEvent> coming) {
    if (!has_stills_) return false;
    if (!job_) load_in_background();
    if (!job_->done() && std::ranges::none_of(coming, may_start_something)) return false;
    const Kits kits = job_->take();
    has_stills_ = false;
    for (const auto& tab : workspace_.tabs) {
        if (const auto found = kits.find(tab->kit->project.folder); found != kits.end())
            replace_kit(*tab, found->second);
    }
    return true;
}

}  // namespace earshot
