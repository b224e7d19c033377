#pragma once

#include "viewer/render/renderer.h"

namespace ashlar {

/// A finished picture of any size in the making, one sample of one tile at a time. What it is given must outlive it.
class Exposure {
 public:
  static constexpr int kLargestTile = 3072;

  Exposure(Renderer& renderer, const Scene& scene, const View& view, int largestTile = kLargestTile);

  /// Returns whether there is more to do.
  bool step();
  [[nodiscard]] float progress() const;
  /// Does what is left.
  Image finish() &&;

 private:
  Renderer& renderer_;
  const Scene& scene_;
  View view_;
  std::vector<Tile> tiles_;
  std::size_t done_ = 0;
  int steps_ = 0;
  Image image_;
};

inline Image finishedImage(Renderer& renderer, const Scene& scene, const View& view) {
  return Exposure(renderer, scene, view).finish();
}

}  // namespace ashlar
