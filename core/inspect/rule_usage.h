#pragma once

#include "core/archetype/archetype.h"
#include "core/inspect/subject.h"

namespace ashlar {

/// One rule of the archetype. Names are unique only within a table.
struct RuleName {
  RuleTable table;
  std::string name;

  auto operator<=>(const RuleName&) const = default;
};

/// The table whose rules place such things.
RuleTable tableOf(const Plan& plan, const Placement& placement);

/// The zones and placements that each rule made. A rule that never fired has no entry.
std::map<RuleName, std::vector<Subject>> worksOfRules(const Plan& plan);

/// Why a rule made nothing in the plan of these settings. It finds out by trying the rule first in its table.
std::string whyIdle(const RuleName& rule, const Settings& settings, const Plan& plan);

}  // namespace ashlar
