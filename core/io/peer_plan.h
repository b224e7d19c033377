#pragma once

#include "core/io/json.h"
#include "core/plan/plan.h"

namespace ashlar {

/// Whether this is a BuildingPlan as the peer serialises it.
bool isPeerPlan(JsonView root);

/// Translates one, moving and mending nothing. docs/inspecting.md says what has to be inferred.
Plan readPeerPlan(JsonView root);

}  // namespace ashlar
