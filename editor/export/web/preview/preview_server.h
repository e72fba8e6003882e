#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/files/file_io.h"

namespace earshot {

/// Serves a few files from memory, to this machine alone, until it is destroyed.
class PreviewServer {
public:
    /// On a free port.
    static Result<std::unique_ptr<PreviewServer>> start();
    PreviewServer(const PreviewServer&) = delete;
    PreviewServer& operator=(const PreviewServer&) = delete;
    ~PreviewServer();

    /// In place of those before. index.html is also the address itself.
    void serve(std::vector<FileContent> files);
    /// "http://127.0.0.1:PORT/".
    std::string address() const;

private:
    PreviewServer();

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace earshot
