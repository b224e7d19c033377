#pragma once

#include <cstdint>

#include "core/base/names.h"

namespace ashlar {

/// What `field:NAME` can show. `fieldValue` in shaders/fields.glsl has the same order.
enum class Field : std::uint8_t {
  Macro,
  Mottle,
  Streak,
  Coursing,
  Slope,
  Exposure,
  Cavity,
  Runoff,
  Moisture,
  Soot,
  Patina,
  Occupancy,
  Cloud
};
constexpr auto namesOf(Field /*tag*/) {
  return nameList("macro", "mottle", "streak", "coursing", "slope", "exposure", "cavity", "runoff", "moisture", "soot",
                  "patina", "occupancy", "cloud");
}

inline constexpr std::string_view kFieldPrefix = "field:";

}  // namespace ashlar
