#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <numbers>
#include <span>
#include <vector>

#include "core/kit/module.h"

namespace ashlar {

inline constexpr float kHalfTurn = std::numbers::pi_v<float>;
inline constexpr float kQuarterTurn = kHalfTurn / 2;
inline constexpr float kFullTurn = 2 * kHalfTurn;

/// The plane that a path lies in: on the ground plan as (x, z), or on the wall as (x, y).
enum class Plane : std::uint8_t { Plan, Wall };

enum class Closure : std::uint8_t { Open, Closed };

/// A line for a profile to follow. It runs counter-clockwise round the solid, seen from above or from the front.
struct Path {
  struct Station {
    glm::vec3 at;
    glm::vec3 mitre;   ///< where one unit out from the path leads
    glm::vec3 normal;  ///< for shading
    float cavity = 0;
  };
  struct Leg {
    Station from;
    Station to;
  };

  std::vector<Leg> legs;
  glm::vec3 up{0, 1, 0};  ///< where a profile's height leads
  bool capsStart = false;
  bool capsEnd = false;
};

/// Mitred at each point. Gentle bends shade smoothly.
Path pathThrough(Plane plane, std::span<const glm::vec2> points, Closure closure);
inline Path pathThrough(Plane plane, std::initializer_list<glm::vec2> points, Closure closure = Closure::Open) {
  return pathThrough(plane, std::span(points), closure);
}

Path rectanglePath(Plane plane, glm::vec2 low, glm::vec2 high);

/// Round a point, so that a profile's `x` is a radius. Angles turn from +X, through the back or through +Y.
Path circlePath(Plane plane, glm::vec2 centre, int sides, float from = 0, float to = kFullTurn);

/// Along the module's wall: mitred at corners, open where it runs on, and capped where it stops.
Path wallPath(const ModuleRequest& request);

/// For a block about x = 0 that stands `reach` out from `back`. Its sides lean in by three degrees, so that wherever a
/// row of blocks crosses a pier or a portico, none shares a plane with it.
Path splayedPath(float width, float back, float reach);

/// Along the wall, and then as far again along the next one, round the module's corner.
Path cornerPath(const ModuleRequest& request);

}  // namespace ashlar
