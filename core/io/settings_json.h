#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/io/json.h"
#include "core/settings/settings.h"

namespace ashlar {

inline constexpr std::string_view kSettingsFormat = "ashlar-settings";

/// Lays the object's keys over `settings`. Throws InputError naming the key at fault.
void readSettings(JsonView object, Settings& settings);

/// A flag, a number or a name.
SettingValue readValue(JsonView json);
nlohmann::ordered_json toJson(const SettingValue& value);

/// Every setting, in the table's order, and those of the structured keys that are in use.
nlohmann::ordered_json toJson(const Settings& settings);

/// A settings file.
std::string settingsText(const Settings& settings);

std::vector<std::string_view> presetNames();
void applyPreset(std::string_view name, Settings& settings);

}  // namespace ashlar
