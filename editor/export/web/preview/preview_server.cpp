#include "editor/export/web/preview/preview_server.h"

#include <fmt/chrono.h>
#include <httplib.h>

#include <algorithm>
#include <ctime>
#include <future>
#include <mutex>

namespace earshot {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

/// A page from elsewhere can point a name of its own at loopback, but cannot hide that name.
bool is_addressed_to_loopback(const httplib::Request& request) {
    const std::string host = request.get_header_value("Host");
    const std::string name = host.substr(0, host.find(':'));
    return name == kLoopback || name == "localhost";
}

}  // namespace

struct PreviewServer::State {
    void answer(const httplib::Request& request, httplib::Response& response) {
        const std::scoped_lock lock(mutex);
        const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
        const auto file = std::ranges::find(files, Path(name), &FileContent::path);
        if (!is_addressed_to_loopback(request)) {
            response.status = 403;
        } else if (file == files.end()) {
            response.status = 404;
        } else {
            response.set_header("Cache-Control", "no-cache");
            response.set_header("Last-Modified", fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(date)));
            response.set_content(file->bytes,
                                 name.ends_with(".html") ? "text/html" : "application/octet-stream");
        }
    }

    std::mutex mutex;
    std::vector<FileContent> files;
    std::time_t date = 0;
    int port = 0;
    httplib::Server server;
    std::future<bool> listening;
};

PreviewServer::PreviewServer() : state_(std::make_unique<State>()) {}

PreviewServer::~PreviewServer() {
    if (!state_->listening.valid()) return;
    // A server that has yet to begin listening does not hear that it should stop.
    while (!state_->server.is_running() &&
           state_->listening.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
    state_->server.stop();
    state_->listening.wait();
}

Result<std::unique_ptr<PreviewServer>> PreviewServer::start() {
    std::unique_ptr<PreviewServer> preview(new PreviewServer);
    State& state = *preview->state_;
    state.server.Get("/.*", [&state](const httplib::Request& request, httplib::Response& response) {
        state.answer(request, response);
    });
    // Closing the editor waits for a connection that a browser has left idle.
    state.server.set_keep_alive_max_count(1);
    state.server.set_keep_alive_timeout(1);
    state.port = state.server.bind_to_any_port(kLoopback);
    if (state.port < 0) return fail("", "", fmt::format("no port can be opened on {}", kLoopback));
    state.listening = std::async(std::launch::async, [&state] { return state.server.listen_after_bind(); });
    return preview;
}

void PreviewServer::serve(std::vector<FileContent> files) {
    const std::scoped_lock lock(state_->mutex);
    state_->files = std::move(files);
    state_->date = std::max(std::time(nullptr), state_->date + 1);
}

std::string PreviewServer::address() const {
    return fmt::format("http://{}:{}/", kLoopback, state_->port);
}

}  // namespace earshot
