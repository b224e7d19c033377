#include "core/settings/lot.h"

#include "core/base/error.h"

namespace ashlar {
namespace {

constexpr Metres kWidestLot = 48 * kBay;
constexpr Metres kNarrowestFront = 2 * kBay;

bool isBuiltOn(std::span<const Rect> rects, Point at) {
  return std::ranges::any_of(rects, [&](const Rect& rect) { return rect.holds(at); });
}

void requireSteps(const Rect& a, const Rect& b) {
  for (const Side side : kAll<Side>) {
    for (const Side other : {side, opposite(side)}) {
      const Metres step = std::abs(a.plane(side) - b.plane(other));
      if (step == 0 || step > kShortestStep - kTouching) continue;
      throw InputError("have sides {:.4g} m out of line; line them up, or set them {} m apart", step, kShortestStep);
    }
  }
}

void requireGap(std::span<const Rect> rects, const Rect& a, const Rect& b, Side side) {
  const Interval gap{a.plane(side), b.plane(opposite(side))};
  const Interval facing = intersect(a.along(side), b.along(side));
  if (gap.length() < kTouching || gap.length() > kNarrowestGap - kTouching || facing.length() < -kTouching) return;
  // Corners that are in line count too: their cornices would meet.
  const Rect between = Rect::on(side, facing.length() < kTouching ? facing.grown(kSlack) : facing, gap);
  double open = 0;
  for (const Rect& part : subtract(between, rects)) open += part.area();
  if (open > (facing.length() < kTouching ? 0.75 * between.area() : 0))
    throw InputError("face each other {:.2f} m apart; close the gap, or make it {:.1f} m", gap.length(), kNarrowestGap);
}

void requirePair(std::span<const Rect> rects, const Rect& a, const Rect& b) {
  if (overlap(a, b)) throw InputError("overlap; they may only touch");
  requireSteps(a, b);
  const Rect shared = intersect(a, b);
  if (near(shared.x.length(), 0) && near(shared.z.length(), 0)) {
    const auto corners =
        std::ranges::count_if(std::array<Point, 4>{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}, [&](Point way) {
          return isBuiltOn(rects, {shared.x.start + (way.x * kSlack), shared.z.start + (way.z * kSlack)});
        });
    if (corners == 2) throw InputError("meet only at a corner; join them along a side, or part them");
  }
  if (const Metres contact = contactBetween(a, b); contact > kTouching && contact < kBay - kTouching)
    throw InputError("share only {:.2f} m of wall; make it {} m", contact, kBay);
  for (const Side side : {Side::Front, Side::Right}) {
    requireGap(rects, a, b, side);
    requireGap(rects, b, a, side);
  }
}

void requireOnePiece(std::span<const Rect> rects) {
  std::vector<bool> isJoined(rects.size());
  std::vector<std::size_t> waiting{0};
  isJoined[0] = true;
  while (!waiting.empty()) {
    const Rect& from = rects[waiting.back()];
    waiting.pop_back();
    for (std::size_t i = 0; i < rects.size(); ++i) {
      if (isJoined[i] || contactBetween(from, rects[i]) < kTouching) continue;
      isJoined[i] = true;
      waiting.push_back(i);
    }
  }
  const auto loose = std::ranges::find(isJoined, false);
  if (loose != isJoined.end())
    throw InputError("rectangle {} is not joined to rectangle 1; make it touch the rest", loose - isJoined.begin() + 1);
}

}  // namespace

Metres contactBetween(const Rect& a, const Rect& b) {
  const Rect shared = intersect(a, b);
  return near(shared.thickness(), 0) ? std::max(shared.x.length(), shared.z.length()) : 0;
}

void requireLegalFootprint(std::span<const Rect> rects) {
  if (rects.empty()) return;
  if (rects.size() > kMostFootprintRects)
    throw InputError("there are {} rectangles; the limit is {}", rects.size(), kMostFootprintRects);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    if (rects[i].thickness() < kBay - kTouching)
      throw InputError("rectangle {} is {:.2f} m thick; make it {} m", i + 1, rects[i].thickness(), kBay);
    for (std::size_t j = 0; j < i; ++j) {
      try {
        requirePair(rects, rects[j], rects[i]);
      } catch (const InputError& error) {
        throw InputError("rectangles {} and {} {}", j + 1, i + 1, error.what());
      }
    }
  }
  requireOnePiece(rects);
  const Rect lot = hull(rects);
  if (lot.thickness() < kNarrowestLevel - kTouching ||
      std::max(lot.x.length(), lot.z.length()) > kWidestLot + kTouching) {
    throw InputError("the lot is {:.1f} x {:.1f} m; make each side {:.1f} to {:.1f} m", lot.x.length(), lot.z.length(),
                     kNarrowestLevel, kWidestLot);
  }
  const auto takesADoor = [&](const Rect& rect) {
    return rect.z.end == lot.z.end && rect.x.length() > kNarrowestFront - kTouching;
  };
  if (std::ranges::none_of(rects, takesADoor))
    throw InputError("no rectangle on the street front has room for an entrance; make one {} m wide", kNarrowestFront);
}

}  // namespace ashlar
