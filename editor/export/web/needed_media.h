#pragma once

#include "runtime/player/web_pack/web_pack.h"

namespace earshot {

/// Drops the pictures and sounds that no play of the pack's playlist can show or sound.
void keep_needed_media(WebPack& pack);

}  // namespace earshot
