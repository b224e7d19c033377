#include "core/kit/path.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kSharpestSmoothBend = 0.75F;  // as a cosine

vec3 lifted(Plane plane, vec2 point) { return plane == Plane::Plan ? vec3(point.x, 0, point.y) : vec3(point, 0); }
vec3 upOf(Plane plane) { return plane == Plane::Plan ? vec3(0, 1, 0) : vec3(0, 0, 1); }

void join(Path::Station& before, Path::Station& after) {
  const vec3 sum = before.normal + after.normal;
  const float cosine = glm::dot(before.normal, after.normal);
  before.mitre = after.mitre = sum / (1 + cosine);
  if (cosine > kSharpestSmoothBend) before.normal = after.normal = glm::normalize(sum);
}

/// How far a mitre moves an end outward for each unit of projection.
float mitreSlope(Corner corner) {
  if (corner == Corner::Outer) return 1;
  return corner == Corner::Inner ? -1 : 0;
}

}  // namespace

Path pathThrough(Plane plane, std::span<const vec2> points, Closure closure) {
  Path path{.up = upOf(plane)};
  const std::size_t legs = points.size() - (closure == Closure::Closed ? 0 : 1);
  path.legs.reserve(legs);
  for (std::size_t i = 0; i < legs; ++i) {
    const vec3 from = lifted(plane, points[i]);
    const vec3 to = lifted(plane, points[(i + 1) % points.size()]);
    if (from == to) continue;
    const vec3 normal = glm::normalize(glm::cross(to - from, path.up));
    path.legs.push_back({{from, normal, normal}, {to, normal, normal}});
    if (path.legs.size() > 1) join(path.legs[path.legs.size() - 2].to, path.legs.back().from);
  }
  if (closure == Closure::Closed && !path.legs.empty()) join(path.legs.back().to, path.legs.front().from);
  return path;
}

Path rectanglePath(Plane plane, vec2 low, vec2 high) {
  if (plane == Plane::Plan) std::swap(low.y, high.y);  // +Z is toward the viewer, so the front comes first
  return pathThrough(plane, {low, {high.x, low.y}, high, {low.x, high.y}}, Closure::Closed);
}

Path circlePath(Plane plane, vec2 centre, int sides, float from, float to) {
  Path path{.up = upOf(plane)};
  const auto station = [&](int i) {
    const float angle = from + ((to - from) * static_cast<float>(i) / static_cast<float>(sides));
    const vec3 radial = lifted(plane, {std::cos(angle), plane == Plane::Plan ? -std::sin(angle) : std::sin(angle)});
    return Path::Station{lifted(plane, centre), radial, radial};
  };
  path.legs.reserve(static_cast<std::size_t>(sides));
  for (int i = 0; i < sides; ++i) path.legs.push_back({i == 0 ? station(0) : path.legs.back().to, station(i + 1)});
  return path;
}

Path wallPath(const ModuleRequest& request) {
  Path path = pathThrough(Plane::Plan, {{-request.halfWidth(), 0}, {request.halfWidth(), 0}});
  path.legs.front().from.mitre.x = -mitreSlope(request.left);
  path.legs.front().to.mitre.x = mitreSlope(request.right);
  path.capsStart = request.left == Corner::Free;
  path.capsEnd = request.right == Corner::Free;
  return path;
}

Path splayedPath(float width, float back, float reach) {
  constexpr float kSplay = 0.055F;
  const float splay = std::min(kSplay, width / (4 * reach));  // a very deep block keeps half its width
  Path path = pathThrough(Plane::Plan, {{-width / 2, back}, {width / 2, back}});
  path.legs.front().from.mitre.x = splay;
  path.legs.front().to.mitre.x = -splay;
  path.capsStart = path.capsEnd = true;
  return path;
}

Path cornerPath(const ModuleRequest& request) {
  const float half = request.halfWidth();
  const float leftTurn = mitreSlope(request.left);
  const float rightTurn = mitreSlope(request.right);
  Path path = pathThrough(
      Plane::Plan, {{-half, -leftTurn * request.width}, {-half, 0}, {half, 0}, {half, -rightTurn * request.width}});
  path.capsStart = path.capsEnd = request.left == Corner::Free || request.right == Corner::Free;
  return path;
}

}  // namespace ashlar
