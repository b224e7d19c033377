#pragma once

#include "core/kit/module.h"
#include "core/plan/plan.h"

namespace ashlar {

/// What stands in a placement's `rule` once the user has swapped its module.
inline constexpr std::string_view kOverrideRule = "override";

/// Swaps the modules that the settings override, and reports each override whose target is gone as an adjustment.
void applyOverrides(Plan& plan);

/// Whether the plan has no placement for this override.
bool isDormant(const Plan& plan, std::string_view id);

enum class OverrideScope : std::uint8_t { Bay, Floor, Column };
constexpr auto namesOf(OverrideScope /*tag*/) { return nameList("bay", "floor", "column"); }

/// The ids of the placement and its like: all round its floor, or up its column through podium, shaft or crown.
std::vector<std::string> overrideTargets(const Plan& plan, PlacementIndex chosen, OverrideScope scope);

}  // namespace ashlar
