#include "core/debug/draw_list.h"

#include "core/plan/edge.h"

namespace ashlar {
namespace {

std::array<Point, 4> cornersOf(const Rect& rect) {
  return {
      {{rect.x.start, rect.z.end}, {rect.x.end, rect.z.end}, {rect.x.end, rect.z.start}, {rect.x.start, rect.z.start}}};
}

}  // namespace

glm::vec3 worldPoint(Point point, Metres y) { return glm::dvec3(point.x, y, point.z); }

glm::vec3 normalOf(Side side) { return worldPoint(Point::on(side, 0, outward(side)), 0); }

DebugLabel::Spot faceCentre(const Box& box, Side side) {
  return {worldPoint(Point::on(side, box.plan.along(side).centre(), box.plan.plane(side)), box.y.centre()),
          normalOf(side)};
}

void DrawList::addFace(const Box& box, Side side, Colour fill, Colour border, Hidden hidden) {
  const auto foot = [&](End end) { return Point::on(side, endOf(box.plan.along(side), end), box.plan.plane(side)); };
  const Point left = foot(leftEndOf(side));
  const Point right = foot(opposite(leftEndOf(side)));
  panels.push_back({{worldPoint(left, box.y.start), worldPoint(right, box.y.start), worldPoint(right, box.y.end),
                     worldPoint(left, box.y.end)},
                    fill,
                    border,
                    hidden});
}

void DrawList::addBox(const Box& box, Colour fill, Colour border, Hidden hidden) {
  for (const Side side : kAll<Side>) addFace(box, side, fill.shaded(runsAlongX(side) ? 0.92F : 0.76F), border, hidden);
  const auto [a, b, c, d] = cornersOf(box.plan);
  const Metres top = box.y.end;
  const Metres base = box.y.start;
  panels.push_back(
      {{worldPoint(a, top), worldPoint(b, top), worldPoint(c, top), worldPoint(d, top)}, fill, border, hidden});
  panels.push_back({{worldPoint(d, base), worldPoint(c, base), worldPoint(b, base), worldPoint(a, base)},
                    fill.shaded(0.6F),
                    border,
                    hidden});
}

void DrawList::addOutline(const Box& box, Colour colour, float pixels, Hidden hidden) {
  const std::array<Point, 4> corners = cornersOf(box.plan);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point next = corners[(i + 1) % corners.size()];
    for (const Metres y : {box.y.start, box.y.end})
      lines.push_back({worldPoint(corners[i], y), worldPoint(next, y), colour, pixels, Shape::Line, hidden});
    lines.push_back({worldPoint(next, box.y.start), worldPoint(next, box.y.end), colour, pixels, Shape::Line, hidden});
  }
}

}  // namespace ashlar
