#include "core/inspect/rule_usage.h"

#include <fmt/ranges.h>

#include <set>

#include "core/archetype/rule_book.h"
#include "core/grammar/generate.h"

namespace ashlar {

RuleTable tableOf(const Plan& plan, const Placement& placement) {
  using enum RuleTable;
  constexpr EnumArray<Layer, RuleTable> kTables{{Infill, Pieces, Courses, Pieces, Roof}};
  return placement.layer == Layer::Infill && plan.symbols[placement.name.part] == kApronPart ? Aprons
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

std::string whyIdle(const RuleName& rule, const Settings& settings, const Plan& plan) {
  RuleBook book(settings);
  const nlohmann::json& rows = book.rows(rule.table);
  const auto own = std::ranges::find_if(rows, [&](const nlohmann::json& row) { return row["name"] == rule.name; });
  if (own == rows.end()) return "It is not yet in the archetype.";
  book.move(rule.table, static_cast<std::size_t>(own - rows.begin()), 0);
  const Plan trial = generatePlan(book.appliedTo(settings));
  const std::vector<Subject> wanted = worksOfRules(trial)[rule];
  if (wanted.empty()) return "Its conditions hold nowhere in this building, or there is no room for it where they do.";
  const Box place = boxOf(trial, wanted.front());
  std::vector<std::string> rivals;
  for (const auto& [other, works] : worksOfRules(plan)) {
    const auto isInTheWay = [&](Subject work) { return overlap(boxOf(plan, work), place); };
    if (other.table == rule.table && std::ranges::any_of(works, isInTheWay)) rivals.push_back(other.name);
  }
  return fmt::format("Rules above it take all its places{}{}. Move it up.", rivals.empty() ? "" : ", such as ",
                     fmt::join(rivals, " and "));
}

}  // namespace ashlar
