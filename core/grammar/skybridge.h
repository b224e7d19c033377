#pragma once

#include "core/plan/mass.h"
#include "core/settings/normalize.h"

namespace ashlar {

/// Joins twin towers at the floor nearest the one asked for, or reports why it cannot.
void addSkybridge(Tiers& tiers, Normalized& normalized);

}  // namespace ashlar
