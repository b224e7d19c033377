#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>
#include <span>

#include "core/mesh/ray.h"

namespace ashlar {

/// The unit vector at a bearing from the front toward the right, and a height above the horizon, both in degrees.
glm::vec3 directionAt(float bearing, float height);

/// Looks at `target` from `distance` away. Screen points run from -1 to 1, with +y up.
struct Camera {
  glm::vec3 target{0};
  float distance = 100;
  float yaw = 34;  ///< degrees, as for `directionAt`
  float pitch = 20;
  float fieldOfView = 28;  ///< upright, in degrees
  bool orthographic = false;

  [[nodiscard]] glm::vec3 backward() const { return directionAt(yaw, pitch); }
  [[nodiscard]] glm::vec3 right() const { return directionAt(yaw + 90, 0); }
  [[nodiscard]] glm::vec3 up() const { return directionAt(yaw, pitch + 90); }
  [[nodiscard]] glm::vec3 eye() const { return target + (backward() * distance); }
  /// Half the height of what is in view, at the target.
  [[nodiscard]] float halfHeight() const;

  /// The pitch that puts the eye at a person's height.
  [[nodiscard]] float pitchFromStreet() const;

  /// With near and far planes that hug `bounds`.
  [[nodiscard]] glm::mat4 clipFromWorld(float aspect, const Box& bounds) const;
  /// An orthographic ray starts in the plane of the eye.
  [[nodiscard]] Ray rayThrough(glm::vec2 screen, float aspect) const;
  /// The first point of `solids` under the screen point, or else the one level with the target.
  [[nodiscard]] glm::vec3 pointUnder(glm::vec2 screen, float aspect, std::span<const Box> solids) const;

  void orbit(glm::vec2 degrees);
  /// Slides the view, so that what is level with the target follows the pointer.
  void pan(glm::vec2 screenMove, float aspect);
  /// Scales the view about a point, which stays where it is on the screen.
  void zoomToward(glm::vec3 point, float factor);
  /// Keeps the direction, and fills the picture with the boxes.
  void frame(std::span<const Box> boxes, float aspect);

  bool operator==(const Camera&) const = default;
};

enum class NamedView : std::uint8_t { Iso, IsoBack, Street, Front, Back, Left, Right, Top };
constexpr auto namesOf(NamedView /*tag*/) {
  return nameList("iso", "iso-back", "street", "front", "back", "left", "right", "top");
}

Camera cameraFor(NamedView view, std::span<const Box> boxes, float aspect);

}  // namespace ashlar
