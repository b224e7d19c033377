#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <span>

#include "core/base/rect.h"

namespace ashlar {

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;  ///< of unit length

  [[nodiscard]] glm::vec3 at(float distance) const { return origin + (direction * distance); }
};

inline glm::vec3 lowCorner(const Box& box) { return glm::dvec3(box.plan.x.start, box.y.start, box.plan.z.start); }
inline glm::vec3 highCorner(const Box& box) { return glm::dvec3(box.plan.x.end, box.y.end, box.plan.z.end); }
std::array<glm::vec3, 8> cornersOf(const Box& box);

/// How far along the ray it first enters one of the boxes: 0 if it starts inside.
std::optional<float> firstHit(const Ray& ray, std::span<const Box> boxes);

}  // namespace ashlar
