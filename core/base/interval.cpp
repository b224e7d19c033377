#include "core/base/interval.h"

namespace ashlar {

std::vector<Interval> subtract(Interval whole, std::vector<Interval> cuts, Metres shortest) {
  std::ranges::sort(cuts, {}, &Interval::start);
  cuts.push_back({whole.end, whole.end});
  std::vector<Interval> left;
  Metres at = whole.start;
  for (const Interval& cut : cuts) {
    const Interval part{at, std::min(cut.start, whole.end)};
    if (part.length() >= shortest) left.push_back(part);
    at = std::max(at, cut.end);
  }
  return left;
}

}  // namespace ashlar
