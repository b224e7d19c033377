#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kLeafHeight = 2.3F;
constexpr float kDoorRecess = 0.45F;

/// Cuts the doorway, and lays a granite threshold before it.
void doorway(MeshWriter& out, const ModuleRequest& request, const Opening& door, float recess) {
  piercedWall(out, request.masonry(), request, {door});
  reveal(out, kGranite, door, recess);
  box(out, kGranite, {door.low.x - 0.24F, 0, 0}, {door.high.x + 0.24F, door.low.y, 0.3F * request.depth},
      Faces::Upright | Faces::Top);
}

/// Two glazed bronze leaves, with a light above them.
void doorLeaves(MeshWriter& out, const Opening& door) {
  const float top = std::min(door.low.y + kLeafHeight, door.spring() - (door.rise > 0 ? 0.05F : 0.2F * door.height()));
  glaze(out, {{door.low.x, top}, door.high, door.rise},
        {.recess = kDoorRecess, .mullions = {0.25F, 0.5F, 0.75F}, .bar = 0.05F});
  const float kick = door.low.y + (0.3F * (top - door.low.y));
  out.within(Frame::at({door.centre(), 0, 0}), [&] {
    out.mirrored([&] {
      const float half = door.width() / 2;
      glaze(out, {{0, kick}, {half, top}},
            {.recess = kDoorRecess, .bar = std::min({0.12F, half / 4, (top - kick) / 4})});
      box(out, kBronze, {0, door.low.y, -kDoorRecess}, {half, kick, 0.05F - kDoorRecess}, Faces::Front | Faces::Top);
      if (!out.shows(Lod::Full)) return;
      rosette(out, kBronze, {half / 2, (door.low.y + kick) / 2},
              std::min({0.2F, 0.3F * half, 0.4F * (kick - door.low.y)}), 0.05F - kDoorRecess, 0.04F);
      box(out, kIron, {0.05F, kick + 0.2F, 0.05F - kDoorRecess}, {0.08F, kick + 0.6F, 0.12F - kDoorRecess});
    });
  });
}

void lobbyDoor(MeshWriter& out, const ModuleRequest& request) {
  const auto door = fitOpening(out, request, {.widest = 1.8F, .jamb = 0.52F, .sill = kThreshold, .head = 1.15F});
  if (!door) return;
  doorway(out, request, *door, kDoorRecess);
  doorLeaves(out, *door);
  architrave(out, kLimestone, *door, 0.2F, 0.1F * request.depth);
  const float under = door->high.y + 0.42F;
  hood(out, kLimestone, {door->low.x - 0.42F, door->high.x + 0.42F}, {under, under + 0.24F}, 0.5F * request.depth);
  if (!out.shows(Lod::Full)) return;
  for (const float x : {door->low.x - 0.12F, door->high.x + 0.12F}) {
    out.within(Frame::at({x, 0, 0}), [&] { console(out, kCarved, {0.18F, 0.6F, 0.3F * request.depth}, under); });
  }
}

/// Four wings in a glazed drum, about the origin.
void drum(MeshWriter& out, float radius, float height) {
  Profile canopy(out.lod(), {0, height});
  canopy.shade(0.5F).out(radius).up(height + 0.08F).torus(0.03F, height + 0.24F).up(height + 0.3F).out(0);
  lathe(out, kBronze, canopy, 20);
  lathe(out, kGranite, {{radius, 0}, {radius, kThreshold + 0.01F}, {0, kThreshold + 0.01F}}, 20);
  out.mirrored([&] {
    constexpr float kHalfCheek = 0.7F;
    sweep(out, kGlass, {{radius - 0.03F, 0}, {radius - 0.03F, height}, {radius - 0.05F, height}, {radius - 0.05F, 0}},
          circlePath(Plane::Plan, {0, 0}, sidesFor(out, 6), -kHalfCheek, kHalfCheek));
    for (const float angle : {-kHalfCheek, kHalfCheek}) {
      lathe(out, kBronze, {{0.04F, 0}, {0.04F, height}}, 6, vec2(std::cos(angle), std::sin(angle)) * (radius - 0.04F));
    }
  });
  if (!out.shows(Lod::Full)) return;
  lathe(out, kBronze, {{0.05F, 0}, {0.05F, height}}, 6);
  const float reach = radius - 0.1F;
  out.repeat(4, Frame::turned(kQuarterTurn), [&] {
    out.within(Frame::turned(0.6F), [&] {
      box(out, kGlass, {0, 0.1F, -0.008F}, {reach, height, 0.008F}, Faces::Front | Faces::Back);
      box(out, kBronze, {reach - 0.06F, 0.1F, -0.03F}, {reach, height, 0.03F}, Faces::Upright | Faces::Back);
      box(out, kBronze, {0, 0.1F, -0.022F}, {reach - 0.06F, 0.38F, 0.022F}, Faces::Level | Faces::Back);
      box(out, kBronze, {0, 0.45F * height, -0.022F}, {reach - 0.06F, (0.45F * height) + 0.06F, 0.022F},
          Faces::Level | Faces::Back);
    });
  });
}

