#pragma once

#include <glm/geometric.hpp>

#include <cmath>

#include "core/kit/path.h"
#include "core/kit/profile.h"

// The solids that modules are made of. Each emits only the faces that it is asked for.
namespace ashlar {

inline constexpr Surface kLimestone{MaterialSlot::Limestone};
inline constexpr Surface kGranite{MaterialSlot::Granite};
inline constexpr Surface kTerraCotta{MaterialSlot::TerraCotta};
inline constexpr Surface kGlass{MaterialSlot::Glass};
inline constexpr Surface kBronze{MaterialSlot::Bronze};
inline constexpr Surface kIron{MaterialSlot::BlackMetal};
inline constexpr Surface kCarved{MaterialSlot::Ornament};
inline constexpr Surface kRoofMetal{MaterialSlot::Roof};

enum class Faces : std::uint8_t {
  Front = 1,
  Back = 2,
  Left = 4,
  Right = 8,
  Top = 16,
  Bottom = 32,
  Sides = Left | Right,
  Upright = Front | Sides,       ///< a bar between two things above and below
  Level = Front | Top | Bottom,  ///< a bar between two things on either side
  Hung = Upright | Bottom,       ///< on a wall, under something
  OnWall = Upright | Top | Bottom,
  OnFloor = Upright | Back | Top,
  All = OnWall | Back,
};
// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): these are flags
constexpr Faces operator|(Faces a, Faces b) { return static_cast<Faces>(ordinal(a) | ordinal(b)); }

void box(MeshWriter& out, const Surface& surface, glm::vec3 low, glm::vec3 high, Faces faces = Faces::OnWall);

/// A rectangle that faces the front.
inline void panel(MeshWriter& out, const Surface& surface, glm::vec2 low, glm::vec2 high, float z = 0) {
  box(out, surface, {low, z}, {high, z}, Faces::Front);
}

/// Caps close the area between the profile's rising parts and the path.
void sweep(MeshWriter& out, const Surface& surface, const Profile& profile, const Path& path);

/// Fewer sides for a round thing at lower detail.
int sidesFor(const MeshWriter& out, int atFullDetail);

/// Turns a profile about the upright through `centre`, given as (x, z).
void lathe(MeshWriter& out, const Surface& surface, const Profile& profile, int sides, glm::vec2 centre = {0, 0});

/// A round rod with closed ends, tapering from one radius to the other.
void rod(MeshWriter& out, const Surface& surface, glm::vec3 from, glm::vec3 to, glm::vec2 radii, int sides = 6);

void ellipsoid(MeshWriter& out, const Surface& surface, glm::vec3 centre, glm::vec3 radii, int sides = 10);

/// A front-facing polygon that can be seen whole from its first point.
void polygon(MeshWriter& out, const Surface& surface, std::span<const glm::vec2> outline, float z);

/// That polygon with its sides, from `back` to `front`, and its back too if `faces` has it.
void slab(MeshWriter& out, const Surface& surface, std::span<const glm::vec2> outline, float back, float front,
          Faces faces = Faces::OnWall);

/// Points on an ellipse, ends included.
void appendArc(std::vector<glm::vec2>& points, glm::vec2 centre, glm::vec2 radii, float from, float to, int steps);

/// Equal parts of a length, as near a physical pitch as can be. Detail repeats by this, and so never stretches.
struct Spacing {
  int count;
  float step;

  Spacing(float length, float pitch)
      : count(std::max(1, static_cast<int>(std::lround(length / pitch)))), step(length / static_cast<float>(count)) {}
};

/// Draws a thing, modelled about x = 0, in the middle of each part of the stretch from `from` to `to`.
template <class Draw>
void row(MeshWriter& out, float from, float to, float pitch, const Draw& draw) {
  if (to - from < pitch / 2) return;
  const Spacing spacing(to - from, pitch);
  out.repeat(spacing.count, Frame::at({spacing.step, 0, 0}),
             [&] { out.within(Frame::at({from + (spacing.step / 2), 0, 0}), draw); });
}

/// A row along each leg of a path in plan. The things stand from `near` to `far` out, and keep clear at inner corners.
template <class Draw>
void rowAlong(MeshWriter& out, const Path& path, glm::vec2 nearAndFar, float pitch, const Draw& draw) {
  for (const Path::Leg& leg : path.legs) {
    const glm::vec3 along = glm::normalize(leg.to.at - leg.from.at);
    const auto beyond = [&](float slope) { return slope * (slope > 0 ? nearAndFar.x : nearAndFar.y); };
    const float end = glm::distance(leg.from.at, leg.to.at) + beyond(glm::dot(leg.to.mitre, along));
    out.within({{along, path.up, glm::cross(along, path.up)}, leg.from.at},
               [&] { row(out, -beyond(-glm::dot(leg.from.mitre, along)), end, pitch, draw); });
  }
}

/// Draws a thing modelled at `size` as large as the module's box allows, in proportion.
/// It stays against the wall, or in the middle of the box if it is modelled about z = 0 and `standsFree`.
template <class Draw>
void fitted(MeshWriter& out, const ModuleRequest& request, glm::vec3 size, bool standsFree, const Draw& draw) {
  const float scale = std::min({request.width / size.x, request.height / size.y, request.depth / size.z});
  out.within(Frame::at({0, 0, standsFree ? request.depth / 2 : 0}, scale), draw);
}
inline constexpr bool kStandsFree = true;
inline constexpr bool kOnWall = false;

/// The module's whole box.
void fillBox(MeshWriter& out, const ModuleRequest& request, const Surface& surface, Faces faces);

}  // namespace ashlar
