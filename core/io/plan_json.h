#pragma once

#include <string>

#include "core/io/json.h"
#include "core/plan/plan.h"

namespace ashlar {

inline constexpr std::string_view kPlanFormat = "ashlar-plan";
inline constexpr int kPlanVersion = 1;

/// A plan file, one entry to a line.
std::string planText(const Plan& plan);

/// The findings and adjustments alone, as JSON.
std::string verdictText(const Plan& plan);

/// Reads a plan as it stands, with no findings yet. A reference that leads nowhere throws InputError; a module that has
/// no builder is left for the checks.
Plan readPlan(JsonView root);

}  // namespace ashlar
