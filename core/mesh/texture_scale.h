#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// How large the texture is on some triangles, measured from their UVs.
struct TextureScale {
  double squareMetres = 0;
  double squareRepeats = 0;

  void add(const TextureScale& other, double times) {
    squareMetres += times * other.squareMetres;
    squareRepeats += times * other.squareRepeats;
  }
  /// 0 where there are none.
  [[nodiscard]] double metresPerRepeat() const {
    return squareRepeats > 0 ? std::sqrt(squareMetres / squareRepeats) : 0;
  }
};

TextureScale textureScaleOf(const Model& model, const Prototype& prototype, MaterialSlot slot);

}  // namespace ashlar
