#pragma once

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// Reads one row, refusing any key or module that its table cannot use.
Rule readRule(JsonView row, RuleTable table, SymbolInterner& symbols);

}  // namespace ashlar
