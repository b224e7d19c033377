#pragma once

#include "core/inspect/subject.h"
#include "viewer/scene/view.h"

namespace ashlar {

/// Turns the view to the side that a subject is best seen from, lights that side, and frames the subject with some
/// of its surroundings.
void lookAt(const Plan& plan, Subject subject, View& view);

/// Frames one module, as `outline` bounds it, from a little to one side.
void lookAtSpecimen(const Module& module, std::span<const Box> outline, View& view);

}  // namespace ashlar
