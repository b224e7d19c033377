#include "core/check/rules.h"

namespace ashlar {
namespace {

constexpr Metres kDeepestInfill = 2 * kBay;

/// Lays an edge's infill from the bottom up, keeping the outline of what is covered so far.
/// Each rectangle must sit on that outline: above it leaves a gap, and below it overlaps.
class Skyline {
 public:
  Skyline(Inspection& inspection, const Edge& edge)
      : inspection_(inspection),
        edge_(edge),
        wallY_(inspection.plan.tiers[edge.tier].y),
        steps_{{edge.span, wallY_.start}} {}

  void lay(const Placement& placement) {
    if (!edge_.span.holds(placement.span, kSlack) || !wallY_.holds(placement.y, kSlack)) {
      inspection_.report(fmt::format("{} reaches outside its wall", inspection_.idOf(placement)),
                         "it was sized for another edge or floor height", {inspection_.idOf(placement)},
                         wallBox(inspection_.plan, edge_, placement.span, placement.y));
    }
    if (const std::optional<ModuleKind> kind = inspection_.kindOf(placement); kind && !closesWall(*kind)) {
      inspection_.report(fmt::format("{} holds {}, which does not close a wall", inspection_.idOf(placement),
                                     inspection_.plan.symbols[placement.module]),
                         "the module belongs in another layer", {inspection_.idOf(placement)},
                         wallBox(inspection_.plan, edge_, placement.span, placement.y));
    }
    if (std::abs(placement.normalOffset) > kSlack || placement.depth > kDeepestInfill) {
      inspection_.report(fmt::format("{} reaches from {:.2f} to {:.2f} m off its wall", inspection_.idOf(placement),
                                     placement.normalOffset, placement.projection().end),
                         "it was given the offset or the depth of a piece that stands before the wall",
                         {inspection_.idOf(placement)}, wallBox(inspection_.plan, edge_, placement.span, placement.y));
    }
    const Interval span = intersect(placement.span, edge_.span);
    if (span.length() <= kSlack) return;
    const std::size_t first = splitAt(span.start);
    const std::size_t last = splitAt(span.end);
    for (Step& step : std::span(steps_).subspan(first, last - first)) {
      if (placement.y.start > step.top + kSlack) reportGap(step, placement.y.start);
      if (placement.y.start < step.top - kSlack && step.owner != nullptr) reportOverlap(step, placement);
      if (placement.y.end > step.top) step = {step.span, placement.y.end, &placement};
    }
  }

  void finish() {
    for (const Step& step : steps_) reportGap(step, wallY_.end);
  }

 private:
  struct Step {
    Interval span;
    Metres top;
    const Placement* owner = nullptr;
  };

  /// The index of the step that starts at `at`, made if there is none.
  std::size_t splitAt(Metres at) {
    auto step = std::ranges::upper_bound(steps_, at + kSlack, {}, [](const Step& s) { return s.span.end; });
    if (step != steps_.end() && at > step->span.start + kSlack) {
      Step rest = *step;
      step->span.end = rest.span.start = at;
      step = steps_.insert(step + 1, rest);
    }
    return static_cast<std::size_t>(step - steps_.begin());
  }

  void reportGap(const Step& step, Metres upTo) {
    const Interval y{step.top, std::min(upTo, wallY_.end)};
    if (y.length() <= kSlack) return;
    inspection_.report(fmt::format("{} has a {:.2f} x {:.2f} m gap in its infill, at height {:.2f}", edge_.id,
                                   step.span.length(), y.length(), y.start),
                       "a bay was skipped, or its module is shorter than its floor", {edge_.id},
                       wallBox(inspection_.plan, edge_, step.span, y));
  }

  void reportOverlap(const Step& step, const Placement& placement) {
    const Placement& other = *step.owner;
    // A wide rectangle spans many steps, but is reported once.
    if (std::exchange(lastOverlap_, {&other, &placement}) == std::pair(&other, &placement)) return;
    const Interval span = intersect(other.span, placement.span);
    const Interval y = intersect(other.y, placement.y);
    const std::vector ids{inspection_.idOf(other), inspection_.idOf(placement)};
    inspection_.report(fmt::format("{} and {} overlap by {:.2f} x {:.2f} m", ids[0], ids[1], span.length(), y.length()),
                       "two rules filled one place; a test for exact duplicates misses a partial overlap", ids,
                       wallBox(inspection_.plan, edge_, span, y));
  }

  Inspection& inspection_;
  const Edge& edge_;
  Interval wallY_;
  std::vector<Step> steps_;
  std::pair<const Placement*, const Placement*> lastOverlap_;
};

}  // namespace

void checkInfill(Inspection& inspection) {
  for (const EdgeIndex edge : inspection.plan.edges.indices()) {
    Skyline skyline(inspection, inspection.plan.edges[edge]);
    for (const Placement* placement : inspection.on(edge, Layer::Infill)) {
      if (inspection.isFull()) return;
      skyline.lay(*placement);
    }
    skyline.finish();
  }
}

}  // namespace ashlar
