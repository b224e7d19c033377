#pragma once

#include <glm/vec3.hpp>

#include <filesystem>

#include "core/base/material_slot.h"
#include "core/io/png.h"
#include "core/mesh/atlas.h"

namespace ashlar {

/// Stone and ornament are atlases of 3 x 2 cells; brick is one repeating tile.
enum class TextureSet : std::uint8_t { Stone, Ornament, Brick };
constexpr auto namesOf(TextureSet /*tag*/) { return nameList("stone", "ornament", "brick"); }

/// How many cells the set's pictures have across and down.
constexpr glm::ivec2 cellsOf(TextureSet set) {
  return set == TextureSet::Brick ? glm::ivec2(1, 1) : glm::ivec2(kAtlasColumns, kAtlasRows);
}

enum class TextureMap : std::uint8_t { Albedo, Normal };
constexpr auto namesOf(TextureMap /*tag*/) { return nameList("albedo", "normal"); }

constexpr std::optional<TextureSet> textureSetOf(MaterialSlot slot) {
  if (slot == MaterialSlot::Limestone) return TextureSet::Stone;
  if (slot == MaterialSlot::Ornament) return TextureSet::Ornament;
  return slot == MaterialSlot::TerraCotta ? std::optional(TextureSet::Brick) : std::nullopt;
}

/// The linear colour that the slot's albedo has on average, by which its material's colour is divided.
constexpr glm::vec3 meanAlbedoOf(MaterialSlot slot) {
  if (slot == MaterialSlot::TerraCotta) return {0.50F, 0.235F, 0.16F};
  return glm::vec3(textureSetOf(slot) ? 0.86F : 1.0F);
}

/// A PNG or JPEG, as its file has it.
struct TextureFile {
  std::string name;
  std::string bytes;

  [[nodiscard]] bool isPng() const { return name.ends_with(".png"); }
};
using Textures = EnumArray<TextureSet, EnumArray<TextureMap, TextureFile>>;

/// "stone-albedo", and so on.
std::string textureStem(TextureSet set, TextureMap map);

/// The built-in ones, with any that the folder has in their place. Throws InputError if it has none.
Textures loadTextures(const std::filesystem::path& folder = {});

/// Paints a built-in texture afresh.
Image paintTexture(TextureSet set, TextureMap map);

}  // namespace ashlar
