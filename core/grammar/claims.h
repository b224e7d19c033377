#pragma once

#include <limits>
#include <vector>

#include "core/plan/placement.h"

namespace ashlar {

/// The space taken on one wall. The first rule to claim a place in a layer keeps it.
class Claims {
 public:
  explicit Claims(const Tier& tier) : tier_(&tier), lastOnFloor_(static_cast<std::size_t>(tier.floors), kEndOfList) {}

  /// Takes the placement's volume, unless part of it is taken.
  bool tryClaim(const Placement& placement);

 private:
  static constexpr std::size_t kEndOfList = std::numeric_limits<std::size_t>::max();

  /// Claims are chained by floor, so that a tall wall costs no more for each than a low one.
  struct Claim {
    Interval span;
    Interval y;
    Interval projection;
    Layer layer;
    std::size_t previous;
  };

  [[nodiscard]] std::size_t floorAt(Metres y) const;

  const Tier* tier_;
  std::vector<std::size_t> lastOnFloor_;
  std::vector<Claim> claims_;
};

}  // namespace ashlar
