#pragma once

#include <functional>

#include "viewer/scene/scene.h"
#include "viewer/scene/view.h"

namespace ashlar {

/// In pixels, from the top left.
struct ScreenBox {
  glm::vec2 low;
  glm::vec2 high;

  static ScreenBox around(glm::vec2 centre, glm::vec2 size) { return {centre - (size / 2.0F), centre + (size / 2.0F)}; }
  [[nodiscard]] bool overlaps(const ScreenBox& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
};

/// Where a point is in the picture. Empty if it is behind the camera, or behind the mass and not to be shown through
/// it.
std::optional<glm::vec2> pixelOf(glm::vec3 point, Hidden hidden, const Scene& scene, const View& view);

struct PlacedLabel {
  const DebugLabel* label;
  ScreenBox box;
};

/// The labels that have a visible spot within the picture, clear of each other and of `taken`.
std::vector<PlacedLabel> placeLabels(const Scene& scene, const View& view, std::vector<ScreenBox> taken,
                                     const std::function<glm::vec2(const DebugLabel&)>& sizeOf);

}  // namespace ashlar
