#include "core/kit/families.h"
#include "core/kit/openings.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr Surface kGalvanized = kLimestone.tinted({170, 185, 215});

/// Calls `draw` for each face of a box about the origin, with that face at z = 0 and its width as the argument.
template <class Draw>
void onEachFace(MeshWriter& out, vec2 half, const Draw& draw) {
  for (int side = 0; side < 4; ++side) {
    const int axis = side % 2;
    out.within(Frame::turned(static_cast<float>(side) * kQuarterTurn),
               [&] { out.within(Frame::at({0, 0, half[1 - axis]}), [&] { draw(side, 2 * half[axis]); }); });
  }
}

/// One bay of a box on the roof, with a door, a window or a vent.
void boxBay(MeshWriter& out, const ModuleRequest& bay, bool hasDoor) {
  const bool penthouse = bay.variant == "penthouse";
  const Surface wall = penthouse ? bay.masonry() : kGalvanized;
  const float jamb = std::min(hasDoor ? 0.5F : 0.6F, 0.32F * bay.width);
  const Opening hole{{-jamb, (hasDoor ? 0.03F : 0.38F) * bay.height}, {jamb, 0.82F * bay.height}};
  piercedWall(out, wall, bay, {hole});
  reveal(out, wall, hole, bay.depth);
  if (hasDoor) {
    panel(out, kIron, hole.low, hole.high, -bay.depth);
  } else if (penthouse) {
    glaze(out, hole, {.recess = bay.depth, .mullions = {0.5F}, .metal = kIron, .bar = 0.04F});
  } else {
    louvres(out, kIron, hole.low, hole.high, -bay.depth, -0.3F * bay.depth, 0.16F);
  }
}

/// A louvred plant room. As a "penthouse" it is a storey of masonry, with windows and a door.
void mechanicalBox(MeshWriter& out, const ModuleRequest& request) {
  const bool penthouse = request.variant == "penthouse";
  const float eaves = std::min(0.18F, 0.08F * std::min(request.width, request.depth));
  const vec2 half = (vec2(request.width, request.depth) / 2.0F) - eaves;
  const float top = 0.9F * request.height;
  out.within(Frame::at({0, 0, request.depth / 2}), [&] {
    Profile fascia(out.lod(), {0, top});
    fascia.shade(0.4F).cavetto(eaves, 0.96F * request.height).up(request.height).out(0);
    sweep(out, penthouse ? kLimestone : kIron, fascia, rectanglePath(Plane::Plan, -half, half));
    box(out, kRoofMetal, {-half.x, 0, -half.y}, {half.x, request.height, half.y}, Faces::Top);
    onEachFace(out, half, [&](int side, float width) {
      const Spacing bays(width, penthouse ? 2.2F : 1.6F);
      const ModuleRequest bay{bays.step, top, eaves, request.variant, request.facing};
      for (int i = 0; i < bays.count; ++i) {
        out.within(Frame::at({((static_cast<float>(i) + 0.5F) * bays.step) - (width / 2), 0, 0}),
                   [&] { boxBay(out, bay, side == 0 && i == bays.count / 2); });
      }
    });
  });
  out.anchor("top", {0, request.height, request.depth / 2});
}

