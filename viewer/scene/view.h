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

  /// Frames the boxes from a named view, and brings the sun round to light what it sees.
  void lookFrom(NamedView named, std::span<const Box> boxes) {
    constexpr EnumArray<NamedView, float> kSunBearings{{-32, 148, -32, -32, 148, -122, 58, -32}};
    camera = cameraFor(named, boxes, aspect());
    sun.x = kSunBearings[named];
  }

  bool operator==(const View&) const = default;
};

}  // namespace ashlar
