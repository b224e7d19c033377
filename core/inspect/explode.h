#pragma once

#include "core/plan/plan.h"

namespace ashlar {

/// A copy for looking at, with its levels lifted `gap` apart and the pieces of each level spread by as much.
/// Everything keeps its index. Decks and soffits are added after the plan's own caps, to close what is opened.
Plan exploded(Plan plan, Metres gap);

}  // namespace ashlar
