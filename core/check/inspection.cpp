#include "core/check/inspection.h"

#include <numeric>

#include "core/check/check.h"

namespace ashlar {
namespace {

std::size_t groupOf(EdgeIndex edge, Layer layer) { return (ordinal(edge) * kCount<Layer>)+ordinal(layer); }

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
      groupStarts_((plan.edges.size() * kCount<Layer>)+1) {
  for (const Placement& placement : plan.placements) {
    if (placement.edge) ++groupStarts_[groupOf(*placement.edge, placement.layer) + 1];
  }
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
    if (!placement.edge) continue;
    const std::int64_t corner = (centimetres(placement.y.start) * kRowLength) + centimetres(placement.span.start);
    entries[next[groupOf(*placement.edge, placement.layer)]++] = {corner, &placement};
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

Placements Inspection::on(EdgeIndex edge, Layer layer) const {
  const std::size_t group = groupOf(edge, layer);
  return std::span(sorted_).subspan(groupStarts_[group], groupStarts_[group + 1] - groupStarts_[group]);
}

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
