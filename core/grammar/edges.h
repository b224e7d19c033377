#pragma once

#include "core/plan/plan.h"

namespace ashlar {

/// Fills the plan's sides and exposed edges from its tiers. Each edge gets its plain, even bays.
void createEdges(Plan& plan);

}  // namespace ashlar