/// A bronze marquee, hung from the wall on two rods.
void marquee(MeshWriter& out, const Opening& door, float y, float reach, float rodTop) {
  const float left = door.low.x - 0.2F;
  const float right = door.high.x + 0.2F;
  const float front = reach - 0.06F;
  box(out, kBronze.sunk(0.3F), {left, y, 0}, {right, y + 0.2F, front}, Faces::Top | Faces::Bottom);
  const Path rim = pathThrough(Plane::Plan, {{left, 0}, {left, front}, {right, front}, {right, 0}});
  Profile fascia(out.lod(), {0, y});
  sweep(out, kBronze, fascia.out(0.02F).up(y + 0.12F).cavetto(0.055F, y + 0.2F).up(y + 0.24F).out(0).up(y + 0.2F), rim);
  out.ledge({left, y, reach}, {right, y, reach});
  if (!out.shows(Lod::Full)) return;
  for (const float x : {left + 0.1F, right - 0.1F}) {
    rod(out, kIron, {x, y + 0.18F, 0.85F * front}, {x, rodTop, 0}, vec2(0.018F), 4);
    boss(out, kIron, {x, rodTop}, vec2(0.07F), 0, 0.05F, 6);
  }
}

void revolvingDoor(MeshWriter& out, const ModuleRequest& request) {
  const auto door = fitOpening(out, request, {.widest = 2.1F, .jamb = 0.4F, .sill = kThreshold, .head = 1.15F});
  if (!door) return;
  constexpr float kRecess = 0.9F;
  const float radius = std::min({door->width() / 2, kRecess + 0.1F, (request.depth + 0.7F) / 2}) - 0.04F;
  doorway(out, request, *door, kRecess);
  glaze(out, *door, {.recess = kRecess, .mullions = {0.25F, 0.5F, 0.75F}, .transoms = {0.8F}});
  architrave(out, kGranite, *door, 0.18F, 0.08F * request.depth);
  out.within(Frame::at({door->centre(), 0, std::max(0.0F, radius + 0.1F - kRecess)}),
             [&] { drum(out, radius, std::min(kLeafHeight, 0.72F * door->high.y)); });
  marquee(out, *door, door->high.y + 0.06F, request.depth, door->high.y + 0.7F);
}

/// A round-arched portal under a bronze half dome.
void cornerEntrance(MeshWriter& out, const ModuleRequest& request) {
  const auto door =
      fitOpening(out, request, {.widest = 1.7F, .jamb = 0.46F, .sill = kThreshold, .riseShare = 0.5F, .head = 1.05F});
  if (!door) return;
  doorway(out, request, *door, kDoorRecess);
  doorLeaves(out, *door);
  architrave(out, kGranite, *door, 0.18F, 0.08F * request.depth);
  const float radius = (door->width() / 2) + 0.26F;
  const float reach = 0.75F * request.depth;
  Profile vault(out.lod(), {radius + 0.05F, 0});
  vault.up(reach - 0.12F).out(radius + 0.12F).up(reach).out(radius).up(0).shade(0.5F);
  const vec2 centre(door->centre(), door->high.y - (door->width() / 2));
  sweep(out, kBronze, vault, circlePath(Plane::Wall, centre, sidesFor(out, 12), 0, kHalfTurn));
  out.within(Frame::at({centre, 0}), [&] {
    out.mirrored([&] {
      box(out, kBronze, {radius - 0.02F, -0.08F, 0}, {radius + 0.13F, 0.001F, reach + 0.01F});
      out.within(Frame::at({radius + 0.055F, 0, 0}),
                 [&] { console(out, kIron, {0.06F, std::min(0.55F, centre.y / 2), 0.8F * reach}, -0.08F); });
    });
  });
}

/// A landing between two railed cheek walls, or as a "platform" one bare step.
void sidewalkEntry(MeshWriter& out, const ModuleRequest& request) {
  const float half = request.halfWidth();
  out.anchor("kerb", {0, 0, request.depth});
  if (request.variant == "platform") {
    box(out, kGranite, {-half, 0, 0}, {half, request.height, request.depth}, Faces::OnFloor);
    return;
  }
  const float cheek = std::min({0.16F, half / 4, request.depth / 5});
  const float kerb = 0.22F * request.height;
  box(out, kGranite.tinted({215, 215, 215}), {cheek - half, 0, 0},
      {half - cheek, 0.04F * request.height, request.depth}, Faces::Front | Faces::Top);
  out.mirrored([&] {
    box(out, kGranite, {half - cheek, 0, 0}, {half, kerb, request.depth}, Faces::OnFloor);
    if (!out.shows(Lod::Full)) return;
    const float x = half - (cheek / 2);
    const float rail = 0.86F * request.height;
    Profile newel(out.lod(), {0.45F, 0});
    newel.up(0.1F)
        .cavetto(0.2F, 0.2F)
        .up(0.86F)
        .torus(0.25F, 0.99F)
        .to(0, 1)
        .scale(cheek, request.height - kerb)
        .lift(kerb);
    out.repeat(2, Frame::at({0, 0, request.depth - (2 * cheek)}), [&] { lathe(out, kBronze, newel, 8, {x, cheek}); });
    for (const float y : {rail, (rail + kerb) / 2})
      rod(out, kBronze, {x, y, cheek}, {x, y, request.depth - cheek}, vec2(0.12F * cheek));
  });
}

constexpr auto kLandingVariants = nameList("platform");

constexpr auto kModules = std::to_array<Module>({
    {"lobby-door", ModuleKind::Entrance, lobbyDoor, {kBay, kPodiumFloorHeight, 1.1}, Mount::Own, kRecessed},
    {"revolving-door-bay", ModuleKind::Entrance, revolvingDoor, {kBay, kPodiumFloorHeight, 1.5}, Mount::Own, kRecessed},
    {"corner-entrance", ModuleKind::Entrance, cornerEntrance, {kBay, kPodiumFloorHeight, 1.55}, Mount::Own, kRecessed},
    {"sidewalk-entry",
     ModuleKind::Ornament,
     sidewalkEntry,
     {2.5, 1.0, 1.5},
     Mount::Own,
     {},
     Repeat::None,
     kLandingVariants},
});

}  // namespace

std::span<const Module> entranceModules() { return kModules; }

}  // namespace ashlar
