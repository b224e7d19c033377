#pragma once

#include "core/plan/plan.h"

namespace ashlar {

/// Decides a building. The result depends on the settings alone. Throws InputError for an illegal value.
Plan generatePlan(const Settings& settings);

/// `generatePlan`, with the findings of every invariant.
Plan checkedPlan(const Settings& settings);

}  // namespace ashlar
