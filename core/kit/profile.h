#pragma once

#include <glm/vec2.hpp>

#include <initializer_list>
#include <span>
#include <vector>

#include "core/mesh/mesh.h"

namespace ashlar {

/// A cross-section, drawn with its solid side on the left: `x` is the distance out from a path and `y` the height
/// along it. Curves take fewer steps at lower detail, and shade smoothly; their ends stay crisp.
class Profile {
 public:
  struct Knot {
    glm::vec2 at;
    bool smooth = false;
    float cavity = 0;
  };

  Profile(Lod lod, glm::vec2 start);
  /// Straight lines through the points.
  Profile(std::initializer_list<glm::vec2> points);

  Profile& to(float out, float up);
  Profile& out(float x) { return to(x, last().y); }
  Profile& up(float y) { return to(last().x, y); }

  /// A convex quarter round.
  Profile& ovolo(float out, float up);
  /// A concave quarter round.
  Profile& cavetto(float out, float up);
  /// Convex, then concave: the crowning cyma recta.
  Profile& cyma(float out, float up);
  /// Concave, then convex.
  Profile& cymaReversa(float out, float up);
  /// A half round up to `up`, which swells by `bulge`; a negative one makes a scotia.
  Profile& torus(float bulge, float up);
  /// A smooth line on through these points.
  Profile& curve(std::initializer_list<glm::vec2> points);

  /// Marks the last point as lying in a crease.
  Profile& shade(float cavity);
  Profile& scale(float across, float tall);
  Profile& lift(float by);

  [[nodiscard]] std::span<const Knot> knots() const { return knots_; }
  [[nodiscard]] glm::vec2 last() const { return knots_.back().at; }

 private:
  /// A quarter ellipse that leaves along x, or along y.
  Profile& quarter(glm::vec2 end, bool leavesAlongX, int steps);
  Profile& ogee(glm::vec2 end, bool leavesAlongX);

  std::vector<Knot> knots_;
  Lod lod_ = Lod::Full;
};

}  // namespace ashlar
