#include "viewer/scene/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <limits>

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kFarAway = std::numeric_limits<float>::max();
constexpr float kNearest = 0.3F;
constexpr float kFarthest = 20'000;
constexpr float kFilledShare = 0.9F;

float tangentOf(const Camera& camera) { return std::tan(glm::radians(camera.fieldOfView) / 2); }

/// Walks back from the street front at eye height until the whole building is in view.
Camera streetCamera(std::span<const Box> boxes, float aspect) {
  Camera camera{.yaw = 24, .pitch = 0, .fieldOfView = 56};
  constexpr int kPasses = 8;
  for (int pass = 0; pass < kPasses; ++pass) {
    camera.frame(boxes, aspect);
    camera.pitch = pass + 1 < kPasses ? (camera.pitch + camera.pitchFromStreet()) / 2 : camera.pitchFromStreet();
  }
  return camera;
}

}  // namespace

vec3 directionAt(float bearing, float height) {
  const float level = std::cos(glm::radians(height));
  return {std::sin(glm::radians(bearing)) * level, std::sin(glm::radians(height)),
          std::cos(glm::radians(bearing)) * level};
}

float Camera::pitchFromStreet() const {
  return glm::degrees(std::asin(std::clamp((kEyeHeight - target.y) / distance, -1.0F, 1.0F)));
}

float Camera::halfHeight() const { return distance * tangentOf(*this); }

glm::mat4 Camera::clipFromWorld(float aspect, const Box& bounds) const {
  float nearest = kFarAway;
  float farthest = -kFarAway;
  for (const vec3 corner : cornersOf(bounds)) {
    const float depth = glm::dot(eye() - corner, backward());
    nearest = std::min(nearest, depth - 1);
    farthest = std::max(farthest, depth + 1);
  }
  const glm::mat4 viewFromWorld = glm::lookAt(eye(), target, up());
  const float half = halfHeight();
  if (orthographic) return glm::ortho(-half * aspect, half * aspect, -half, half, nearest, farthest) * viewFromWorld;
  nearest = std::max(nearest, 0.02F * distance);
  return glm::perspective(glm::radians(fieldOfView), aspect, nearest, std::max(farthest, 2 * nearest)) * viewFromWorld;
}

Ray Camera::rayThrough(vec2 screen, float aspect) const {
  const vec3 offset = ((right() * (screen.x * aspect)) + (up() * screen.y)) * halfHeight();
  return orthographic ? Ray{eye() + offset, -backward()} : Ray{eye(), glm::normalize(target + offset - eye())};
}

vec3 Camera::pointUnder(vec2 screen, float aspect, std::span<const Box> solids) const {
  const Ray ray = rayThrough(screen, aspect);
  const std::optional<float> hit = orthographic ? std::nullopt : firstHit(ray, solids);
  return ray.at(hit && *hit > 0 ? *hit : distance / -glm::dot(ray.direction, backward()));
}

void Camera::orbit(vec2 degrees) {
  yaw = std::remainder(yaw + degrees.x, 360.0F);
  pitch = std::clamp(pitch + degrees.y, -90.0F, 90.0F);
}

void Camera::pan(vec2 screenMove, float aspect) {
  target -= ((right() * (screenMove.x * aspect)) + (up() * screenMove.y)) * halfHeight();
}

void Camera::zoomToward(vec3 point, float factor) {
  // The target first slides along the line of sight to the point's depth, so that orbiting then turns about it.
  const float depth = orthographic ? distance : std::max(kNearest, glm::dot(eye() - point, backward()));
  target = eye() - (backward() * depth);
  distance = std::clamp(depth * factor, kNearest, kFarthest);
  target = point + ((target - point) * (distance / depth));
}

void Camera::frame(std::span<const Box> boxes, float aspect) {
  // On each screen axis, two planes through the eye just touch the corners. The eye is where they cross.
  const glm::mat3 viewFromWorld = glm::transpose(glm::mat3(right(), up(), backward()));
  const vec2 opening = vec2(aspect, 1) * (kFilledShare * tangentOf(*this));
  const vec2 slope = orthographic ? vec2(0) : opening;
  vec3 low(kFarAway);
  vec3 high(-kFarAway);
  for (const Box& box : boxes) {
    for (const vec3 corner : cornersOf(box)) {
      const vec3 seen = viewFromWorld * corner;
      low = glm::min(low, seen - vec3(slope * seen.z, 0));
      high = glm::max(high, seen + vec3(slope * seen.z, 0));
    }
  }
  const vec3 centre = (low + high) / 2.0F;
  const vec2 needed = vec2(high - low) / (2.0F * opening);
  distance = std::max(kNearest, std::max(needed.x, needed.y) - (orthographic ? 0 : centre.z));
  target = glm::transpose(viewFromWorld) * centre;
}

Camera cameraFor(NamedView view, std::span<const Box> boxes, float aspect) {
  if (view == NamedView::Street) return streetCamera(boxes, aspect);
  constexpr EnumArray<NamedView, vec2> kAngles{
      {{{34, 20}, {-146, 28}, {}, {0, 0}, {180, 0}, {-90, 0}, {90, 0}, {0, 90}}}};
  Camera camera{.yaw = kAngles[view].x, .pitch = kAngles[view].y, .orthographic = view >= NamedView::Front};
  camera.frame(boxes, aspect);
  return camera;
}

}  // namespace ashlar
