#pragma once

#include <span>

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// Reads an archetype from its own JSON followed by its ancestors'. Its rules come before those it inherits, except
/// that a rule with an inherited rule's name takes that rule's place.
Archetype readArchetype(std::span<const JsonView> lineage);

struct InheritedRow {
  JsonView json;  ///< for a rule that is only named to disable it, the inherited one
  bool isDisabled;
};
/// One table's rules in that order.
std::vector<InheritedRow> inheritedRows(std::span<const JsonView> lineage, RuleTable table);

}  // namespace ashlar
