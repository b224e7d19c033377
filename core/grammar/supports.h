#pragma once

#include <vector>

#include "core/plan/mass.h"

namespace ashlar {

/// A grid of piers under each part of a level that spans a void.
std::vector<Support> createSupports(const Tiers& tiers);

}  // namespace ashlar
