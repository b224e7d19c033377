#pragma once

#include "core/plan/plan.h"

namespace ashlar {

struct CollisionBox {
  enum class Kind : std::uint8_t { Tier, Pier, Column };
  Kind kind;
  Box box;
};
constexpr auto namesOf(CollisionBox::Kind /*tag*/) { return nameList("tier", "pier", "column"); }

/// What a walker bumps into: the tiers, the piers under them and each column, which leaves the portico open.
std::vector<CollisionBox> collisionBoxesOf(const Plan& plan);

}  // namespace ashlar
