#include "core/kit/families.h"
#include "core/kit/figure.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

/// An eight-sided glazed drum under an ogee dome, whose flat top carries a statue.
void lantern(MeshWriter& out, const ModuleRequest& request) {
  const float half = std::min(request.width, request.depth) / 2;
  const float h = request.height;
  constexpr int kSides = 8;
  constexpr float kTurn = kFullTurn / kSides;
  out.within(Frame::at({0, 0, request.depth / 2}), [&] {
    box(out, kLimestone, {-half, 0, -half}, {half, 0.14F * h, half}, Faces::OnFloor);
    std::vector<vec2> corners;
    appendArc(corners, {0, 0}, vec2(0.78F * half), kTurn / 2, (kTurn / 2) + kTurn - kFullTurn, kSides - 1);
    const Path drum = pathThrough(Plane::Plan, corners, Closure::Closed);
    sweep(out, kLimestone, {{0.1F * half, 0.14F * h}, {0.1F * half, 0.24F * h}, {0, 0.26F * h}}, drum);
    sweep(out, kGlass, {{0, 0.26F * h}, {0, 0.58F * h}}, drum);
    Profile cornice(out.lod(), {0, 0.58F * h});
    cornice.shade(0.4F)
        .out(0.1F * half)
        .up(0.62F * h)
        .cavetto(0.19F * half, 0.67F * h)
        .up(0.69F * h)
        .to(-0.3F * half, 0.72F * h);
    sweep(out, kLimestone, cornice, drum);
    Profile dome(out.lod(), {0.76F, 0.68F});
    dome.curve({{0.72F, 0.78F}, {0.55F, 0.87F}, {0.4F, 0.92F}, {0.36F, 0.97F}}).out(0.42F).up(1).out(0);
    lathe(out, kRoofMetal, dome.scale(half, h), 16);
    if (!out.shows(Lod::Full)) return;
    out.repeat(kSides, Frame::turned(kTurn), [&] {
      lathe(out, kLimestone, {{0.1F * half, 0.24F * h}, {0.085F * half, 0.58F * h}}, 6, corners.front());
    });
  });
  out.anchor("top", {0, h, request.depth / 2});
}

/// A robed figure with a raised torch, on a globe and a tapering mast.
void statueMast(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kStature = 3.6F;
  const float scale = std::min({request.width / 2, request.depth / 2, request.height / (kStature + 1.6F)});
  const float tall = request.height / scale;
  const float feet = tall - (1.25F * kStature);
  out.within(Frame::at({0, 0, request.depth / 2}, scale), [&] {
    Profile mast(out.lod(), {0, 0});
    mast.out(0.36F)
        .up(0.1F)
        .cavetto(0.2F, 0.3F * feet)
        .to(0.16F, feet - 0.62F)
        .curve({{0.42F, feet - 0.45F}, {0.46F, feet - 0.25F}, {0.34F, feet - 0.08F}})
        .out(0.5F)
        .up(feet)
        .out(0);
    lathe(out, kBronze, mast, 12);
    out.within(Frame::at({0, feet, 0}, kStature), [&] { robedFigure(out, kBronze); });
    out.anchor("feet", {0, feet, 0});
  });
}

/// A ring of iron cresting round a spike.
void crest(MeshWriter& out, const ModuleRequest& request) {
  const float bar = std::min(0.03F, 0.05F * std::min(request.width, request.depth));
  const float fence = 0.3F * request.height;
  const float margin = 5 * bar;
  const Path ring = rectanglePath(Plane::Plan, {margin - request.halfWidth(), margin},
                                  {request.halfWidth() - margin, request.depth - margin});
  for (const float y : {0.15F * fence, 0.6F * fence})
    sweep(out, kIron, {{-bar, y}, {bar, y}, {bar, y + bar}, {-bar, y + bar}, {-bar, y}}, ring);
  Profile spear(out.lod(), {0.7F * bar, 0});
  spear.up(0.7F * fence).to(2.6F * bar, 0.8F * fence).to(0, fence);
  rowAlong(out, ring, {0, 0}, out.shows(Lod::Full) ? 0.3F : 0.9F, [&] { lathe(out, kIron, spear, 4); });
  const float radius = std::min(0.3F, 0.3F * std::min(request.width, request.depth));
  Profile spike(out.lod(), {1, 0});
  spike.cavetto(0.25F, 0.36F)
      .curve({{0.75F, 0.42F}, {0.75F, 0.48F}, {0.2F, 0.54F}})
      .to(0.14F, 0.66F)
      .torus(0.22F, 0.71F)
      .to(0, 1);
  lathe(out, kBronze, spike.scale(radius, request.height), 10, {0, request.depth / 2});
  out.anchor("tip", {0, request.height, request.depth / 2});
}

constexpr auto kModules = std::to_array<Module>({
    {"roof-lantern", ModuleKind::Lantern, lantern, {3.0, 4.0, 3.0}},
    {"roof-statue-mast", ModuleKind::Summit, statueMast, {2.0, 6.0, 2.0}},
    {"roof-crest", ModuleKind::Summit, crest, {6.0, 3.4, 2.6}},
});

}  // namespace

std::span<const Module> summitModules() { return kModules; }

}  // namespace ashlar
