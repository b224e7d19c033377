#pragma once

#include <glm/glm.hpp>

#include "core/mesh/materials.h"

/// The fields, compiled from the same text as the shaders.
namespace ashlar::glsl {

using glm::abs, glm::clamp, glm::dot, glm::floor, glm::fract, glm::max, glm::min, glm::mix, glm::normalize;
using glm::sign, glm::smoothstep, glm::sqrt, glm::uint, glm::vec2, glm::vec3;

#include "shaders/fields.glsl"

}  // namespace ashlar::glsl

namespace ashlar {

static_assert(glsl::kGlassSlot == ordinal(MaterialSlot::Glass) && glsl::kRoofSlot == ordinal(MaterialSlot::Roof));

inline glsl::Finish finishOf(const Settings& settings) {
  return {static_cast<float>(settings.age), static_cast<float>(settings.streakLength),
          static_cast<float>(settings.sootDarkening), static_cast<float>(settings.dampHeight),
          static_cast<float>(settings.patinaSpread)};
}

/// A new material as it is after weathering at one site.
inline glsl::Channels weathered(const Material& material, const glsl::Site& site, const glsl::Finish& finish) {
  return glsl::channelsOf(glsl::fieldsAt(site, finish), finish, material.colour, material.roughness, material.metallic);
}

/// Each material as it is on an open wall or roof, for where there is no room or no time for the fields.
inline SlotMaterials typicallyWeathered(SlotMaterials materials, const glsl::Finish& finish) {
  constexpr float kBlursAllBands = 1000;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (slot == MaterialSlot::Glass) continue;
    const glm::vec3 normal = slot == MaterialSlot::Roof ? glm::vec3(0.5F, 0.707F, 0.5F) : glm::vec3(0.707F, 0, 0.707F);
    const glsl::Site site{{0, 30, 0}, normal, static_cast<int>(slot), 0, {1, 0, 0}, kBlursAllBands};
    const glsl::Channels channels = weathered(materials[slot], site, finish);
    materials[slot] = {channels.colour, channels.roughness, channels.metallic};
  }
  return materials;
}

}  // namespace ashlar
