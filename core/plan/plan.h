#pragma once

#include <string>
#include <vector>

#include "core/plan/placement.h"
#include "core/settings/settings.h"

namespace ashlar {

/// One failure of a named invariant.
struct Finding {
  std::string rule;
  std::string message;
  std::string cause;                  ///< the likely one
  std::vector<std::string> subjects;  ///< ids of the tiers, edges or placements involved
  Box region;                         ///< the geometry at fault

  bool operator==(const Finding&) const = default;
};

/// Every decision about a building, and no triangle.
struct Plan {
  Settings settings;  ///< normalized
  Tiers tiers;
  std::vector<Support> supports;
  std::vector<Cap> caps;
  std::vector<TierSide> sides;
  Table<EdgeIndex, Edge> edges;
  std::vector<Zone> zones;
  Table<PlacementIndex, Placement> placements;
  Symbols symbols;
  std::vector<Adjustment> adjustments;
  std::vector<Finding> findings;
};

/// Unique, and stable under unrelated edits: "shaft-1/front/0/infill/f0/b1".
std::string placementId(const Plan& plan, const Placement& placement);

inline Metres wallPlane(const Plan& plan, const Edge& edge) { return plan.tiers[edge.tier].rect.plane(edge.side); }

/// The world coordinates, across the edge's side, of a range of depths behind its wall.
inline Interval behindWall(const Plan& plan, const Edge& edge, Interval depths) {
  const auto plane = [&](Metres depth) { return wallPlane(plan, edge) - (outward(edge.side) * depth); };
  return Interval::between(plane(depths.start), plane(depths.end));
}

/// A rectangle on an edge's wall, as a flat box in the world.
Box wallBox(const Plan& plan, const Edge& edge, Interval span, Interval y);

/// The world coordinate, across its side, of the placement's local z = 0.
Metres backPlane(const Plan& plan, const Placement& placement);

/// The volume that a placement owns.
Box ownedBox(const Plan& plan, const Placement& placement);

/// The bounds of the tiers. The plan must have one.
Box massBounds(const Plan& plan);

/// Whether two plans from one archetype compile to the same geometry.
bool sameGeometry(const Plan& a, const Plan& b);

}  // namespace ashlar
