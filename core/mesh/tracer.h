#pragma once

#include <memory>

#include "core/mesh/model.h"
#include "core/mesh/ray.h"

struct RTCSceneTy;

namespace ashlar {

struct Hit {
  float distance;
  glm::vec3 normal;  ///< by the triangle's winding, so it points along the ray at a back face
  std::uint32_t instance;
  std::uint32_t slot;
  std::uint32_t triangle;
};

/// Traces rays through a model, which must outlive it. Any number of threads may trace at once.
class Tracer {
 public:
  explicit Tracer(const Model& model);

  [[nodiscard]] std::optional<Hit> first(const Ray& ray, float length) const { return cast(ray, length, nullptr); }

  /// Another triangle that faces along `normal`, within `gap` of a point on the one that was hit.
  [[nodiscard]] std::optional<Hit> twinOf(const Hit& hit, glm::vec3 point, glm::vec3 normal, float gap) const {
    return cast({point + (normal * gap), -normal}, 2 * gap, &hit);
  }

 private:
  [[nodiscard]] std::optional<Hit> cast(const Ray& ray, float length, const Hit* twinOf) const;

  const Model& model_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace ashlar
