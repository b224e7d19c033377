#include "core/inspect/drawing.h"

#include <fmt/core.h>

namespace ashlar {
namespace {

using namespace palette;
using Kind = Subject::Kind;

constexpr Colour kNoFill{0, 0, 0, 0};
constexpr Interval kZoneBand{2.2, 3.4};  // above the wall

Interval mirrored(Interval span) { return {-span.end, -span.start}; }

std::string metres(Metres length) { return fmt::format("{:.2f}", length); }

void addEdge(const Plan& plan, EdgeIndex index, Drawing& drawing) {
  const Edge& edge = plan.edges[index];
  const Rect line = boxOf(plan, Subject::of(index)).plan;
  drawing.areas.push_back({line.x, line.z, kNoFill, kBlue, "", Subject::of(index)});
  const auto at = [&](End end) {
    const Point point = Point::on(edge.side, endOf(edge.span, end), wallPlane(plan, edge));
    return glm::dvec2(point.x, point.z);
  };
  drawing.dimensions.push_back(
      {at(opposite(leftEndOf(edge.side))), at(leftEndOf(edge.side)), metres(edge.span.length())});
}

void addBlockers(const Plan& plan, const TierSide& side, Drawing& drawing) {
  const Metres plane = plan.tiers[side.tier].rect.plane(side.side);
  for (const Blocker& blocker : side.blockers) {
    const Rect line = Rect::on(side.side, blocker.span, {plane, plane});
    drawing.areas.push_back({line.x, line.z, kNoFill, kVermilion});
  }
}

Drawing::Area findingArea(Interval x, Interval y, std::size_t finding) {
  return {x, y, kVermilion.faded(0.55F), kVermilion, "", Subject{Kind::Finding, finding}};
}

}  // namespace

std::pair<Interval, Interval> Drawing::bounds() const {
  std::pair all(areas.front().x, areas.front().y);
  for (const Area& area : areas) all = {hull(all.first, area.x), hull(all.second, area.y)};
  return all;
}

std::optional<Subject> Drawing::subjectAt(glm::dvec2 point, Metres reach) const {
  for (const Area& area : areas | std::views::reverse) {
    const Metres margin = std::min(area.x.length(), area.y.length()) < reach ? reach : 0;
    if (area.subject && area.x.distanceTo(point.x) <= margin && area.y.distanceTo(point.y) <= margin)
      return area.subject;
  }
  return std::nullopt;
}

Drawing levelPlan(const Plan& plan, const TierGroup& level) {
  Drawing drawing;
  const Tier& first = plan.tiers[level.front()];
  const auto isInLevel = [&](TierIndex tier) {
    return std::ranges::count(level, tier) > 0 ||
           (plan.tiers[tier].role == TierRole::Bridge && overlap(plan.tiers[tier].y, first.y));
  };
  for (const Rect& below : rectsBelow(plan.tiers, first))
    drawing.areas.push_back({below.x, below.z, kGrey.faded(0.25F), kGrey});
  for (const TierIndex index : plan.tiers.indices()) {
    const Tier& tier = plan.tiers[index];
    if (isInLevel(index))
      drawing.areas.push_back(
          {tier.rect.x, tier.rect.z, colourOf(tier.role).faded(0.45F), kNoFill, tier.piece, Subject::of(index)});
  }
  for (std::size_t i = 0; i < plan.supports.size(); ++i) {
    const Box pier = plan.supports[i].box();
    if (overlap(pier.y, first.y, -kSlack))
      drawing.areas.push_back({pier.plan.x, pier.plan.z, kYellow, kInk, "", Subject{Kind::Support, i}});
  }
  for (const TierSide& side : plan.sides) {
    if (isInLevel(side.tier)) addBlockers(plan, side, drawing);
  }
  for (const EdgeIndex edge : plan.edges.indices()) {
    if (isInLevel(plan.edges[edge].tier)) addEdge(plan, edge, drawing);
  }
  // Faults of a façade belong in its elevation; here they would bury the edges.
  for (std::size_t i = 0; i < plan.findings.size(); ++i) {
    const Box& region = plan.findings[i].region;
    const bool isOnLevel = region.y.start < first.y.end - kSlack && region.y.end > first.y.start - kSlack;
    if (isOnLevel && region.plan.thickness() > kLongestOverhang)
      drawing.areas.push_back(findingArea(region.plan.x, region.plan.z, i));
  }
  return drawing;
}

Drawing elevation(const Plan& plan, EdgeIndex edge, const EnumArray<Layer, bool>& hiddenOwners) {
  Drawing drawing;
  const Edge& own = plan.edges[edge];
  const Interval wallY = plan.tiers[own.tier].y;
  const auto across = [&](Interval span) { return leftEndOf(own.side) == End::Start ? span : mirrored(span); };
  drawing.areas.push_back({across(own.span), mirrored(wallY), kNoFill, kInk, "", Subject::of(edge)});
  for (const Layer layer : kAll<Layer>) {
    for (const PlacementIndex index : plan.placements.indices()) {
      const Placement& placement = plan.placements[index];
      if (placement.edge != edge || placement.layer != layer || hiddenOwners[layer]) continue;
      drawing.areas.push_back({across(placement.span), mirrored(placement.y),
                               colourOf(layer).faded(layer == Layer::Infill ? 0.35F : 0.6F),
                               colourOf(layer).shaded(0.6F), plan.symbols[placement.module], Subject::of(index)});
    }
  }
  for (std::size_t i = 0; i < plan.zones.size(); ++i) {
    const Zone& zone = plan.zones[i];
    if (zone.edge != edge) continue;
    const Interval y =
        zone.kind == ZoneKind::Bridge ? zone.y : Interval{wallY.end + kZoneBand.start, wallY.end + kZoneBand.end};
    drawing.areas.push_back({across(zone.span), mirrored(y), colourOf(zone.kind).faded(0.7F), kInk,
                             std::string(nameOf(zone.kind)), Subject{Kind::Zone, i}});
    drawing.areas.push_back({across(zone.span), mirrored(zone.y), kNoFill, colourOf(zone.kind).shaded(0.8F)});
  }
  const Box wall = boxOf(plan, Subject::of(edge));
  for (std::size_t i = 0; i < plan.findings.size(); ++i) {
    const Box& region = plan.findings[i].region;
    const bool isOnWall = overlap(region.y, wall.y) && overlap(region.plan, wall.plan, -kSlack) &&
                          overlap(region.plan.along(own.side), own.span);
    if (isOnWall) drawing.areas.push_back(findingArea(across(region.plan.along(own.side)), mirrored(region.y), i));
  }
  const Interval x = across(own.span);
  drawing.dimensions.push_back({{x.end, -wallY.start},
                                {x.start, -wallY.start},
                                fmt::format("{} in {} bays", metres(x.length()), own.bays.count)});
  drawing.dimensions.push_back({{x.start, -wallY.start}, {x.start, -wallY.end}, metres(wallY.length())});
  return drawing;
}

}  // namespace ashlar
