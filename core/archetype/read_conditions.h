#pragma once

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// Reads a rule's "when": facts and settings, each with a value, a list of values, or a range.
void readConditions(JsonView when, RuleTable table, Rule& rule);

}  // namespace ashlar
