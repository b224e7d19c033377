#include "core/grammar/footprint.h"

namespace ashlar {
namespace {

constexpr Metres kNarrowestCourt = 2 * kBay;
constexpr Metres kThinnestRingBar = 1.8 * kBay;
constexpr Metres kThinnestSetbackPiece = 1.5 * kBay;

Metres courtyardBar(const Rect& bounds) { return std::max(2 * kBay, 0.24 * bounds.thickness()); }

Footprint barsRound(const Rect& court, const Rect& bounds) {
  return {{"front-bar", {bounds.x, {court.z.end, bounds.z.end}}},
          {"back-bar", {bounds.x, {bounds.z.start, court.z.start}}},
          {"left-bar", {{bounds.x.start, court.x.start}, court.z}},
          {"right-bar", {{court.x.end, bounds.x.end}, court.z}}};
}

/// A wing behind the front bar, between two shares of the width.
struct Wing {
  std::string_view name;
  double from;
  double to;
};

Footprint barWithWings(const Rect& bounds, double barShare, std::initializer_list<Wing> wings) {
  const Metres joint = bounds.z.end - (barShare * bounds.z.length());
  const auto x = [&](double share) { return bounds.x.start + (share * bounds.x.length()); };
  Footprint pieces{{"front-bar", {bounds.x, {joint, bounds.z.end}}}};
  for (const Wing& wing : wings)
    pieces.push_back({std::string(wing.name), {{x(wing.from), x(wing.to)}, {bounds.z.start, joint}}});
  return pieces;
}

Interval freeCourt(Interval outer, double share, double offset) {
  const Metres widest = outer.length() - (2 * kThinnestRingBar);
  const Metres span = std::min(widest, std::max(kNarrowestCourt, share * outer.length()));
  const Metres play = (widest - span) / 2;
  return Interval::around(outer.centre() + std::clamp(offset * outer.length() / 2, -play, play), span);
}

}  // namespace

Rect boundsOf(const Footprint& footprint) {
  Rect bounds = footprint.front().rect;
  for (const FootprintPiece& piece : footprint) bounds = hull(bounds, piece.rect);
  return bounds;
}

bool hasRoomForCourt(const Rect& bounds) {
  return bounds.grown(-courtyardBar(bounds)).thickness() > kNarrowestCourt - kTouching;
}

Footprint styledFootprint(FootprintStyle style, const Rect& bounds) {
  switch (style) {
    case FootprintStyle::LShape:
      return barWithWings(bounds, 0.58, {{"wing", 0, 0.44}});
    case FootprintStyle::TShape:
      return barWithWings(bounds, 0.36, {{"stem", 0.27, 0.73}});
    case FootprintStyle::UShape:
      return barWithWings(bounds, 0.34, {{"left-wing", 0, 0.26}, {"right-wing", 0.74, 1}});
    case FootprintStyle::Courtyard:
      return barsRound(bounds.grown(-courtyardBar(bounds)), bounds);
    case FootprintStyle::Rectangle:
    case FootprintStyle::HighRiseBlock:
      break;
  }
  return {{"main", bounds}};
}

Footprint ringFootprint(const Settings& settings, const Rect& bounds) {
  return barsRound({freeCourt(bounds.x, settings.innerCourtWidth, settings.innerCourtOffsetX),
                    freeCourt(bounds.z, settings.innerCourtDepth, settings.innerCourtOffsetZ)},
                   bounds);
}

Rect limitSetback(const Footprint& below, const Rect& wanted) {
  const Rect bounds = boundsOf(below);
  Rect limited = wanted;
  for (const Side side : kAll<Side>) {
    const auto insetOf = [&](Metres plane) { return outward(side) * (bounds.plane(side) - plane); };
    Metres inset = insetOf(wanted.plane(side));
    for (const FootprintPiece& piece : below) {
      const Metres nearFace = insetOf(piece.rect.plane(side));
      const Metres farFace = insetOf(piece.rect.plane(opposite(side)));
      inset = std::min(inset, nearFace > kTouching ? nearFace - kShortestStep : farFace - kThinnestSetbackPiece);
    }
    limited.setPlane(side, bounds.plane(side) - (outward(side) * std::max(0.0, inset)));
  }
  return limited;
}

Footprint clipped(Footprint footprint, const Rect& bounds) {
  for (FootprintPiece& piece : footprint) piece.rect = intersect(piece.rect, bounds);
  return footprint;
}

}  // namespace ashlar
