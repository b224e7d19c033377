#pragma once

#include "viewer/scene/camera.h"

namespace ashlar {

enum class Cut : std::uint8_t { None, Front, Right, Top };
constexpr auto namesOf(Cut /*tag*/) { return nameList("none", "front", "right", "top"); }

/// Takes away all that is further to one side than `at`.
struct Section {
  Cut cut = Cut::None;
  float at = 0;

  /// What is kept is on its positive side.
  [[nodiscard]] glm::vec4 plane() const {
    constexpr EnumArray<Cut, glm::vec3> kRemoved{{{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}}}};
    return {-kRemoved[cut], cut == Cut::None ? 1 : at};
  }
  /// The part of the box that is kept. It is inside out if none is.
  [[nodiscard]] Box kept(Box box) const {
    if (cut != Cut::None) spanOf(box).end = std::min<Metres>(spanOf(box).end, at);
    return box;
  }
  /// The box's extent across the cut.
  Interval& spanOf(Box& box) const {
    if (cut == Cut::Top) return box.y;
    return cut == Cut::Right ? box.plan.x : box.plan.z;
  }

  bool operator==(const Section&) const = default;
};

inline constexpr int kSmallestSide = 16;
inline constexpr int kLargestSide = 16'384;

/// Text and lines grow with a large picture.
inline float pixelScaleFor(glm::ivec2 size) {
  return std::max(1.0F, static_cast<float>(std::min(size.x, size.y)) / 900);
}

inline constexpr float kEarliestHour = 5;
inline constexpr float kLatestHour = 19;

/// How a scene is looked at. None of it is ever a setting.
struct View {
  Camera camera;
  glm::ivec2 size{1600, 1200};  ///< in pixels
  float pixelScale = 1;         ///< how many of them make one unit of text size or line width
  float sunBearing = -32;       ///< as for `directionAt`
  float hour = 15.4F;
  float clouds = 0.42F;  ///< the share of the sky
  Section section;
  int samples = 13;  ///< that are averaged at rest
  bool grid = true;
  bool figure = true;
  bool transparent = false;
  bool bare = false;  ///< no legend, labels, marks or caption

  [[nodiscard]] float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }

  /// Frames the boxes from a named view, and brings the sun round to light what it sees.
  void lookFrom(NamedView named, std::span<const Box> boxes) {
    constexpr EnumArray<NamedView, float> kSunBearings{{-32, 148, -32, -32, 148, -122, 58, -32}};
    camera = cameraFor(named, boxes, aspect());
    sunBearing = kSunBearings[named];
  }

  bool operator==(const View&) const = default;
};

}  // namespace ashlar
