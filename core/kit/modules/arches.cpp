#include "core/kit/families.h"
#include "core/kit/openings.h"

namespace ashlar {
namespace {

constexpr float kRoomForVoussoirs = 0.62F;

/// Small blocks that the arch springs from.
void imposts(MeshWriter& out, const Opening& arch, float width, float projection) {
  if (!out.shows(Lod::Full)) return;
  for (const float x : {arch.low.x - width, arch.high.x + 0.01F}) {
    box(out, kLimestone, {x, arch.spring() - 0.12F, 0}, {x + width - 0.01F, arch.spring(), projection});
  }
}

void archedWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto arch = fitOpening(
      out, request,
      {.widest = 1.5F, .jamb = 0.5F, .riseShare = 0.5F, .head = request.height > 3.6F ? 1.3F : kRoomForVoussoirs});
  if (!arch) return;
  piercedWall(out, request.masonry(), request, {*arch});
  reveal(out, request.masonry(), *arch, 0.3F);
  glaze(out, *arch, {.recess = 0.3F, .mullions = {0.5F}, .transoms = {1.0F}, .metal = kIron});
  voussoirs(out, kLimestone, *arch, 0.28F, 0.3F, 0.6F * request.depth);
  imposts(out, *arch, 0.32F, 0.5F * request.depth);
  sill(out, kLimestone, *arch, 0.75F * request.depth);
}

/// A colonnette with a cushion capital, standing on y = 0 about the origin.
void colonnette(MeshWriter& out, float radius, float height) {
  const float capital = std::min(2.2F * radius, height / 4);
  Profile shaft(out.lod(), {1.4F * radius, 0});
  shaft.up(0.3F * capital)
      .to(radius, 0.6F * capital)
      .to(0.9F * radius, height - capital)
      .shade(0.3F)
      .to(1.45F * radius, height - (0.35F * capital));
  lathe(out, kLimestone, shaft, 8);
  box(out, kCarved, {-1.5F * radius, height - (0.35F * capital), -1.5F * radius},
      {1.5F * radius, height, 1.5F * radius}, Faces::All);
}

/// A wide arch in two orders, the outer one carried on colonnettes.
void arcadeBay(MeshWriter& out, const ModuleRequest& request) {
  const auto arch = fitOpening(out, request,
                               {.widest = 2.3F,
                                .jamb = 0.4F,
                                .sill = 0.3F,
                                .riseShare = 0.5F,
                                .head = request.height > 3.6F ? 1.25F : kRoomForVoussoirs});
  if (!arch) return;
  const float order = std::min(0.24F, 0.14F * arch->width());
  piercedWall(out, request.masonry(), request, {*arch});
  Profile orders(out.lod(), {0, 0});
  orders.up(-order).shade(0.45F).out(-order).up(-0.5F).shade(0.5F);
  const Path path = arch->path(out, Closure::Open);
  sweep(out, request.masonry(), orders, path);
  box(out, kLimestone, {arch->low, -0.5F}, {arch->high.x, arch->low.y, 0}, Faces::Top);
  // A little larger than the inner order, so that no crack opens between their curves.
  Opening light = arch->inset(order - 0.02F);
  light.low.y = arch->low.y;
  glaze(out, light, {.recess = 0.5F, .mullions = {0.33F, 0.67F}, .transoms = {1.0F}, .metal = kIron, .bar = 0.07F});
  voussoirs(out, kLimestone, *arch, 0.26F, 0.26F, 0.6F * request.depth);
  sill(out, kLimestone, *arch, 0.6F * request.depth);
  if (!out.shows(Lod::Full)) return;
  out.repeat(2, Frame::at({arch->width() - order, 0, 0}), [&] {
    out.within(Frame::at({arch->low.x + (order / 2), arch->low.y, -order / 2}),
               [&] { colonnette(out, 0.31F * order, arch->spring() - arch->low.y); });
  });
}

/// A sash under a shallow arch of bricks on end, whatever the building's facing.
void brickWindow(MeshWriter& out, const ModuleRequest& request) {
  ModuleRequest inBrick = request;
  inBrick.facing = MaterialSlot::TerraCotta;
  const auto arch = fitOpening(out, inBrick, {.widest = 1.5F, .jamb = 0.48F, .riseShare = 0.12F});
  if (!arch) return;
  piercedWall(out, kTerraCotta, request, {*arch});
  reveal(out, kTerraCotta, *arch, 0.24F);
  glaze(out, *arch, {.recess = 0.24F, .mullions = {0.5F}, .transoms = {0.55F}, .metal = kIron, .bar = 0.05F});
  voussoirs(out, kTerraCotta.tinted({200, 190, 190}), *arch, 0.28F, 0.17F, 0.35F * request.depth);
  sill(out, kLimestone, *arch, 0.75F * request.depth);
}

constexpr ModuleSize kBaySize{kBay, kFloorHeight, 0.2};

constexpr auto kModules = std::to_array<Module>({
    {"arched-window-bay", ModuleKind::Window, archedWindow, kBaySize, Mount::Own, kRecessed, Repeat::None,
     kWindowVariants},
    {"arcade-bay", ModuleKind::Window, arcadeBay, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"brick-window-bay", ModuleKind::Window, brickWindow, kBaySize, Mount::Own, kRecessed, Repeat::None,
     kWindowVariants},
});

}  // namespace

std::span<const Module> archModules() { return kModules; }

}  // namespace ashlar
