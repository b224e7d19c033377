#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

constexpr Surface kPaintedSteel = kRoofMetal.tinted({150, 160, 175});

std::optional<Opening> cutDoor(MeshWriter& out, const ModuleRequest& request, OpeningFit fit, float tallest,
                               float recess) {
  fit.head = std::max(1.0F, request.height - tallest);
  const auto door = fitOpening(out, request, fit);
  if (door) {
    piercedWall(out, request.masonry(), request, {*door});
    reveal(out, request.masonry(), *door, recess);
  }
  return door;
}

/// A plain steel leaf with a vent above it, under a drip hood.
void serviceDoor(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kRecess = 0.22F;
  const auto door = cutDoor(out, request, {.widest = 1.15F, .sill = kThreshold}, 2.9F, kRecess);
  if (!door) return;
  const float top = door->low.y + (0.76F * door->height());
  panel(out, kPaintedSteel, door->low, {door->high.x, top}, -kRecess);
  louvres(out, kIron, {door->low.x, top}, door->high, -kRecess, 0.07F - kRecess, 0.11F);
  box(out, kGranite, {door->low.x - 0.1F, 0, 0}, {door->high.x + 0.1F, door->low.y, 0.25F * request.depth},
      Faces::Upright | Faces::Top);
  hood(out, kIron, {door->low.x - 0.2F, door->high.x + 0.2F}, {door->high.y + 0.1F, door->high.y + 0.2F},
       0.45F * request.depth);
  if (!out.shows(Lod::Full)) return;
  architrave(out, kIron, *door, 0.07F, 0.025F * request.depth);
  const float y = door->low.y + (0.45F * (top - door->low.y));
  box(out, kBronze, {door->xAt(0.1F), y, -kRecess}, {door->xAt(0.9F), y + 0.05F, 0.06F - kRecess});
  box(out, kIron, {door->xAt(0.04F), door->low.y + 0.03F, -kRecess},
      {door->xAt(0.96F), door->low.y + (0.1F * door->height()), 0.01F - kRecess});
  box(out, kGlass, {door->xAt(0.35F), y + (0.14F * door->height()), -kRecess},
      {door->xAt(0.65F), y + (0.3F * door->height()), 0.01F - kRecess});
}

/// A strapped and studded iron door in a blocked granite frame.
void securityDoor(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kRecess = 0.42F;
  const auto door = cutDoor(out, request, {.widest = 1.4F, .jamb = 0.5F, .sill = kThreshold}, 2.6F, kRecess);
  if (!door) return;
  panel(out, kIron.sunk(0.2F), door->low, door->high, -kRecess);
  const float proud = 0.13F * request.depth;
  box(out, kGranite, {door->low.x - 0.36F, door->high.y + 0.01F, 0},
      {door->high.x + 0.36F, door->high.y + 0.45F, 1.3F * proud});
  out.ledge({door->low.x, door->high.y, 1.3F * proud}, {door->high.x, door->high.y, 1.3F * proud});
  if (!out.shows(Lod::Full)) return;
  const Spacing blocks(door->high.y, 0.42F);
  out.within(Frame::at({door->centre(), 0, 0}), [&] {
    const float half = door->width() / 2;
    for (int i = 0; i < blocks.count; ++i) {
      const float y = static_cast<float>(i) * blocks.step;
      out.mirrored([&] {
        box(out, kGranite, {half + 0.01F, y, 0}, {half + (i % 2 == 0 ? 0.36F : 0.22F), y + blocks.step - 0.02F, proud});
      });
    }
    for (const float share : {0.12F, 0.4F, 0.88F}) {
      const float y = door->low.y + (share * door->height());
      box(out, kIron, {-half, y - 0.06F, -kRecess}, {half, y + 0.06F, 0.025F - kRecess}, Faces::Level);
      row(out, -half, half, 0.22F,
          [&] { leaf(out, kBronze, {0, y - 0.04F}, {0, y + 0.04F}, 0.08F, 0.025F - kRecess, 0.03F); });
    }
    const float wicket = door->low.y + (0.62F * door->height());
    louvres(out, kBronze, {-0.3F * half, wicket}, {0.3F * half, wicket + (0.1F * door->height())}, 0.002F - kRecess,
            0.04F - kRecess, 0.06F);
  });
}

/// A roller shutter over a raised dock with bumpers, under a steel canopy.
void loadingDock(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kRecess = 0.5F;
  const float dock = std::min(0.9F, request.height / 5);
  const auto door = cutDoor(out, request, {.widest = 2.7F, .jamb = 0.36F, .sill = dock}, 3.4F, kRecess);
  if (!door) return;
  louvres(out, kPaintedSteel, door->low, door->high, -kRecess, 0.04F - kRecess, 0.16F);
  const float lip = 0.45F * request.depth;
  const float left = door->low.x - 0.12F;
  const float right = door->high.x + 0.12F;
  box(out, kGranite, {left, 0, 0}, {right, dock, lip}, Faces::Upright | Faces::Top);
  Path canopy = pathThrough(Plane::Plan, {{left, 0}, {right, 0}});
  canopy.capsStart = canopy.capsEnd = true;
  const float y = door->high.y + 0.1F;
  sweep(out, kIron, {{0, y}, {request.depth, y}, {request.depth, y + 0.1F}, {0, y + 0.38F}}, canopy);
  out.ledge({left, y, request.depth}, {right, y, request.depth});
  if (!out.shows(Lod::Full)) return;
  row(out, left, right, 0.9F, [&] { box(out, kIron, {-0.13F, 0.4F * dock, lip}, {0.13F, 0.92F * dock, 1.25F * lip}); });
  architrave(out, kIron, *door, 0.09F, 0.03F * request.depth);
}

constexpr auto kModules = std::to_array<Module>({
    {"service-door", ModuleKind::ServiceDoor, serviceDoor, {kBay, kPodiumFloorHeight, 1.1}, Mount::Own, kRecessed},
    {"security-door", ModuleKind::ServiceDoor, securityDoor, {kBay, kPodiumFloorHeight, 1.1}, Mount::Own, kRecessed},
    {"loading-dock-bay", ModuleKind::ServiceDoor, loadingDock, {kBay, kPodiumFloorHeight, 1.2}, Mount::Own, kRecessed},
});

}  // namespace

std::span<const Module> serviceDoorModules() { return kModules; }

}  // namespace ashlar
