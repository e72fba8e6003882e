#include "editor/ui/headless_window.h"

#include "editor/ui/frame_runner.h"

namespace earshot {

struct HeadlessWindow::Parts {
    Parts(Editor& editor, Cell size) : bridge(size), frames(editor, bridge) {}

    ImGuiBridge bridge;
    FrameRunner frames;
};

HeadlessWindow::HeadlessWindow(Editor& editor, Cell size) : parts_(std::make_unique<Parts>(editor, size)) {
    apply_theme(1);
}

HeadlessWindow::~HeadlessWindow() = default;

void HeadlessWindow::frame() {
    // As before a shortcut: a field that kept the keyboard would write its text back over the caller's edits.
    release_keyboard();
    parts_->frames.request_frames(1);
    parts_->frames.run_due_frames();
}

}  // namespace earshot
