#include <fmt/core.h>

#include "core/debug/layers.h"

namespace ashlar {
namespace {

using namespace palette;

constexpr Metres kTickLength = 1.1;
constexpr EnumArray<Corner, Colour> kCornerColours{{kInk, kYellow, kGreen, kGrey}};
constexpr EnumArray<Corner, Shape> kCornerShapes{{Shape::Disc, Shape::Diamond, Shape::Square, Shape::Square}};

void drawEdge(const Plan& plan, const Edge& edge, DrawList& list) {
  const Interval y = plan.tiers[edge.tier].y;
  const auto at = [&](Metres along, Metres height) {
    return worldPoint(Point::on(edge.side, along, wallPlane(plan, edge)), height);
  };
  list.lines.push_back({at(edge.span.start, y.end), at(edge.span.end, y.end), kBlue, 3.5F});
  for (int line = 1; line < edge.bays.count; ++line) {
    const Metres along = edge.bayLine(line);
    list.lines.push_back({at(along, y.end), at(along, y.end - kTickLength), kBlue, 1.8F});
    list.lines.push_back({at(along, y.end - kTickLength), at(along, y.start), kBlue.faded(0.22F), 1});
  }
  for (const End end : kAll<End>) {
    const Corner corner = edge.corners[end];
    const Metres along = endOf(edge.span, end);
    list.lines.push_back(
        {at(along, y.end), at(along, y.start), kCornerColours[corner], corner == Corner::Outer ? 1.2F : 2.2F});
    list.markers.push_back({at(along, y.end), kCornerColours[corner], kCornerShapes[corner]});
  }
  list.labels.push_back({fmt::format("{} × {:.2f} m", edge.bays.count, edge.bays.width),
                         kBlue,
                         {{at(edge.span.centre(), y.end - std::min(3.0, y.length() / 2)), normalOf(edge.side)}}});
}

void drawBlocker(const Tier& tier, Side side, Interval span, DrawList& list) {
  const Metres plane = tier.rect.plane(side);
  list.addFace({Rect::on(side, span, {plane, plane}), tier.y}, side, kVermilion.faded(0.16F), kVermilion.faded(0.4F),
               Hidden::Show);
  list.lines.push_back({worldPoint(Point::on(side, span.start, plane), tier.y.end),
                        worldPoint(Point::on(side, span.end, plane), tier.y.end), kVermilion, 3, Shape::DashedLine,
                        Hidden::Show});
}

}  // namespace

void drawEdges(const LayerInput& input, DrawList& list) {
  const Plan& plan = input.plan;
  EnumArray<Corner, std::size_t> ends{};
  std::size_t bays = 0;
  for (const Edge& edge : plan.edges) {
    drawEdge(plan, edge, list);
    bays += static_cast<std::size_t>(edge.bays.count);
    for (const Corner corner : edge.corners) ++ends[corner];
  }
  std::size_t blockers = 0;
  for (const TierSide& side : plan.sides) {
    for (const Blocker& blocker : side.blockers) drawBlocker(plan.tiers[side.tier], side.side, blocker.span, list);
    blockers += side.blockers.size();
  }
  Legend& legend = list.legends.emplace_back(Legend{"Edges",
                                                    {{kBlue, Shape::Line, "exposed", countText(plan.edges.size())},
                                                     {kBlue.faded(0.4F), Shape::Line, "bays", countText(bays)},
                                                     {kVermilion, Shape::DashedLine, "blocker", countText(blockers)}}});
  for (const Corner corner : {Corner::Outer, Corner::Inner, Corner::Flush}) {
    legend.entries.push_back({kCornerColours[corner], kCornerShapes[corner], fmt::format("{} end", nameOf(corner)),
                              countText(ends[corner])});
  }
}

}  // namespace ashlar
