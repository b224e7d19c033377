#include <cmath>

#include "core/grammar/stages.h"

namespace ashlar {
namespace {

void reserveBridge(const Tiers& tiers, Wall& wall) {
  const Tier& tier = *wall.tier;
  for (const Tier& bridge : tiers) {
    if (bridge.role != TierRole::Bridge || &bridge == &tier || !tier.y.holds(bridge.y) ||
        !near(bridge.rect.plane(opposite(wall.side)), tier.rect.plane(wall.side))) {
      continue;
    }
    wall.bridgeFloor = static_cast<int>(std::lround((bridge.y.start - tier.y.start) / kFloorHeight));
    wall.bridgeY = bridge.y;
    for (WallBay& bay : wall.bays) bay.meetsBridge = overlap(bay.span, bridge.rect.along(wall.side));
  }
}

void reserveCorners(const Rule& rule, Wall& wall) {
  for (const End end : kAll<End>) {
    WallBay& bay = end == End::Start ? wall.bays.front() : wall.bays.back();
    if (wall.corners[end] != Corner::Outer || bay.zone) continue;
    bay.zone = ZoneKind::CornerPier;
    bay.zoneRule = rule.name;
  }
}

/// A zone in the middle of a wall, with one flanking bay on each side or none.
struct CentreZone {
  int bays;
  int flanks;

  [[nodiscard]] int total() const { return bays + (2 * flanks); }

  /// The zone narrows first, and then its flanks go.
  void fit(int room, int fewest) {
    while (total() > room && bays - 2 >= fewest) bays -= 2;
    if (total() > room) flanks = 0;
  }
};

void reserveCentre(const Composer& composer, const Rule& rule, Wall& wall) {
  // Between the columns of narrower bays, there would be no way to the door.
  constexpr Metres kNarrowestPorticoBay = 2.7;
  const auto isNarrow = [](const WallBay& bay) { return bay.span.length() < kNarrowestPorticoBay; };
  if (rule.kind == ZoneKind::Portico && (!wall.mayHavePortico || std::ranges::any_of(wall.bays, isNarrow))) return;
  const int count = wall.bayCount();
  const int atEnds = wall.bays.front().zone || wall.bays.back().zone ? 2 : 0;
  CentreZone zone{static_cast<int>(composer.value(rule.bays)), rule.flank ? 1 : 0};
  zone.bays += (count + zone.bays) % 2;
  // Judged by the wall below first, so that an axis rises through a setback unchanged while it still fits.
  const int roomBelow = wall.composedBays - atEnds - (2 * rule.keep);
  const int room = std::min(roomBelow, count - atEnds);
  zone.fit(room, rule.fewest);
  if (zone.total() > room) return;

  const auto claimed = std::span(wall.bays).subspan(static_cast<std::size_t>((count - zone.total()) / 2),
                                                    static_cast<std::size_t>(zone.total()));
  if (std::ranges::any_of(claimed, [](const WallBay& bay) { return bay.zone.has_value(); })) return;
  // Courses stop at an axis, but must run through each joint between edges; so the two keep apart.
  const Edge& edge = composer.plan.edges[claimed.front().edge];
  const bool meetsJoint =
      claimed.front().numberInEdge == 0 || claimed.front().numberInEdge + zone.total() >= edge.bays.count;
  if (rule.kind == ZoneKind::CentralAxis && wall.edges.size() > 1 && meetsJoint) return;
  for (WallBay& bay : claimed) {
    bay.zone = rule.kind;
    bay.zoneRule = rule.name;
  }
  if (zone.flanks > 0) claimed.front().zone = claimed.back().zone = rule.flank;
}

void recordZones(Plan& plan, const Wall& wall) {
  const auto add = [&](const WallBay& bay, ZoneKind kind, Interval y) {
    if (y.length() < kTouching) return;
    const auto continues = [&](const Zone& zone) {
      return zone.edge == bay.edge && zone.kind == kind && zone.y == y && zone.span.end == bay.span.start;
    };
    constexpr int kMostInABay = 3;  // a bridge's, and the parts of another below and above it
    const auto recent = plan.zones | std::views::reverse | std::views::take(kMostInABay);
    if (const auto found = std::ranges::find_if(recent, continues); found != recent.end()) {
      (*found).span.end = bay.span.end;
    } else {
      plan.zones.push_back({bay.edge, kind, bay.span, y, kind == ZoneKind::Bridge ? "" : plan.symbols[bay.zoneRule]});
    }
  };
  const Interval y = wall.tier->y;
  for (const WallBay& bay : wall.bays) {
    if (bay.meetsBridge) add(bay, ZoneKind::Bridge, wall.bridgeY);
    if (!bay.zone) continue;
    add(bay, *bay.zone, {y.start, bay.meetsBridge ? wall.bridgeY.start : y.end});
    if (bay.meetsBridge) add(bay, *bay.zone, {wall.bridgeY.end, y.end});
  }
}

}  // namespace

void reserveZones(const Composer& composer, Wall& wall) {
  reserveBridge(composer.plan.tiers, wall);
  const std::vector<const Rule*> rules = composer.rulesFor(RuleTable::Zones, wall);
  const auto isCorner = [](const Rule* rule) { return rule->kind == ZoneKind::CornerPier; };
  if (const auto first = std::ranges::find_if(rules, isCorner); first != rules.end()) reserveCorners(**first, wall);
  for (const Rule* rule : rules) {
    if (!isCorner(rule)) reserveCentre(composer, *rule, wall);
  }
  recordZones(composer.plan, wall);
}

}  // namespace ashlar
