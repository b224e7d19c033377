#pragma once

#include "viewer/render/canvas.h"

namespace ashlar {

/// Draws the scene's markers, labels, legends and caption over the bound target.
void drawAnnotations(Canvas& canvas, const Scene& scene, const View& view);

}  // namespace ashlar
