#pragma once

#include "viewer/scene/camera.h"

namespace ashlar {

/// How a scene is looked at. None of it is ever a setting.
struct View {
  Camera camera;
  glm::ivec2 size{1600, 1200};  ///< in pixels
  float pixelScale = 1;         ///< how many of them make one unit of text size or line width
  glm::vec2 sun{-32, 40};       ///< as for `directionAt`
  bool grid = true;
  bool figure = true;
  bool transparent = false;

  [[nodiscard]] float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }

  bool operator==(const View&) const = default;
};

}  // namespace ashlar
