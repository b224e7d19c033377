#pragma once

#include "viewer/render/canvas.h"

namespace ashlar {

/// Puts the height of each level beside the building, and a scale bar and the title under it. Returns the room that
/// they take.
std::vector<ScreenBox> drawMeasures(Canvas& canvas, const Scene& scene, const View& view);

}  // namespace ashlar
