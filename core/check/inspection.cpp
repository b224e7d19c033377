#include "core/check/inspection.h"

#include <numeric>

#include "core/check/check.h"

namespace ashlar {
namespace {

/// The first groups are the roofs', one for each side.
std::size_t groupOf(EdgeIndex edge, Layer layer) {
  return kCount<Side> + ordinal(layer) + (kCount<Layer> * ordinal(edge));
}

std::size_t groupOf(const Placement& placement) {
  return placement.edge ? groupOf(*placement.edge, placement.layer) : ordinal(placement.side);
}

std::int64_t centimetres(Metres length) { return static_cast<std::int64_t>(std::rint(length * 100)); }

}  // namespace

std::array<std::int64_t, 5> ownershipKey(const Placement& placement) {
  return {centimetres(placement.y.start), centimetres(placement.span.start), centimetres(placement.y.end),
          centimetres(placement.span.end), centimetres(placement.normalOffset)};
}

Inspection::Inspection(const Plan& inspected)
    : plan(inspected),
      levels(levelsOf(plan.tiers)),
      links(linkEdges(plan)),
      modules(findModules(plan.symbols)),
      groupStarts_(1 + kCount<Side> + (kCount<Layer> * plan.edges.size())) {
  for (const Placement& placement : plan.placements) ++groupStarts_[groupOf(placement) + 1];
  std::partial_sum(groupStarts_.begin(), groupStarts_.end(), groupStarts_.begin());

  // The first two parts of the ownership key, in one word: nearly every comparison ends there.
  struct Entry {
    std::int64_t corner;
    const Placement* placement;
  };
  constexpr std::int64_t kRowLength = 1LL << 31U;
  std::vector<Entry> entries(groupStarts_.back());
  std::vector<std::size_t> next = groupStarts_;
  for (const Placement& placement : plan.placements) {
    const std::int64_t corner = (centimetres(placement.y.start) * kRowLength) + centimetres(placement.span.start);
    entries[next[groupOf(placement)]++] = {corner, &placement};
  }
  const auto before = [](const Entry& a, const Entry& b) {
    if (a.corner != b.corner) return a.corner < b.corner;
    return std::pair(ownershipKey(*a.placement), a.placement) < std::pair(ownershipKey(*b.placement), b.placement);
  };
  for (std::size_t group = 0; group + 1 < groupStarts_.size(); ++group) {
    std::ranges::sort(std::span(entries).subspan(groupStarts_[group], next[group] - groupStarts_[group]), before);
  }
  sorted_.reserve(entries.size());
  for (const Entry& entry : entries) sorted_.push_back(entry.placement);
}

Placements Inspection::group(std::size_t number) const {
  return std::span(sorted_).subspan(groupStarts_[number], groupStarts_[number + 1] - groupStarts_[number]);
}

Placements Inspection::on(EdgeIndex edge, Layer layer) const { return group(groupOf(edge, layer)); }

void Inspection::begin(std::string_view rule) {
  rule_ = rule;
  reportedForRule_ = 0;
}

bool Inspection::isFull() const { return reportedForRule_ >= kMostFindingsPerRule; }

void Inspection::report(std::string message, std::string_view cause, std::vector<std::string> subjects,
                        const Box& region) {
  if (isFull()) return;
  ++reportedForRule_;
  findings_.push_back({std::string(rule_),
                       std::move(message),
                       std::string(cause),
                       std::move(subjects),
                       {region.plan.snapped(), region.y.snapped()}});
}

}  // namespace ashlar
