#pragma once

#include <functional>
#include <memory>

#include "editor/document/background_job.h"
#include "editor/web/preview/preview_server.h"
#include "editor/web/web_export.h"

namespace earshot {

/// The editor's exports to the web.
struct WebWork {
    std::unique_ptr<BackgroundJob<Result<WebSite>>> job;
    std::function<void(WebSite)> when_made;
    bool quits_when_done = false;
    std::unique_ptr<PreviewServer> preview;
    Path last_folder;  ///< The one above the last export.
};

}  // namespace earshot
