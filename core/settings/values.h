#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/settings/table.h"

namespace ashlar {

/// The names that a Choice or ArchetypeName row takes. They live as long as `settings`.
std::vector<std::string_view> choicesOf(const SettingRow& row, const Settings& settings);

/// What the row takes, in words: "a whole number from 5 to 48".
std::string describeLegal(const SettingRow& row, const Settings& settings);

std::string toText(const SettingValue& value);

/// Reads typed text as a flag or a number if it is one, and otherwise as a name, with or without quotes.
SettingValue valueFromText(std::string_view text);

/// Throws InputError, saying what is allowed, unless the value is legal.
void requireLegal(const SettingRow& row, const SettingValue& value, const Settings& settings);

/// Sets a legal value. For any other it throws InputError, naming the key, and changes nothing.
void assign(Settings& settings, const SettingRow& row, const SettingValue& value);

/// The row that "KEY=VALUE" names.
const SettingRow& rowAssignedBy(std::string_view assignment);

/// Applies "KEY=VALUE".
void applyAssignment(Settings& settings, std::string_view assignment);

/// "KEY=VALUE" for each row in which `settings` differs from `base`.
std::vector<std::string> changedAssignments(const Settings& settings, const Settings& base = {});

/// "Using 11, not 9: two towers and their gap need a wider podium."
std::string describe(const Adjustment& adjustment);

/// Throws InputError for the first member that is out of its range.
void validate(const Settings& settings);

}  // namespace ashlar
