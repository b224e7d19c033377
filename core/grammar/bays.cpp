#include "core/grammar/bays.h"

#include <cmath>

namespace ashlar {
namespace {

constexpr double kRounding = 1e-6;

int wholeTimes(Metres length, Metres unit) { return static_cast<int>(std::floor((length / unit) + kRounding)); }

int mostBays(Interval span) { return std::max(1, wholeTimes(span.length(), kNarrowestOpening)); }

int fewestBays(Interval span, TierRole role, Side side) {
  const int podium = runsAlongX(side) ? 5 : 3;
  return std::min(role == TierRole::Podium ? podium : 4, mostBays(span));
}

}  // namespace

BayGrid evenBays(Interval span, TierRole role, Side side) {
  const int nearest = wholeTimes(span.length() + (kBay / 2), kBay);
  return BayGrid::even(span, std::clamp(nearest, fewestBays(span, role, side), mostBays(span)));
}

BayGrid centredBays(Interval span, TierRole role, Side side) {
  const int nearest = (2 * wholeTimes(span.length(), 2 * kBay)) + 1;
  const int count = std::max(nearest, (2 * (fewestBays(span, role, side) / 2)) + 1);
  return BayGrid::even(span, std::min(count, (2 * ((mostBays(span) - 1) / 2)) + 1));
}

std::optional<BayGrid> continuedBays(const BayGrid& below, Interval span, TierRole role, Side side) {
  const double first = std::round((span.start - below.origin) / below.width);
  const int count = static_cast<int>(std::round((span.end - below.origin) / below.width) - first);
  if (count < fewestBays(span, role, side)) return std::nullopt;
  return BayGrid{count, below.width, snap(below.origin + (first * below.width))};
}

}  // namespace ashlar
