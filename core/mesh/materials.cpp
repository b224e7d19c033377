#include "core/mesh/materials.h"

namespace ashlar {

SlotMaterials materialsOf(MaterialVariant variant) {
  using enum MaterialSlot;
  SlotMaterials materials{};
  materials[Limestone] = {{0.61F, 0.505F, 0.365F}, 0.85F};
  materials[Granite] = {{0.17F, 0.16F, 0.155F}, 0.55F};
  materials[TerraCotta] = {{0.27F, 0.105F, 0.068F}, 0.85F};
  materials[Glass] = {{0.12F, 0.14F, 0.16F}, 0.08F, 1};
  materials[Bronze] = {{0.17F, 0.105F, 0.055F}, 0.48F, 1};
  materials[BlackMetal] = {{0.025F, 0.027F, 0.03F}, 0.5F};
  materials[Ornament] = {{0.66F, 0.56F, 0.41F}, 0.8F};
  materials[Roof] = {{0.30F, 0.15F, 0.09F}, 0.5F, 1};
  if (variant == MaterialVariant::DarkGranite) {
    materials[Limestone] = {{0.225F, 0.205F, 0.19F}, 0.65F};
    materials[Granite].colour = {0.075F, 0.07F, 0.075F};
    materials[TerraCotta].colour = {0.14F, 0.075F, 0.06F};
    materials[Bronze].colour = {0.40F, 0.27F, 0.12F};
    materials[Ornament] = {{0.33F, 0.305F, 0.28F}, 0.65F};
    materials[Roof].colour = {0.16F, 0.11F, 0.08F};
  } else if (variant == MaterialVariant::AgedTerraCotta) {
    materials[Limestone].colour = {0.55F, 0.315F, 0.175F};
    materials[Granite].colour = {0.21F, 0.13F, 0.10F};
    materials[TerraCotta].colour = {0.33F, 0.095F, 0.05F};
    materials[Ornament].colour = {0.62F, 0.38F, 0.21F};
  }
  return materials;
}

}  // namespace ashlar
