#pragma once

#include <vector>

#include "core/plan/plan.h"

namespace ashlar {

/// Closes the mass, whatever the façades do: decks, soffits, raised deck edges and connectors over the seams.
/// Needs the plan's tiers, sides and edges.
std::vector<Cap> createCaps(const Plan& plan);

}  // namespace ashlar