/// A row of fan units on skids, fed by one duct.
void hvacCluster(MeshWriter& out, const ModuleRequest& request) {
  const float h = request.height;
  const Spacing units(request.width, 1.4F);
  const float back = 0.28F * request.depth;
  const vec2 half(0.44F * units.step, 0.47F * (request.depth - back));
  box(out, kGalvanized, {-request.halfWidth(), 0, 0}, {request.halfWidth(), 0.42F * h, 0.7F * back}, Faces::OnFloor);
  row(out, -request.halfWidth(), request.halfWidth(), units.step, [&] {
    box(out, kIron, {-0.3F * half.x, 0.16F * h, 0.7F * back}, {0.3F * half.x, 0.36F * h, back},
        Faces::Sides | Faces::Top | Faces::Bottom);
    out.within(Frame::at({0, 0, back + half.y}), [&] {
      box(out, kIron, {-0.9F * half.x, 0, -0.9F * half.y}, {0.9F * half.x, 0.1F * h, 0.9F * half.y},
          Faces::Upright | Faces::Back);
      box(out, kGalvanized, {-half.x, 0.1F * h, -half.y}, {half.x, 0.85F * h, half.y}, Faces::All);
      if (!out.shows(Lod::Full)) return;
      louvres(out, kIron, {-0.8F * half.x, 0.2F * h}, {0.8F * half.x, 0.75F * h}, half.y, 1.08F * half.y, 0.12F);
      const float radius = 0.8F * std::min(half.x, half.y);
      lathe(out, kIron,
            {{radius, 0.85F * h},
             {radius, h},
             {0.92F * radius, h},
             {0.92F * radius, 0.87F * h},
             {0.15F * radius, 0.87F * h},
             {0, 0.97F * h}},
            14);
      out.repeat(5, Frame::turned(kFullTurn / 5), [&] {
        box(out, kGalvanized, {0.1F * radius, 0.87F * h, -0.05F * radius}, {0.85F * radius, 0.93F * h, 0.05F * radius},
            Faces::OnFloor);
      });
    });
  });
  out.anchor("top", {0, h, request.depth / 2});
}

/// A braced lattice mast with a dish and a whip.
void antenna(MeshWriter& out, const ModuleRequest& request) {
  const float foot = 0.42F * std::min(request.width, request.depth);
  const float mast = 0.68F * request.height;
  const float thin = 0.06F * foot;
  const Spacing stages(mast, out.shows(Lod::Full) ? 0.8F : mast);
  const auto leg = [&](int stage, float turn) {
    const float y = static_cast<float>(stage) * stages.step;
    return (vec3(std::cos(turn), 0, -std::sin(turn)) * foot * (1 - (0.8F * y / mast))) +
           vec3(0, y + (stage == 0 ? thin : 0), 0);
  };
  constexpr float kTurn = kFullTurn / 3;
  out.within(Frame::at({0, 0, request.depth / 2}), [&] {
    lathe(out, kGranite, {{1.15F * foot, 0}, {1.15F * foot, 3 * thin}, {0, 3 * thin}}, 6);
    out.repeat(3, Frame::turned(kTurn), [&] {
      rod(out, kIron, leg(0, 0), leg(stages.count, 0), vec2(thin), 4);
      for (int i = 0; i < stages.count; ++i) rod(out, kIron, leg(i, 0), leg(i + 1, kTurn), vec2(0.6F * thin), 3);
    });
    lathe(out, kIron,
          {{0, mast - thin},
           {0.3F * foot, mast - thin},
           {0.3F * foot, mast + thin},
           {thin, mast + thin},
           {0.3F * thin, request.height},
           {0, request.height}},
          6);
    out.within(Frame::pointing({0, 0.2F, 1}, {0, 0.8F * mast, 0.1F * foot}), [&] {
      Profile dish(out.lod(), {0, 0});
      lathe(out, kGalvanized,
            dish.curve({{0.4F, 0.3F}, {0.7F, 0.6F}}).curve({{0.38F, 0.42F}, {0, 0.36F}}).scale(foot, foot), 10);
    });
  });
  out.anchor("tip", {0, request.height, request.depth / 2});
}

constexpr auto kBoxVariants = nameList("penthouse");

constexpr auto kModules = std::to_array<Module>({
    {"roof-mech-box",
     ModuleKind::Equipment,
     mechanicalBox,
     {4.2, 2.6, 3.0},
     Mount::Own,
     {},
     Repeat::None,
     kBoxVariants},
    {"hvac-cluster", ModuleKind::Equipment, hvacCluster, {4.2, 1.5, 2.0}},
    {"antenna", ModuleKind::Equipment, antenna, {1.2, 8.0, 1.2}},
});

}  // namespace

std::span<const Module> equipmentModules() { return kModules; }

}  // namespace ashlar
