#pragma once

#include "viewer/scene/view.h"

namespace ashlar {

/// The light of one moment, linear and already exposed. shaders/light.glsl takes it.
struct Daylight {
  glm::vec3 towardSun;
  glm::vec3 sunlight;
  glm::vec3 zenith;
  glm::vec3 horizon;
  glm::vec3 glow;
  float dusk;  ///< 1 once lamps are lit
};

/// With `grazes`, a low sun rakes along the façade that the camera faces.
Daylight daylightOf(const View& view, bool grazes);

}  // namespace ashlar
