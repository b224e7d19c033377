#include <fmt/core.h>

#include <map>

#include "core/debug/layers.h"

namespace ashlar {

void drawFindings(const LayerInput& input, DrawList& list) {
  using palette::kVermilion;
  constexpr std::size_t kMostCallOuts = 40;
  std::map<std::string_view, std::size_t> counts;
  std::size_t number = 0;
  for (const Finding& finding : input.plan.findings) {
    ++counts[finding.rule];
    list.addBox(finding.region, kVermilion.faded(0.5F), kVermilion.faded(0), Hidden::Show);
    list.addOutline(finding.region, kVermilion, 2, Hidden::Show);
    if (++number > kMostCallOuts) continue;
    const glm::vec3 above = worldPoint(finding.region.plan.centre(), finding.region.y.end + 1.5);
    list.labels.push_back({fmt::format("{} · {}", number, finding.rule), kVermilion, {{above, {}}}, Hidden::Show});
  }
  Legend& legend = list.legends.emplace_back(Legend{counts.empty() ? "No findings" : "Findings"});
  for (const auto& [rule, count] : counts)
    legend.entries.push_back({kVermilion, Shape::Square, std::string(rule), countText(count)});
}

}  // namespace ashlar
