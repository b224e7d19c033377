#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/settings/settings.h"

namespace ashlar {

/// Settings that agree with each other, and what had to change for that.
struct Normalized {
  Settings settings;
  std::vector<Adjustment> adjustments;

  /// Changes a setting and records why, unless it already has that value.
  void adjust(std::string_view key, const SettingValue& used, std::string_view why);
};

/// Resolves the conflicts that show in the settings alone; the mass grammar reports those that depend on its draws.
/// Throws InputError for an illegal value.
Normalized normalize(const Settings& requested);

}  // namespace ashlar
