#pragma once

#include <glm/gtc/type_precision.hpp>

#include "core/mesh/model.h"
#include "core/plan/plan.h"

namespace ashlar {

/// Every wall unfolded into one picture, which says at each point what ledge is above it. It depends on no weathering
/// setting. A texel holds the drop as a share of `kLongestDrop`, the water shed, and the shelter.
class LedgeMap {
 public:
  /// An origin from which every point falls on a blank corner.
  static constexpr glm::vec2 kNowhere{-1e5F};

  LedgeMap(const Plan& plan, const Model& model);

  /// Where world 0, 0 of this source's wall lies, in texels.
  [[nodiscard]] glm::vec2 originOf(const Plan& plan, Source source) const;
  /// Filtered as a GPU would.
  [[nodiscard]] glm::vec3 at(glm::vec2 origin, Side side, glm::vec3 position) const;
  /// The nearest texel, which is quicker.
  [[nodiscard]] glm::vec3 near(glm::vec2 origin, Side side, glm::vec3 position) const {
    const glm::ivec2 texel = glm::clamp(glm::ivec2(pointOf(origin, side, position)), glm::ivec2(0), size_ - 1);
    return glm::vec3(texels_[indexOf(texel.x, texel.y)]) * (1.0F / 255);
  }

  [[nodiscard]] float texelsPerMetre() const { return texelsPerMetre_; }
  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// From the bottom row up.
  [[nodiscard]] const std::vector<glm::u8vec4>& texels() const { return texels_; }

 private:
  struct Patch {
    glm::ivec2 corner;
    glm::ivec2 size;
    glm::vec2 origin;
  };

  void layOut(const Plan& plan);
  void mark(const Patch& patch, Side side, const Ledge& ledge, float projection);
  void letRun(const Patch& patch);
  [[nodiscard]] glm::vec2 pointOf(glm::vec2 origin, Side side, glm::vec3 position) const {
    return origin + (glm::vec2(runsAlongX(side) ? position.x : position.z, position.y) * texelsPerMetre_);
  }
  [[nodiscard]] std::size_t indexOf(int x, int y) const {
    return static_cast<std::size_t>((std::ptrdiff_t{y} * size_.x) + x);
  }

  float texelsPerMetre_ = 1;
  glm::ivec2 size_{0};
  Table<EdgeIndex, Patch> patches_;
  std::vector<glm::u8vec4> texels_;
};

}  // namespace ashlar
