#include "viewer/scene/framing.h"

#include <glm/trigonometric.hpp>

namespace ashlar {
namespace {

constexpr Metres kSurroundings = 4;
constexpr EnumArray<Side, float> kBearings{{0, 180, -90, 90}};
constexpr float kOblique = 24;
constexpr float kSunBehindShoulder = -50;

}  // namespace

void lookAtSpecimen(const Module& module, std::span<const Box> outline, View& view) {
  view.camera = {.yaw = 28, .pitch = module.mount == Mount::Own ? 14.0F : 4.0F};
  view.camera.frame(outline, view.aspect());
}

void lookAt(const Plan& plan, Subject subject, View& view) {
  const Box box = boxOf(plan, subject);
  Camera& camera = view.camera;
  camera.pitch = 14;
  if (const std::optional<EdgeIndex> edge = edgeOf(plan, subject)) {
    camera.yaw = kBearings[plan.edges[*edge].side] + kOblique;
  } else {
    const Point centre = box.plan.centre();
    camera.yaw =
        (std::hypot(centre.x, centre.z) > 1 ? glm::degrees(static_cast<float>(std::atan2(centre.x, centre.z))) : 0) +
        kOblique;
  }
  if (const std::optional<TierIndex> tier = tierOf(plan, subject); tier && box.y.length() < kSlack) {
    const bool isUnderside = near(box.y.start, plan.tiers[*tier].y.start, kSlack);
    camera.pitch = isUnderside ? -12 : 40;
  }
  const Box room{box.plan.grown(kSurroundings), box.y.grown(kSurroundings)};
  camera.orbit({0, 0});
  camera.frame(std::span(&room, 1), view.aspect());
  if (camera.pitch < camera.pitchFromStreet()) {
    camera.pitch = camera.pitchFromStreet();
    camera.frame(std::span(&room, 1), view.aspect());
  }
  view.sunBearing = std::remainder(camera.yaw + kSunBehindShoulder, 360.0F);
}

}  // namespace ashlar
