#include <fmt/core.h>

#include <map>

#include "core/debug/layers.h"

namespace ashlar {

using palette::kVermilion;

DebugLabel callOut(const Plan& plan, std::size_t finding) {
  constexpr Metres kAbove = 0.6;
  const Box& region = plan.findings[finding].region;
  return {fmt::format("{} · {}", finding + 1, plan.findings[finding].rule),
          kVermilion,
          {{worldPoint(region.plan.centre(), region.y.end + kAbove), {}}},
          Hidden::Show};
}

void drawFindings(const LayerInput& input, DrawList& list) {
  // Past these, a rule's findings would bury the building and the other rules: only those in plain view are painted.
  constexpr std::size_t kMostCallOuts = 4;
  constexpr std::size_t kMostSeenThrough = 24;
  const std::vector<Finding>& findings = input.plan.findings;
  if (input.choice.focus.isOnFinding()) return;
  std::map<std::string_view, std::size_t> counts;
  for (const Finding& finding : findings) ++counts[finding.rule];
  std::map<std::string_view, std::size_t> calledOut;
  const auto volumeOf = [](const Box& box) { return box.plan.area() * box.y.length(); };
  const double largestPainted = volumeOf(massBounds(input.plan)) / 4;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const bool isOneOfFew = counts[findings[i].rule] <= kMostSeenThrough;
    // One that is about the whole building is only outlined, or it would hide the rest.
    if (volumeOf(findings[i].region) < largestPainted)
      list.addBox(findings[i].region, kVermilion.faded(isOneOfFew ? 0.45F : 0.3F), kVermilion,
                  isOneOfFew ? Hidden::Show : Hidden::Omit);
    if (isOneOfFew) list.addOutline(findings[i].region, kVermilion, 3, Hidden::Show);
    if (calledOut[findings[i].rule]++ < kMostCallOuts) list.labels.push_back(callOut(input.plan, i));
  }
  Legend& legend = list.legends.emplace_back(Legend{counts.empty() ? "No findings" : "Findings"});
  for (const auto& [rule, count] : counts)
    legend.entries.push_back({kVermilion, Shape::Square, std::string(rule), countText(count)});
}

}  // namespace ashlar
