#pragma once

#include <glm/vec3.hpp>

#include "core/base/material_slot.h"
#include "core/settings/settings.h"

namespace ashlar {

struct Material {
  glm::vec3 colour;  ///< linear
  float roughness;
  float metallic = 0;
};
using SlotMaterials = EnumArray<MaterialSlot, Material>;

/// How much of its colour a wholly enclosed vertex loses.
inline constexpr float kCavityDarkening = 0.6F;

SlotMaterials materialsOf(MaterialVariant variant);

}  // namespace ashlar
