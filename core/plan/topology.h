#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/plan/plan.h"

// What touches what, worked out from geometry alone, so that it holds for a plan edited by hand.
namespace ashlar {

using TierGroup = std::vector<TierIndex>;

/// The tiers that start at each height, from the ground up. Bridges belong to no level.
std::vector<TierGroup> levelsOf(const Tiers& tiers);

/// The groups of touching pieces in one level.
std::vector<TierGroup> towersOf(const Tiers& tiers, const TierGroup& level);

std::vector<Rect> rectsOf(const Tiers& tiers, const TierGroup& group);

/// The footprints of the tiers that stand directly on, or lie directly under, this one's height.
std::vector<Rect> rectsAbove(const Tiers& tiers, const Tier& tier);
std::vector<Rect> rectsBelow(const Tiers& tiers, const Tier& tier);

struct EdgeEnd {
  EdgeIndex edge;
  End end;
};

/// For each end of each edge, the edge that carries the wall on. A bridge's ends have none.
using EdgeLinks = Table<EdgeIndex, EnumArray<End, std::optional<EdgeEnd>>>;
EdgeLinks linkEdges(const Plan& plan);

}  // namespace ashlar
