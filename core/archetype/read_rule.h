#pragma once

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// The keys that a row of this table may have.
std::vector<std::string_view> keysOf(RuleTable table);
/// Whether the table's rules may place such a module.
bool suits(RuleTable table, ModuleKind kind);

/// Reads one row, refusing any key or module that its table cannot use.
Rule readRule(JsonView row, RuleTable table, SymbolInterner& symbols);

}  // namespace ashlar
