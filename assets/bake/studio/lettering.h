#pragma once

#include <string_view>

#include "assets/bake/studio/model.h"

namespace earshot::bake {

/// Writes in bars, centred on the sculptor's origin, in letters 1 tall. Knows the digits and the capitals
/// ACEGIMORTUVY; anything else is a space.
void letter(const Sculptor& sculptor, std::string_view text, double weight, const Material& material);

}  // namespace earshot::bake
