#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings/settings.h"

namespace ashlar {

enum class SettingGroup : std::uint8_t { Building, Mass, Footprint, Podium, Shaft, Crown, Weathering };
constexpr auto namesOf(SettingGroup /*tag*/) {
  return nameList("Building", "Mass", "Footprint", "Podium", "Shaft", "Crown and roof", "Weathering");
}

enum class SettingType : std::uint8_t { Flag, Whole, Real, Choice, ArchetypeName, Text };

struct Range {
  double low = 0;
  double high = 0;
};

/// How a row reaches its member of Settings.
struct SettingField {
  SettingType type;
  std::span<const std::string_view> names;  ///< of a Choice
  SettingValue (*get)(const Settings&);
  void (*set)(Settings&, const SettingValue&);  ///< unchecked; see `assign`
};

/// One setting. Its control, tooltip, JSON key, `--set`, sweep range and reference entry all come from here.
struct SettingRow {
  std::string_view key;
  SettingField field;
  SettingGroup group;
  std::string_view label;
  std::string_view help;
  Range legal;
  std::optional<Range> usual;  ///< what sliders and sweeps cover, if less than `legal`
  std::string_view unit;
  int step = 1;             ///< between legal values of a Whole
  bool colourOnly = false;  ///< changes how the building looks, but not its plan

  [[nodiscard]] Range sliderRange() const { return usual.value_or(legal); }
  /// Such a setting reaches only the fields: no rule may ask for it, and changing it rebuilds nothing.
  [[nodiscard]] bool isWeathering() const { return group == SettingGroup::Weathering; }
  /// To a whole step, or for a Real to two decimals, which keep files and commands short.
  [[nodiscard]] double rounded(double value) const {
    if (field.type == SettingType::Real) return (std::round(value * 100) / 100) + 0.0;
    return legal.low + (step * std::round((value - legal.low) / step));
  }
  [[nodiscard]] bool isNumber() const { return field.type == SettingType::Whole || field.type == SettingType::Real; }
};

std::span<const SettingRow> settingRows();
std::vector<std::string_view> settingKeys();

/// Null for an unknown key.
const SettingRow* findSetting(std::string_view key);

/// Throws InputError for an unknown key.
const SettingRow& settingRow(std::string_view key);

}  // namespace ashlar
