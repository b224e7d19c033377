#pragma once

#include <optional>

#include "core/plan/edge.h"

namespace ashlar {

/// Equal bays as near 3.2 m as can be. The role's minimum count gives way where it would leave no room for a window.
BayGrid evenBays(Interval span, TierRole role, Side side);

/// The same, with the nearest odd count, so that one bay is at the centre.
BayGrid centredBays(Interval span, TierRole role, Side side);

/// The bays of the edge below, carried up over `span`, so that windows line up. The end bays take up the setback.
/// Empty where that leaves too few.
std::optional<BayGrid> continuedBays(const BayGrid& below, Interval span, TierRole role, Side side);

}  // namespace ashlar
