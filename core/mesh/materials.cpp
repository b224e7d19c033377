#include "core/mesh/materials.h"

namespace ashlar {

Materials materialsOf(MaterialVariant variant) {
  using enum MaterialSlot;
  Materials materials{};
  materials[Limestone] = {{0.62F, 0.53F, 0.40F}, 0.85F};
  materials[Granite] = {{0.17F, 0.16F, 0.155F}, 0.55F};
  materials[TerraCotta] = {{0.33F, 0.10F, 0.055F}, 0.85F};
  materials[Glass] = {{0.015F, 0.025F, 0.035F}, 0.08F};
  materials[Bronze] = {{0.30F, 0.18F, 0.07F}, 0.42F, 1};
  materials[BlackMetal] = {{0.025F, 0.027F, 0.03F}, 0.5F};
  materials[Ornament] = {{0.68F, 0.59F, 0.45F}, 0.8F};
  materials[Roof] = {{0.13F, 0.21F, 0.185F}, 0.6F};
  if (variant == MaterialVariant::DarkGranite) {
    materials[Limestone] = {{0.21F, 0.21F, 0.22F}, 0.6F};
    materials[Granite].colour = {0.075F, 0.07F, 0.075F};
    materials[TerraCotta].colour = {0.14F, 0.075F, 0.06F};
    materials[Bronze].colour = {0.62F, 0.44F, 0.17F};
    materials[Ornament] = {{0.32F, 0.31F, 0.31F}, 0.6F};
    materials[Roof].colour = {0.075F, 0.12F, 0.11F};
  } else if (variant == MaterialVariant::AgedTerraCotta) {
    materials[Limestone].colour = {0.58F, 0.38F, 0.23F};
    materials[Granite].colour = {0.21F, 0.13F, 0.10F};
    materials[TerraCotta].colour = {0.33F, 0.095F, 0.05F};
    materials[Ornament].colour = {0.64F, 0.42F, 0.24F};
    materials[Roof].colour = {0.15F, 0.25F, 0.20F};
  }
  return materials;
}

}  // namespace ashlar
