#pragma once

#include "core/base/interval.h"
#include "core/fields/fields.h"
#include "core/mesh/mesh.h"

namespace ashlar {

/// The form fields at the nodes of a grid. A building has many more vertices than that, so they share the noise.
class FormGrid {
 public:
  /// Covers these two ranges of `coordinatesOf`, with the bands that a `footprint` leaves.
  FormGrid(Interval across, Interval up, float footprint);

  [[nodiscard]] const glsl::Form& near(glm::vec2 point) const {
    const glm::ivec2 node = glm::clamp(glm::ivec2(((point - low_) * nodesToAMetre_) + 0.5F), glm::ivec2(0), size_ - 1);
    return forms_[indexOf(node)];
  }

 private:
  [[nodiscard]] std::size_t indexOf(glm::ivec2 node) const {
    return static_cast<std::size_t>((std::ptrdiff_t{node.y} * size_.x) + node.x);
  }

  glm::vec2 low_;
  float nodesToAMetre_;
  glm::ivec2 size_;
  Buffer<glsl::Form> forms_;
};

}  // namespace ashlar
