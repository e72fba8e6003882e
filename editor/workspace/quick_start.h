#pragma once

#include <map>
#include <span>
#include <string>

#include "editor/document/background_job.h"
#include "editor/workspace/workspace.h"
#include "runtime/player/input/input_event.h"

namespace earshot {

/// Decoding every frame of every clip takes longer than the rest of the editor's start, and its first frame
/// needs few of them. So the levels named on the command line open with stills alone, and the rest follow
/// before the first key or click is obeyed.
class QuickStart {
public:
    explicit QuickStart(Workspace& workspace) : workspace_(workspace) {}

    /// Opens each level in a tab. It calls nothing of the host's, so another thread may do it.
    Result<> open(std::span<const std::string> levels);
    /// Call after each frame, before `coming` is handled. Returns whether the pictures have just changed.
    bool keep_up(std::span<const InputEvent> coming);

private:
    using Kits = std::map<Path, std::shared_ptr<const Kit>>;

    void load_in_background();

    Workspace& workspace_;
    bool has_stills_ = false;
    std::optional<BackgroundJob<Kits>> job_;
};

}  // namespace earshot
