#pragma once

#include "viewer/render/canvas.h"

namespace ashlar {

/// Puts the scene's markers, labels, legends and caption on the canvas.
void drawAnnotations(Canvas& canvas, const Scene& scene, const View& view);

}  // namespace ashlar
