#pragma once

#include "core/plan/mass.h"
#include "core/settings/normalize.h"

namespace ashlar {

/// Every tier, from the ground up, with any bridge last. Adds to the adjustments where the mass had to give way.
Tiers createTiers(Normalized& normalized);

}  // namespace ashlar
