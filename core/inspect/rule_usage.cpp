#include "core/inspect/rule_usage.h"

namespace ashlar {

RuleTable tableOf(const Plan& plan, const Placement& placement) {
  using enum RuleTable;
  constexpr EnumArray<Layer, RuleTable> kTables{{Infill, Pieces, Courses, Pieces, Roof}};
  return placement.layer == Layer::Infill && plan.symbols[placement.name.part] == "apron" ? Aprons
                                                                                          : kTables[placement.layer];
}

std::map<RuleName, std::vector<Subject>> worksOfRules(const Plan& plan) {
  std::map<RuleName, std::vector<Subject>> works;
  for (std::size_t i = 0; i < plan.zones.size(); ++i)
    works[{RuleTable::Zones, plan.zones[i].rule}].push_back({Subject::Kind::Zone, i});
  for (const PlacementIndex index : plan.placements.indices()) {
    const Placement& placement = plan.placements[index];
    works[{tableOf(plan, placement), plan.symbols[placement.rule]}].push_back(Subject::of(index));
  }
  return works;
}

}  // namespace ashlar
