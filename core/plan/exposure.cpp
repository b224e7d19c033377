#include "core/plan/exposure.h"

namespace ashlar {
namespace {

constexpr Metres kProbe = 0.02;

bool standsBeside(const Tier& other, const Tier& tier) {
  return other.role != TierRole::Bridge && other.y.holds(tier.y, kSlack);
}

}  // namespace

TierSide sideOf(const Tiers& tiers, TierIndex tier, Side side) {
  const Tier& own = tiers[tier];
  TierSide result{tier, side, own.rect.along(side), {}};
  for (const TierIndex index : tiers.indices()) {
    const Tier& other = tiers[index];
    if (index == tier || !standsBeside(other, own)) continue;
    if (!near(other.rect.plane(opposite(side)), own.rect.plane(side))) continue;
    const Interval hidden = intersect(result.full, other.rect.along(side));
    if (hidden.length() > kTouching) result.blockers.push_back({hidden, index});
  }
  return result;
}

std::vector<Interval> exposedSpans(const TierSide& side) {
  std::vector<Interval> cuts;
  cuts.reserve(side.blockers.size() + 1);
  for (const Blocker& blocker : side.blockers) cuts.push_back(blocker.span);
  return subtract(side.full, std::move(cuts), kShortestEdge);
}

Corners cornersOf(const Tiers& tiers, const TierSide& side, Interval span) {
  const Tier& own = tiers[side.tier];
  Corners corners{};
  for (const End end : kAll<End>) {
    // Look just past the end, first in front of the wall and then behind it.
    const auto isSolid = [&](Metres ahead) {
      const Point probe = Point::on(side.side, endOf(span, end) + (outward(end) * kProbe),
                                    own.rect.plane(side.side) + (outward(side.side) * ahead));
      return std::ranges::any_of(
          tiers, [&](const Tier& other) { return standsBeside(other, own) && other.rect.holds(probe); });
    };
    if (isSolid(kProbe)) {
      corners[end] = Corner::Inner;
    } else {
      corners[end] = isSolid(-kProbe) ? Corner::Flush : Corner::Outer;
    }
  }
  return corners;
}

}  // namespace ashlar
