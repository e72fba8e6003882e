#pragma once

#include <memory>

#include "editor/app/editor.h"

namespace earshot {

/// Lays out an Editor's frames as its real window does, with no display and no OpenGL. ImGui has one current
/// context, so only one window of either kind may exist at a time.
class HeadlessWindow {
public:
    HeadlessWindow(Editor& editor, Cell size);
    HeadlessWindow(const HeadlessWindow&) = delete;
    HeadlessWindow& operator=(const HeadlessWindow&) = delete;
    ~HeadlessWindow();

    /// Refreshes the editor, lays it out and runs what that posted. It gives the map its place on screen,
    /// and leaves the pointer and any field edit that the caller began as they are.
    void frame();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace earshot
