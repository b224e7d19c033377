#include "viewer/scene/labels.h"

#include <glm/geometric.hpp>

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kLeastFacing = 0.2F;  // a label on a wall seen more obliquely would seem to belong to the next
constexpr float kClearOfSurface = 0.15F;
constexpr float kLabelGap = 3;

vec3 towardViewer(const Camera& camera, vec3 point) {
  return camera.orthographic ? camera.backward() : glm::normalize(camera.eye() - point);
}

}  // namespace

std::optional<vec2> pixelOf(vec3 point, Hidden hidden, const Scene& scene, const View& view) {
  const glm::vec4 clip = view.camera.clipFromWorld(view.aspect(), scene.bounds) * glm::vec4(point, 1);
  if (clip.w <= 0) return std::nullopt;
  if (hidden == Hidden::Omit) {
    if (glm::dot(view.section.plane(), glm::vec4(point, 1)) < 0) return std::nullopt;
    std::vector<Box> solids;
    for (const Box& whole : scene.solids) {
      const Box solid = view.section.kept(whole);
      if (overlap(solid, solid)) solids.push_back(solid);
    }
    const vec3 direction = towardViewer(view.camera, point);
    const std::optional<float> hit = firstHit({point + (direction * kClearOfSurface), direction}, solids);
    if (hit && (view.camera.orthographic || *hit < glm::distance(point, view.camera.eye()))) return std::nullopt;
  }
  return ((vec2(clip.x, -clip.y) / clip.w) + 1.0F) / 2.0F * vec2(view.size);
}

std::vector<PlacedLabel> placeLabels(const Scene& scene, const View& view, std::vector<ScreenBox> taken,
                                     const std::function<vec2(const DebugLabel&)>& sizeOf) {
  const auto facing = [&](const DebugLabel::Spot& spot) {
    return spot.normal == vec3(0) ? 1 : glm::dot(spot.normal, towardViewer(view.camera, spot.at));
  };
  std::vector<PlacedLabel> placed;
  for (const DebugLabel& label : scene.overlay.labels) {
    std::vector<DebugLabel::Spot> spots = label.spots;
    std::ranges::sort(spots, std::greater{}, facing);
    for (const DebugLabel::Spot& spot : spots) {
      if (facing(spot) < kLeastFacing) break;
      const std::optional<vec2> pixel = pixelOf(spot.at, label.hidden, scene, view);
      if (!pixel) continue;
      const vec2 size = sizeOf(label);
      // A call-out stands above its spot, so as not to cover a small fault.
      const vec2 centre = *pixel - vec2(0, label.hidden == Hidden::Show ? 0.7F * size.y : 0);
      const ScreenBox room = ScreenBox::around(centre, size + (2 * kLabelGap * view.pixelScale));
      const bool inPicture =
          std::min(room.low.x, room.low.y) >= 0 && glm::all(glm::lessThanEqual(room.high, vec2(view.size)));
      if (!inPicture || std::ranges::any_of(taken, [&](const ScreenBox& other) { return other.overlaps(room); }))
        continue;
      taken.push_back(room);
      placed.push_back({&label, ScreenBox::around(centre, size)});
      break;
    }
  }
  return placed;
}

}  // namespace ashlar
