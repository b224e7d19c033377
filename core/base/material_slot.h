#pragma once

#include <cstdint>

#include "core/base/names.h"

namespace ashlar {

enum class MaterialSlot : std::uint8_t { Limestone, Granite, TerraCotta, Glass, Bronze, BlackMetal, Ornament, Roof };
constexpr auto namesOf(MaterialSlot /*tag*/) {
  return nameList("limestone", "granite", "terra-cotta", "glass", "bronze", "black-metal", "ornament", "roof");
}

}  // namespace ashlar
