#pragma once

#include "assets/bake/studio/palette.h"
#include "assets/bake/studio/relief.h"

namespace earshot::bake {

/// Lights a relief and reduces it to the palette, in the camera's size. Pixels are opaque or clear.
Picture render_relief(const Relief& relief, Palette& palette);

/// Traces a model, develops it and draws a dark line round all of it that does not glow.
Picture render_model(const Model& model, const Camera& camera, Palette& palette);

}  // namespace earshot::bake
