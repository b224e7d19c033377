#include "core/grammar/claims.h"

namespace ashlar {

std::size_t Claims::floorAt(Metres y) const {
  const double floor = (y - tier_->y.start) / tier_->y.length() * tier_->floors;
  return static_cast<std::size_t>(std::clamp(floor, 0.0, tier_->floors - 1.0));
}

bool Claims::tryClaim(const Placement& placement) {
  const std::size_t lowest = floorAt(placement.y.start);
  const std::size_t highest = floorAt(placement.y.end);
  for (std::size_t floor = lowest; floor <= highest; ++floor) {
    for (std::size_t i = lastOnFloor_[floor]; i != kEndOfList; i = claims_[i].previous) {
      const Claim& taken = claims_[i];
      if (taken.layer == placement.layer && overlap(taken.span, placement.span) && overlap(taken.y, placement.y) &&
          overlap(taken.projection, placement.projection())) {
        return false;
      }
    }
  }
  for (std::size_t floor = lowest; floor <= highest; ++floor) {
    claims_.push_back({placement.span, placement.y, placement.projection(), placement.layer, lastOnFloor_[floor]});
    lastOnFloor_[floor] = claims_.size() - 1;
  }
  return true;
}

}  // namespace ashlar
