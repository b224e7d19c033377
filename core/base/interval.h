#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/dimensions.h"

namespace ashlar {

struct Interval {
  Metres start = 0;
  Metres end = 0;

  static Interval around(Metres centre, Metres length) { return {centre - (length / 2), centre + (length / 2)}; }
  static Interval between(Metres a, Metres b) { return {std::min(a, b), std::max(a, b)}; }

  [[nodiscard]] Metres length() const { return end - start; }
  [[nodiscard]] Metres centre() const { return (start + end) / 2; }
  [[nodiscard]] Interval grown(Metres margin) const { return {start - margin, end + margin}; }
  [[nodiscard]] Interval snapped() const { return {snap(start), snap(end)}; }
  [[nodiscard]] Metres distanceTo(Metres at) const { return std::max({start - at, 0.0, at - end}); }
  [[nodiscard]] bool holds(Interval inner, Metres tolerance = kTouching) const {
    return inner.start > start - tolerance && inner.end < end + tolerance;
  }

  bool operator==(const Interval&) const = default;
};

/// The centre of a snapped interval, which may lie on a half micrometre.
inline Metres snapCentre(Interval span) { return snap(span.start + span.end) / 2; }

/// The shared part. Its length is negative where the two are apart.
inline Interval intersect(Interval a, Interval b) { return {std::max(a.start, b.start), std::min(a.end, b.end)}; }
inline Interval hull(Interval a, Interval b) { return {std::min(a.start, b.start), std::max(a.end, b.end)}; }
inline bool overlap(Interval a, Interval b, Metres tolerance = kTouching) {
  return intersect(a, b).length() > tolerance;
}

/// What is left of `whole`, in order, less any part under `shortest`.
std::vector<Interval> subtract(Interval whole, std::vector<Interval> cuts, Metres shortest);

}  // namespace ashlar
