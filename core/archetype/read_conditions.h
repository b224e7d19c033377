#pragma once

#include "core/archetype/archetype.h"
#include "core/io/json.h"

namespace ashlar {

/// What a condition in this table may ask about: facts, and then settings.
std::vector<std::string_view> conditionKeys(RuleTable table);
/// The names that a condition on that key takes. Empty for a number or a flag.
std::vector<std::string_view> conditionChoices(std::string_view key);
bool isFlagCondition(std::string_view key);

/// Reads a rule's "when": facts and settings, each with a value, a list of values, or a range.
void readConditions(JsonView when, RuleTable table, Rule& rule);

}  // namespace ashlar
