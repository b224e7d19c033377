#include "core/kit/families.h"
#include "core/kit/lettering.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

/// Street furniture is too small to matter from afar.
template <class Draw>
void fixture(MeshWriter& out, const ModuleRequest& request, vec3 size, bool standsFree, const Draw& draw) {
  out.anchor("fixing", {0, 0, standsFree ? request.depth / 2 : 0});
  if (out.shows(Lod::Full)) fitted(out, request, size, standsFree, draw);
}

void framedPlate(MeshWriter& out, vec2 low, vec2 high) {
  Profile frame(out.lod(), {0, 0});
  sweep(out, kBronze, frame.up(0.04F).out(-0.025F).to(-0.04F, 0.02F).shade(0.5F),
        rectanglePath(Plane::Wall, low, high));
  panel(out, kIron, low + 0.04F, high - 0.04F, 0.02F);
}

void wallPlaque(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.52F, 0.72F, 0.05F}, kOnWall, [&] {
    framedPlate(out, {-0.26F, 0}, {0.26F, 0.72F});
    rosette(out, kBronze, {0, 0.55F}, 0.09F, 0.02F, 0.02F, 8);
    const std::size_t gap = nearestMiddle(request.inscription, ' ');
    const std::string_view upper = request.inscription.substr(0, gap);
    const std::string_view lower = gap == std::string_view::npos ? "" : request.inscription.substr(gap + 1);
    const float size = 0.4F / std::max({letteringWidth(upper), letteringWidth(lower), 5.7F});
    lettering(out, kBronze, upper, 0.32F, size, 0.02F);
    lettering(out, kBronze, lower, 0.32F - (2 * size), size, 0.02F);
  });
}

void addressPlaque(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.56F, 0.3F, 0.05F}, kOnWall, [&] {
    framedPlate(out, {-0.28F, 0}, {0.28F, 0.3F});
    lettering(out, kBronze, "170", 0.08F, 0.14F, 0.02F);
  });
}

/// A raking staff in a wall socket, with a flag that hangs from it in folds.
void flagMount(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.4F, 2.4F, 2.4F}, kOnWall, [&] {
    constexpr vec3 kFoot{0, 0.75F, 0.06F};
    constexpr vec3 kTip{0, 2.28F, 2.28F};
    boss(out, kBronze, {0, kFoot.y}, {0.14F, 0.22F}, 0, 0.16F);
    rod(out, kBronze, kFoot, kTip, {0.04F, 0.025F});
    ellipsoid(out, kBronze, kTip, vec3(0.07F), 6);
    constexpr int kFolds = 8;
    const auto hem = [&](int i, float drop) {
      const float t = static_cast<float>(i) / kFolds;
      return glm::mix(kFoot, kTip, 0.42F + (0.54F * t)) + vec3(0.1F * drop * std::sin(t * 2.5F * kFullTurn), -drop, 0);
    };
    for (int i = 0; i < kFolds; ++i) {
      for (int stripe = 0; stripe < 3; ++stripe) {
        const Surface cloth = stripe == 1 ? kLimestone : kTerraCotta.tinted({255, 130, 130});
        const float top = 0.42F * static_cast<float>(stripe);
        const std::array corners{hem(i, top + 0.42F), hem(i + 1, top + 0.42F), hem(i + 1, top), hem(i, top)};
        // Both sides are split along the same diagonal, so that neither shows through the other.
        out.quad(cloth, corners[0], corners[1], corners[2], corners[3]);
        out.quad(cloth, corners[0], corners[3], corners[2], corners[1]);
      }
    }
  });
}

/// A six-sided lantern on a scrolled arm.
void wallLamp(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.4F, 1.0F, 0.6F}, kOnWall, [&] {
    constexpr vec2 kAxis{0, 0.4F};
    boss(out, kIron, {0, 0.2F}, {0.08F, 0.2F}, 0, 0.06F);
    rod(out, kIron, {0, 0.26F, 0.02F}, {0, 0.26F, kAxis.y}, vec2(0.022F), 4);
    rod(out, kIron, {0, 0.08F, 0.02F}, {0, 0.25F, 0.32F}, vec2(0.016F), 4);
    lathe(out, kIron, {{0, 0.16F}, {0.04F, 0.28F}, {0.115F, 0.36F}, {0.1F, 0.38F}}, 6, kAxis);
    lathe(out, kCarved.tinted({255, 235, 170}), {{0.1F, 0.38F}, {0.16F, 0.74F}}, 6, kAxis);
    lathe(out, kIron, {{0.16F, 0.74F}, {0.195F, 0.75F}, {0.05F, 0.9F}, {0, 1}}, 6, kAxis);
    out.within(Frame::at({0, 0, kAxis.y}), [&] {
      out.repeat(6, Frame::turned(kFullTurn / 6),
                 [&] { rod(out, kIron, {0.102F, 0.38F, 0}, {0.162F, 0.745F, 0}, vec2(0.011F), 3); });
    });
  });
}

void wallCamera(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.2F, 0.34F, 0.56F}, kOnWall, [&] {
    box(out, kIron, {-0.06F, 0, 0}, {0.06F, 0.16F, 0.03F});
    rod(out, kIron, {0, 0.08F, 0.02F}, {0, 0.18F, 0.24F}, vec2(0.02F));
    out.within(Frame::pointing({0, -0.3F, 1}, {0, 0.25F, 0.14F}), [&] {
      box(out, kLimestone, {-0.065F, 0, -0.055F}, {0.065F, 0.3F, 0.055F}, Faces::All);
      box(out, kLimestone, {-0.08F, 0.02F, -0.075F}, {0.08F, 0.38F, -0.056F}, Faces::All);
      lathe(out, kGlass, {{0.042F, 0.3F}, {0.042F, 0.33F}, {0, 0.34F}}, 8);
    });
  });
}

void bollard(MeshWriter& out, const ModuleRequest& request) {
  fixture(out, request, {0.3F, 0.95F, 0.3F}, kStandsFree, [&] {
    Profile post(out.lod(), {0.15F, 0});
    post.up(0.14F)
        .to(0.115F, 0.19F)
        .to(0.09F, 0.7F)
        .torus(0.03F, 0.76F)
        .shade(0.3F)
        .curve({{0.11F, 0.83F}, {0.08F, 0.92F}, {0, 0.95F}});
    lathe(out, kIron, post, 10);
  });
}

constexpr auto kModules = std::to_array<Module>({
    {"wall-plaque", ModuleKind::Ornament, wallPlaque, {0.52, 0.72, 0.05}, Mount::Wall},
    {"address-plaque", ModuleKind::Ornament, addressPlaque, {0.56, 0.3, 0.05}, Mount::Wall},
    {"flag-mount", ModuleKind::Ornament, flagMount, {0.4, 2.4, 2.4}, Mount::Wall},
    {"wall-lamp", ModuleKind::Ornament, wallLamp, {0.4, 1.0, 0.6}, Mount::Wall},
    {"wall-camera", ModuleKind::Ornament, wallCamera, {0.2, 0.34, 0.56}, Mount::Wall},
    {"bollard", ModuleKind::Ornament, bollard, {0.3, 0.95, 0.3}},
});

}  // namespace

std::span<const Module> streetModules() { return kModules; }

}  // namespace ashlar
