#pragma once

#include "core/plan/plan.h"
#include "core/settings/table.h"

namespace ashlar {

/// Whether moving this one setting can change the building. It tries other values instead of asking a list, so the
/// answer holds for a user's archetype too. `plan` is what `requested` gives.
bool hasEffect(const SettingRow& row, const Settings& requested, const Plan& plan);

}  // namespace ashlar
