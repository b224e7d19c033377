#include "core/grammar/supports.h"

#include <cmath>

#include "core/plan/topology.h"

namespace ashlar {
namespace {

constexpr Metres kWidestSpacing = 2 * kBay;  // half the diagonal of such a grid is within kPierReach
constexpr Metres kEdgeMargin = (kPierWidth / 2) + 0.15;
constexpr double kWallShare = 0.75;  // of the spacing, from a wall to the first pier

/// Pier positions across a void. A row follows each open end; a wall carries its own end.
std::vector<Metres> pierLines(Interval span, bool wallAtStart, bool wallAtEnd) {
  const Interval rows{span.start + (wallAtStart ? 0 : kEdgeMargin), span.end - (wallAtEnd ? 0 : kEdgeMargin)};
  if (rows.length() < 2 * kEdgeMargin && !wallAtStart && !wallAtEnd) return {snap(rows.centre())};
  const double lead = wallAtStart ? kWallShare : 0;
  const double ends = lead + (wallAtEnd ? kWallShare : 0);
  const int gaps = std::max(ends > 0 ? 0 : 1, static_cast<int>(std::ceil((rows.length() / kWidestSpacing) - ends)));
  const Metres spacing = rows.length() / (gaps + ends);
  std::vector<Metres> lines;
  for (int i = 0; i <= gaps; ++i) lines.push_back(snap(rows.start + ((lead + i) * spacing)));
  return lines;
}

Metres footingUnder(const Tiers& tiers, Point at, Metres below) {
  Metres footing = 0;
  for (const Tier& tier : tiers) {
    if (tier.role == TierRole::Bridge || tier.y.end > below || !tier.rect.holds(at)) continue;
    footing = std::max(footing, tier.y.end);
  }
  return footing;
}

void propVoid(const Tiers& tiers, const Tier& tier, const Rect& hollow, std::vector<Support>& supports) {
  const std::vector<Rect> walls = rectsBelow(tiers, tier);
  EnumArray<Side, bool> walled{};
  for (const Side side : kAll<Side>) {
    walled[side] = std::ranges::any_of(walls, [&](const Rect& wall) {
      return near(wall.plane(opposite(side)), hollow.plane(side)) && wall.along(side).holds(hollow.along(side));
    });
    if (walled[side] && hollow.across(side).length() <= kLongestOverhang) return;
  }
  for (const Metres x : pierLines(hollow.x, walled[Side::Left], walled[Side::Right])) {
    for (const Metres z : pierLines(hollow.z, walled[Side::Back], walled[Side::Front])) {
      // In a strip thinner than a pier, it moves in under the level, where another may already stand.
      const Rect room = tier.rect.grown(-kEdgeMargin).snapped();
      const Point at{std::clamp(x, room.x.start, room.x.end), std::clamp(z, room.z.start, room.z.end)};
      const Support pier{at, {footingUnder(tiers, at, tier.y.start), tier.y.start}};
      if (pier.y.length() < kSlack) continue;  // it has moved onto the wall below
      const auto isInTheWay = [&](const Support& other) { return overlap(other.box(), pier.box()); };
      if (hollow.thickness() > 2 * kEdgeMargin || std::ranges::none_of(supports, isInTheWay)) supports.push_back(pier);
    }
  }
}

}  // namespace

std::vector<Support> createSupports(const Tiers& tiers) {
  std::vector<Support> supports;
  for (const Tier& tier : tiers) {
    if (tier.role == TierRole::Podium || tier.role == TierRole::Bridge) continue;
    const std::vector<Rect> hollows = subtract(tier.rect, rectsBelow(tiers, tier));
    for (const bool isThin : {false, true}) {
      for (const Rect& hollow : hollows) {
        if ((hollow.thickness() <= 2 * kEdgeMargin) == isThin) propVoid(tiers, tier, hollow, supports);
      }
    }
  }
  return supports;
}

}  // namespace ashlar
