#pragma once

#include <string>
#include <vector>

#include "core/archetype/rule.h"

namespace ashlar {

enum class RuleTable : std::uint8_t { Zones, Infill, Aprons, Courses, Pieces, Roof };
constexpr auto namesOf(RuleTable /*tag*/) { return nameList("zones", "infill", "aprons", "courses", "pieces", "roof"); }

/// Names that the grammar itself gives to placements.
struct GrammarSymbols {
  Symbol apron;
  Symbol overApron;
  Symbol blankBay;
  Symbol noRule;
  Symbol slope;
  Symbol flat;
  Symbol party;
  Symbol ribbonFoot;
  Symbol ribbonHead;
  Symbol ribbonSingle;
};

/// Ordered rules that dress a mass, with everything that they inherit folded in.
struct Archetype {
  std::string source;  ///< its own JSON, which saved settings carry
  MaterialSlot facing = MaterialSlot::Limestone;
  EnumArray<RuleTable, std::vector<Rule>> tables;
  Symbols symbols;
  GrammarSymbols own{};
};

}  // namespace ashlar
