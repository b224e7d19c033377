#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/settings/table.h"

namespace ashlar {

enum class SampleRange : std::uint8_t {
  Usual,  ///< what the sliders cover
  Legal,  ///< the whole range, with each end drawn one time in eight
};

/// `base` with each of `rows` drawn at random. A row's value depends only on `draw` and its key.
Settings sampleSettings(Settings base, std::span<const SettingRow> rows, Hash draw, SampleRange range);

/// Every choice, or up to `most` numbers in order across the slider.
std::vector<SettingValue> spreadOfValues(const SettingRow& row, const Settings& settings, std::size_t most);

/// A few values that stand for the row: every choice, or numbers spread over the slider with its ends first.
std::vector<SettingValue> representativeValues(const SettingRow& row, const Settings& settings);

}  // namespace ashlar
