#include "core/kit/families.h"
#include "core/kit/shapes.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kSeamPitch = 0.6F;
constexpr float kSeamHeight = 0.05F;
constexpr float kRollRadius = 0.09F;

/// One plane of a roof. It falls from its ridge, at z = 0, to its eave; each is given by its left and right x.
struct Slope {
  vec2 ridge;
  vec2 eave;
  float run;
  float rise;

  [[nodiscard]] vec3 at(float x, float fall) const { return {x, rise * (1 - fall), run * fall}; }

  /// How far down the slope the line at `x` begins and ends, between the hips and valleys.
  [[nodiscard]] vec2 extentAt(float x) const {
    vec2 extent(0, 1);
    for (const int side : {0, 1}) {
      const float flare = eave[side] - ridge[side];
      if (flare == 0) continue;
      const float crossing = (x - ridge[side]) / flare;
      const bool isHip = (side == 1) == (flare > 0);
      extent = isHip ? vec2(std::max(extent.x, crossing), extent.y) : vec2(extent.x, std::min(extent.y, crossing));
    }
    return extent;
  }
};

void standingSeams(MeshWriter& out, const Slope& slope) {
  constexpr float kHalf = 0.03F;
  const float left = std::min(slope.ridge.x, slope.eave.x);
  const Spacing seams(std::max(slope.ridge.y, slope.eave.y) - left, kSeamPitch);
  for (int i = 1; i < seams.count; ++i) {
    const float x = left + (static_cast<float>(i) * seams.step);
    const vec2 extent = slope.extentAt(x);
    if (extent.y - extent.x < 0.02F) continue;
    const vec3 top = slope.at(x, extent.x);
    const vec3 foot = slope.at(x, extent.y);
    const vec3 across(kHalf, 0, 0);
    const vec3 up(0, kSeamHeight, 0);
    out.quad(kRoofMetal, foot - across, foot + up, top + up, top - across);
    out.quad(kRoofMetal, foot + up, foot + across, top + across, top + up);
    out.triangle(kRoofMetal, foot - across, foot + across, foot + up);
    out.triangle(kRoofMetal, top + across, top - across, top + up);
  }
}

void drawSlope(MeshWriter& out, const Slope& slope) {
  out.quad(kRoofMetal.sunk(0.1F), slope.at(slope.eave.x, 1), slope.at(slope.eave.y, 1), slope.at(slope.ridge.y, 0),
           slope.at(slope.ridge.x, 0));
  out.ledge(slope.at(slope.eave.x, 1), slope.at(slope.eave.y, 1));
  if (!out.shows(Lod::Full)) return;
  standingSeams(out, slope);
  // Each slope rolls its ridge and its right-hand hip, so every hip has one roll.
  rod(out, kRoofMetal, slope.at(slope.ridge.x, 0), slope.at(slope.ridge.y, 0), vec2(kRollRadius));
  if (slope.eave.y <= slope.ridge.y) return;
  const float aboveDeck =
      1 - std::min(0.5F, 1.1F * kRollRadius / std::min({slope.rise, slope.run, slope.eave.y - slope.ridge.y}));
  rod(out, kRoofMetal, slope.at(slope.ridge.y, 0),
      slope.at(glm::mix(slope.ridge.y, slope.eave.y, aboveDeck), aboveDeck), vec2(0.9F * kRollRadius));
}

void pyramid(MeshWriter& out, const ModuleRequest& request) {
  const float top = pyramidPlatform(std::min(request.width, request.depth)) / 2;
  const vec2 half(request.halfWidth(), request.depth / 2);
  out.within(Frame::at({0, 0, half.y}), [&] {
    box(out, kRoofMetal, {-top, 0, -top}, {top, request.height, top}, Faces::Top);
    for (const int axis : {0, 1}) {
      out.repeat(2, Frame::turned(kHalfTurn), [&] {
        out.within(Frame::turned(static_cast<float>(axis) * kQuarterTurn), [&] {
          out.within(Frame::at({0, 0, top}), [&] {
            drawSlope(out, {{-top, top}, {-half[axis], half[axis]}, half[1 - axis] - top, request.height});
          });
        });
      });
    }
  });
  out.anchor("apex", {0, request.height, half.y});
}

/// A whole pyramid, or one "slope" or "flat" top of a roof over a compound plan.
void metalRoof(MeshWriter& out, const ModuleRequest& request) {
  const float half = request.halfWidth();
  if (request.variant == "flat") {
    box(out, kRoofMetal, {-half, 0, 0}, {half, request.height, request.depth}, Faces::Top);
  } else if (request.variant == "slope") {
    const Path::Leg leg = wallPath(request).legs.front();
    drawSlope(out, {{-half, half},
                    {-half + (leg.from.mitre.x * request.depth), half + (leg.to.mitre.x * request.depth)},
                    request.depth,
                    request.height});
  } else {
    pyramid(out, request);
  }
}

constexpr auto kRoofParts = nameList("slope", "flat");

constexpr auto kModules = std::to_array<Module>({
    {"sloped-metal-roof",
     ModuleKind::Roof,
     metalRoof,
     {14, 12, 14},
     Mount::Own,
     {0.2F, 0.2F, 0.2F},
     Repeat::None,
     kRoofParts},
});

}  // namespace

std::span<const Module> roofModules() { return kModules; }

}  // namespace ashlar
