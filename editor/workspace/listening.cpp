#include "editor/workspace/listening.h"

#include "editor/overlays/sheet.h"
#include "editor/workspace/playing.h"

namespace earshot {

bool can_listen(const Workspace& workspace) {
    const Sheet* sheet = workspace.editing() ? workspace.tab->overlays.sheet_of(Overlay::Noise) : nullptr;
    return sheet != nullptr && sheet->heard;
}

void listen_to_probe(Workspace& workspace) {
    Mixer* mixer = can_listen(workspace) ? open_mixer(workspace) : nullptr;
    if (!mixer) return;
    const HeardSound& heard = *workspace.tab->overlays.sheet_of(Overlay::Noise)->heard;
    mixer->pause_effects(false);
    mixer->set_volume({.effects = workspace.preferences.volume});
    mixer->listen_from(heard.listener);
    mixer->play(heard.sound, {heard.source, heard.muffled});
}

}  // namespace earshot
