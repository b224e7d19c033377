#pragma once

#include <vector>

#include "core/plan/edge.h"

// Which parts of a tier's sides see daylight. The grammar builds edges from this, and the checks compare with it.
namespace ashlar {

/// A side with its blockers: the touching tiers that cover its whole height. A bridge hides nothing of a tower.
TierSide sideOf(const Tiers& tiers, TierIndex tier, Side side);

/// The side less its blockers, in order, with no part under kShortestEdge.
std::vector<Interval> exposedSpans(const TierSide& side);

/// What the wall does at each end of one exposed span.
Corners cornersOf(const Tiers& tiers, const TierSide& side, Interval span);

}  // namespace ashlar
