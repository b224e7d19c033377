#pragma once

#include "core/debug/layers.h"
#include "core/plan/topology.h"

namespace ashlar {

/// A flat drawing in metres, with x to the right and y down. It knows no UI toolkit.
struct Drawing {
  struct Area {
    Interval x;
    Interval y;
    Colour fill;
    Colour border;
    std::string text;  ///< shown in it where there is room
    std::optional<Subject> subject;
  };
  /// A measured length, drawn beside the line from one point to the other, on its left.
  struct Dimension {
    glm::dvec2 from;
    glm::dvec2 to;
    std::string text;
  };

  std::vector<Area> areas;  ///< back to front; one with no width or height is a line
  std::vector<Dimension> dimensions;

  /// Of the areas, in x and in y.
  [[nodiscard]] std::pair<Interval, Interval> bounds() const;
  /// The frontmost subject within `reach` of a point.
  [[nodiscard]] std::optional<Subject> subjectAt(glm::dvec2 point, Metres reach) const;
};

/// One level from above, with the front at the bottom: pieces, edges, blockers, piers, findings and dimensions.
Drawing levelPlan(const Plan& plan, const TierGroup& level);

/// One edge from outside: its placements by ownership layer, with its zones above it, and its findings.
Drawing elevation(const Plan& plan, EdgeIndex edge, const EnumArray<Layer, bool>& hiddenOwners);

}  // namespace ashlar
