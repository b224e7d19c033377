#pragma once

#include "core/mesh/writer.h"

// People, one unit tall to the crown of the head, standing on the origin and facing +Z.
namespace ashlar {

/// In a long robe, with a torch held up to 1.25 and a tablet on the other arm.
void robedFigure(MeshWriter& out, const Surface& surface);

/// At ease, for judging scale.
void standingFigure(MeshWriter& out, const Surface& surface);

}  // namespace ashlar
