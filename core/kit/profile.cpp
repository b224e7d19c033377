#include "core/kit/profile.h"

#include <cmath>
#include <numbers>

namespace ashlar {
namespace {

constexpr std::size_t kUsualKnots = 32;

int stepsFor(Lod lod, int atFullDetail) { return lod == Lod::Full ? atFullDetail : 1; }

}  // namespace

Profile::Profile(Lod lod, glm::vec2 start) : lod_(lod) {
  knots_.reserve(kUsualKnots);
  knots_.push_back({start});
}

Profile::Profile(std::initializer_list<glm::vec2> points) {
  knots_.reserve(points.size());
  for (const glm::vec2 point : points) knots_.push_back({point});
}

Profile& Profile::to(float out, float up) {
  if (glm::vec2(out, up) != last()) knots_.push_back({{out, up}});
  return *this;
}

Profile& Profile::quarter(glm::vec2 end, bool leavesAlongX, int steps) {
  const glm::vec2 start = last();
  for (int i = 1; i < steps; ++i) {
    const float angle = std::numbers::pi_v<float> / 2 * static_cast<float>(i) / static_cast<float>(steps);
    const float early = std::sin(angle);
    const float late = 1 - std::cos(angle);
    knots_.push_back(
        {start + ((end - start) * (leavesAlongX ? glm::vec2(early, late) : glm::vec2(late, early))), true});
  }
  return to(end.x, end.y);
}

Profile& Profile::ovolo(float out, float up) { return quarter({out, up}, out > last().x, stepsFor(lod_, 3)); }

Profile& Profile::cavetto(float out, float up) { return quarter({out, up}, out < last().x, stepsFor(lod_, 3)); }

Profile& Profile::ogee(glm::vec2 end, bool leavesAlongX) {
  if (lod_ != Lod::Full) return to(end.x, end.y);
  quarter((last() + end) / 2.0F, leavesAlongX, 2);
  knots_.back().smooth = true;
  return quarter(end, !leavesAlongX, 2);
}

Profile& Profile::cyma(float out, float up) { return ogee({out, up}, true); }

Profile& Profile::cymaReversa(float out, float up) { return ogee({out, up}, false); }

Profile& Profile::torus(float bulge, float up) {
  const glm::vec2 start = last();
  if (lod_ > Lod::Reduced) return to(start.x, up);
  quarter({start.x + bulge, (start.y + up) / 2}, true, stepsFor(lod_, 2));
  knots_.back().smooth = true;
  return quarter({start.x, up}, false, stepsFor(lod_, 2));
}

Profile& Profile::curve(std::initializer_list<glm::vec2> points) {
  for (const glm::vec2 point : points) knots_.push_back({point, true});
  knots_.back().smooth = false;
  return *this;
}

Profile& Profile::shade(float cavity) {
  knots_.back().cavity = cavity;
  return *this;
}

Profile& Profile::scale(float across, float tall) {
  for (Knot& knot : knots_) knot.at *= glm::vec2(across, tall);
  return *this;
}

Profile& Profile::lift(float by) {
  for (Knot& knot : knots_) knot.at.y += by;
  return *this;
}

}  // namespace ashlar
