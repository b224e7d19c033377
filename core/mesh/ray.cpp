#include "core/mesh/ray.h"

#include <glm/common.hpp>

namespace ashlar {

std::array<glm::vec3, 8> cornersOf(const Box& box) {
  std::array<glm::vec3, 8> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = glm::mix(lowCorner(box), highCorner(box), glm::bvec3((i & 1U) != 0, (i & 2U) != 0, (i & 4U) != 0));
  }
  return corners;
}

std::optional<float> firstHit(const Ray& ray, std::span<const Box> boxes) {
  std::optional<float> nearest;
  for (const Box& box : boxes) {
    const glm::vec3 toLow = (lowCorner(box) - ray.origin) / ray.direction;
    const glm::vec3 toHigh = (highCorner(box) - ray.origin) / ray.direction;
    const glm::vec3 enter = glm::min(toLow, toHigh);
    const glm::vec3 leave = glm::max(toLow, toHigh);
    const float inside = std::max({0.0F, enter.x, enter.y, enter.z});
    if (inside < std::min({leave.x, leave.y, leave.z})) nearest = std::min(inside, nearest.value_or(inside));
  }
  return nearest;
}

}  // namespace ashlar
