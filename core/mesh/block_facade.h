#pragma once

#include "core/mesh/instancer.h"
#include "core/plan/plan.h"

namespace ashlar {

/// The walls at the lowest detail. Each is one sheet of glass, set back behind a grid of spandrels and piers, so that
/// its cost grows with floors plus bays and not with their product.
void addBlockFacades(const Plan& plan, Instancer& instancer);

}  // namespace ashlar
