#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/interval.h"
#include "core/base/names.h"

namespace ashlar {

enum class Side : std::uint8_t { Front, Back, Left, Right };
constexpr auto namesOf(Side /*tag*/) { return nameList("front", "back", "left", "right"); }

constexpr bool runsAlongX(Side side) { return side == Side::Front || side == Side::Back; }
constexpr Side opposite(Side side) { return static_cast<Side>(ordinal(side) ^ 1U); }

/// +1 where the side faces along its world axis, -1 where it faces against it.
constexpr double outward(Side side) { return side == Side::Front || side == Side::Right ? 1 : -1; }

/// A place on the ground plan.
struct Point {
  Metres x = 0;
  Metres z = 0;

  static Point on(Side side, Metres along, Metres across) {
    return runsAlongX(side) ? Point{along, across} : Point{across, along};
  }

  bool operator==(const Point&) const = default;
};

/// An axis-aligned rectangle on the ground plan.
struct Rect {
  Interval x;
  Interval z;

  static Rect around(Point centre, Metres width, Metres depth) {
    return {Interval::around(centre.x, width), Interval::around(centre.z, depth)};
  }
  static Rect on(Side side, Interval along, Interval across) {
    return runsAlongX(side) ? Rect{along, across} : Rect{across, along};
  }

  [[nodiscard]] Interval along(Side side) const { return runsAlongX(side) ? x : z; }
  [[nodiscard]] Interval across(Side side) const { return runsAlongX(side) ? z : x; }
  [[nodiscard]] Metres plane(Side side) const { return outward(side) > 0 ? across(side).end : across(side).start; }
  void setPlane(Side side, Metres at) {
    Interval& moved = runsAlongX(side) ? z : x;
    (outward(side) > 0 ? moved.end : moved.start) = at;
  }

  [[nodiscard]] Point centre() const { return {x.centre(), z.centre()}; }
  [[nodiscard]] Metres thickness() const { return std::min(x.length(), z.length()); }
  [[nodiscard]] double area() const { return x.length() * z.length(); }
  [[nodiscard]] Rect grown(Metres margin) const { return {x.grown(margin), z.grown(margin)}; }
  [[nodiscard]] Rect snapped() const { return {x.snapped(), z.snapped()}; }
  [[nodiscard]] bool holds(Point point) const { return x.distanceTo(point.x) == 0 && z.distanceTo(point.z) == 0; }

  bool operator==(const Rect&) const = default;
};

inline Rect intersect(const Rect& a, const Rect& b) { return {intersect(a.x, b.x), intersect(a.z, b.z)}; }
inline Rect hull(const Rect& a, const Rect& b) { return {hull(a.x, b.x), hull(a.z, b.z)}; }
inline bool overlap(const Rect& a, const Rect& b, Metres tolerance = kTouching) {
  return intersect(a, b).thickness() > tolerance;
}

/// The shortest distance between any two points of `a` and `b`.
Metres distance(const Rect& a, const Rect& b);

/// The outer bounds of one or more rectangles.
Rect hull(std::span<const Rect> rects);

/// Disjoint rectangles that cover what is left of `whole`, less any part thinner than `thinnest`.
std::vector<Rect> subtract(const Rect& whole, std::span<const Rect> cuts, Metres thinnest = kTouching / 10);

/// An axis-aligned volume in the world.
struct Box {
  Rect plan;
  Interval y;

  bool operator==(const Box&) const = default;
};

inline Box intersect(const Box& a, const Box& b) { return {intersect(a.plan, b.plan), intersect(a.y, b.y)}; }
inline Box hull(const Box& a, const Box& b) { return {hull(a.plan, b.plan), hull(a.y, b.y)}; }
inline bool overlap(const Box& a, const Box& b, Metres tolerance = kTouching) {
  return overlap(a.y, b.y, tolerance) && overlap(a.plan, b.plan, tolerance);
}

}  // namespace ashlar
