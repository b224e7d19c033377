#include "viewer/scene/daylight.h"

#include <glm/glm.hpp>

namespace ashlar {
namespace {

using glm::mix;
using glm::smoothstep;
using glm::vec3;

constexpr float kNoonHeight = 56;  // degrees; the sun rises at 6 and sets at 18
constexpr float kGrazingAngle = 9;

}  // namespace

Daylight daylightOf(const View& view, bool grazes) {
  constexpr float kDegreesAnHour = 15;
  const float height = grazes ? 22 : kNoonHeight * std::cos(glm::radians(kDegreesAnHour * (view.hour - 12)));
  const float bearing = grazes ? (90 * std::round(view.camera.yaw / 90)) - 90 + kGrazingAngle : view.sunBearing;
  const float high = smoothstep(0.0F, 36.0F, height);
  const float day = smoothstep(-9.0F, 14.0F, height);
  const float fill = grazes ? 0.45F : 1;
  const float clear = 1 - (0.75F * smoothstep(0.6F, 1.0F, view.clouds));
  return {directionAt(bearing, std::max(height, 2.0F)),
          mix(vec3(1, 0.42F, 0.15F), vec3(1, 0.88F, 0.72F), std::sqrt(high)) *
              ((grazes ? 6 : 2.15F) * clear * smoothstep(-1.0F, 7.0F, height)),
          mix(vec3(0.04F, 0.075F, 0.19F), mix(vec3(0.75F), vec3(0.17F, 0.33F, 0.70F), clear), day) * fill,
          mix(vec3(0.2F, 0.22F, 0.33F), vec3(0.86F, 1.0F, 1.18F), day) * fill,
          mix(vec3(1.1F, 0.42F, 0.13F), vec3(0.3F, 0.27F, 0.2F), high) * smoothstep(-16.0F, 3.0F, height),
          1 - smoothstep(-3.0F, 8.0F, height)};
}

}  // namespace ashlar
