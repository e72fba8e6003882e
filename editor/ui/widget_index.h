#pragma once

#include <string>

#include "editor/drawing/canvas/canvas.h"
#include "formats/files/file_io.h"

namespace earshot {

/// The names and places of a frame's widgets, for tests and scripts that drive the window from outside.
///
/// Its file has a line for each: left, top, right and bottom in pixels, and then the name, with tabs between.
class WidgetIndex {
public:
    /// Nothing is recorded until this is called.
    void publish_to(Path file) { file_ = std::move(file); }

    void begin_frame() { lines_.clear(); }
    /// Later names begin with this and a slash, unless it is empty: "palette/search".
    void set_scope(std::string_view scope) { scope_ = scope; }
    /// A leading icon or `##` is left out of the name.
    void add(std::string_view name, Box box);
    /// Replaces the file in one step, if the last frame differs from what it holds.
    void publish();

private:
    Path file_;
    std::string scope_;
    std::string lines_;
    std::string published_;
};

}  // namespace earshot
