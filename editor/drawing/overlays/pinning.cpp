#include "editor/drawing/overlays/pinning.h"

#include "formats/model/limits.h"

namespace earshot {
namespace {

template <class Change>
void change_pinned(Document& document, std::string label, Change change) {
    Transaction edit(document, std::move(label));
    LevelSettings settings = document.level().settings;
    change(settings.pinned);
    edit.set_settings(std::move(settings));
    edit.commit();
}

}  // namespace

bool can_pin_check(const Level& level, const PinnedCheck& check) {
    const std::vector<PinnedCheck>& pinned = level.settings.pinned;
    return pinned.size() < kMaxPinnedChecks && std::ranges::count(pinned, check) == 0;
}

bool pin_check(Document& document, const PinnedCheck& check) {
    if (!can_pin_check(document.level(), check)) return false;
    change_pinned(document, "Pin a check",
                  [&](std::vector<PinnedCheck>& pinned) { pinned.push_back(check); });
    return true;
}

void unpin_check(Document& document, std::size_t index) {
    change_pinned(document, "Remove a pinned check", [&](std::vector<PinnedCheck>& pinned) {
        if (index < pinned.size()) pinned.erase(pinned.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void set_pinned_seconds(Transaction& edit, std::size_t index, double seconds) {
    LevelSettings settings = edit.level().settings;
    if (index >= settings.pinned.size() || !std::isfinite(seconds)) return;
    settings.pinned[index].seconds = std::clamp(seconds, 0.0, kMaxCoordinate);
    edit.set_settings(std::move(settings));
}

}  // namespace earshot
