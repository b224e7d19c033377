#include "core/grammar/caps.h"

#include "core/plan/topology.h"

namespace ashlar {
namespace {

// A deck edge is small enough to hide inside a parapet.
constexpr Interval kKerbBehindWall{0.04, 0.28};
constexpr Metres kKerbHeight = 0.2;
constexpr Metres kRoomForPiers = 0.7;  // at the foot of the level above
constexpr Metres kConnectorWidth = 0.3;
constexpr Metres kConnectorHeight = 0.06;

/// Lays a strip on a tier's top, wherever the levels above leave it its whole width.
void addStrip(const Plan& plan, CapKind kind, TierIndex tier, Side side, const Rect& strip, Metres height,
              std::vector<Cap>& caps) {
  const Metres top = plan.tiers[tier].y.end;
  std::vector<Interval> covered;
  for (const Rect& above : rectsAbove(plan.tiers, plan.tiers[tier])) {
    if (overlap(above.grown(kRoomForPiers), strip)) covered.push_back(above.along(side).grown(kRoomForPiers));
  }
  for (const Interval span : subtract(strip.along(side), std::move(covered), kShortestEdge)) {
    caps.push_back({kind, tier, {Rect::on(side, span, strip.across(side)).snapped(), {top, snap(top + height)}}});
  }
}

void addDeckEdge(const Plan& plan, const Edge& edge, std::vector<Cap>& caps) {
  // Front and back strips run through a corner; the others butt against them.
  Interval span;
  for (const End end : kAll<End>) {
    const bool toOuterFace = runsAlongX(edge.side) == (edge.corners[end] == Corner::Outer);
    setEnd(span, end, edge.cornerAt(end, toOuterFace ? -kKerbBehindWall.start : -kKerbBehindWall.end));
  }
  const Interval across = behindWall(plan, edge, kKerbBehindWall);
  addStrip(plan, CapKind::DeckEdge, edge.tier, edge.side, Rect::on(edge.side, span, across), kKerbHeight, caps);
}

void addConnectors(const Plan& plan, const TierSide& side, std::vector<Cap>& caps) {
  const Tier& tier = plan.tiers[side.tier];
  if (outward(side.side) < 0) return;  // each seam is seen from both of its tiers
  for (const Blocker& blocker : side.blockers) {
    if (plan.tiers[blocker.by].role != tier.role) continue;
    const Rect seam = Rect::on(side.side, blocker.span.grown(-kKerbBehindWall.end),
                               Interval::around(tier.rect.plane(side.side), kConnectorWidth));
    addStrip(plan, CapKind::Connector, side.tier, side.side, seam, kConnectorHeight, caps);
  }
}

}  // namespace

std::vector<Cap> createCaps(const Plan& plan) {
  std::vector<Cap> caps;
  for (const TierIndex index : plan.tiers.indices()) {
    const Tier& tier = plan.tiers[index];
    for (const Rect& deck : subtract(tier.rect, rectsAbove(plan.tiers, tier))) {
      caps.push_back({CapKind::Deck, index, {deck, {tier.y.end, tier.y.end}}});
    }
    if (tier.role == TierRole::Podium) continue;
    for (const Rect& soffit : subtract(tier.rect, rectsBelow(plan.tiers, tier))) {
      caps.push_back({CapKind::Soffit, index, {soffit, {tier.y.start, tier.y.start}}});
    }
  }
  for (const Edge& edge : plan.edges) addDeckEdge(plan, edge, caps);
  for (const TierSide& side : plan.sides) addConnectors(plan, side, caps);
  return caps;
}

}  // namespace ashlar
