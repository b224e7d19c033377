#include "core/settings/sample.h"

#include <cmath>

#include "core/settings/values.h"

namespace ashlar {
namespace {

constexpr double kEndShare = 0.125;

double numberAt(const SettingRow& row, Range range, double share) {
  const double span = range.high - range.low;
  if (row.field.type == SettingType::Real) return row.rounded(range.low + (share * span));
  return std::min(range.high, range.low + (row.step * std::floor(share * ((span / row.step) + 1))));
}

}  // namespace

Settings sampleSettings(Settings base, std::span<const SettingRow> rows, Hash draw, SampleRange range) {
  for (const SettingRow& row : rows) {
    if (row.field.type == SettingType::Text) continue;
    const double share = draw.withText(row.key).unit();
    if (!row.isNumber()) {
      const std::vector<SettingValue> values = representativeValues(row, base);
      row.field.set(base, values[static_cast<std::size_t>(share * static_cast<double>(values.size()))]);
    } else if (range == SampleRange::Usual) {
      row.field.set(base, numberAt(row, row.sliderRange(), share));
    } else {
      row.field.set(base, numberAt(row, row.legal, std::clamp((share - kEndShare) / (1 - (2 * kEndShare)), 0.0, 1.0)));
    }
  }
  return base;
}

std::vector<SettingValue> spreadOfValues(const SettingRow& row, const Settings& settings, std::size_t most) {
  if (!row.isNumber()) return representativeValues(row, settings);
  std::vector<SettingValue> values;
  for (std::size_t i = 0; i < most; ++i) {
    const SettingValue value = numberAt(row, row.sliderRange(), static_cast<double>(i) / static_cast<double>(most - 1));
    if (values.empty() || values.back() != value) values.push_back(value);
  }
  return values;
}

std::vector<SettingValue> representativeValues(const SettingRow& row, const Settings& settings) {
  if (row.field.type == SettingType::Flag) return {false, true};
  if (row.field.type == SettingType::Text) return {row.field.get(settings), std::string()};
  std::vector<SettingValue> values;
  if (row.isNumber()) {
    for (const double share : {0.0, 1.0, 0.5}) values.emplace_back(numberAt(row, row.sliderRange(), share));
  }
  for (const std::string_view name : choicesOf(row, settings)) values.emplace_back(std::string(name));
  return values;
}

}  // namespace ashlar
