#pragma once

#include <glm/vec2.hpp>

#include "core/base/material_slot.h"

// Limestone and ornament take their texture from one cell of an atlas, so their faces are cut into tiles.
// The other slots repeat a whole texture at the same scale.
namespace ashlar {

inline constexpr float kTileMetres = 1.45F;
inline constexpr int kAtlasColumns = 3;
inline constexpr int kAtlasRows = 2;
inline constexpr float kAtlasPadding = 0.004F;
inline constexpr int kCoherentCell = 4;

/// How light each cell's stone is, out of 256. Vertices carry this, so that it shows with no texture too.
inline constexpr std::array<unsigned, std::size_t{kAtlasColumns} * kAtlasRows> kCellTones{214, 240, 226, 247, 256, 233};

/// The part of a cell that faces use.
inline constexpr glm::vec2 kCellSpan{(1.0F / kAtlasColumns) - (2 * kAtlasPadding),
                                     (1.0F / kAtlasRows) - (2 * kAtlasPadding)};

constexpr bool usesAtlas(MaterialSlot slot) {
  return slot == MaterialSlot::Limestone || slot == MaterialSlot::Ornament;
}

inline glm::vec2 cellOrigin(int cell) {
  return (glm::vec2(cell % kAtlasColumns, cell / kAtlasColumns) / glm::vec2(kAtlasColumns, kAtlasRows)) + kAtlasPadding;
}

}  // namespace ashlar
