#include "core/kit/families.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kDiminution = 0.84F;  // the shaft's radius at the neck, over that at the foot
constexpr float kShaftShare = 0.72F;  // its radius at the foot, over half the plinth

void squareBlock(MeshWriter& out, const Surface& surface, float half, float bottom, float top) {
  box(out, surface, {-half, bottom, -half}, {half, top, half}, bottom > 0 ? Faces::All : Faces::OnFloor);
}

/// Straight for the lowest third, and then curving in.
Profile entasis(const MeshWriter& out, float radius, float bottom, float top) {
  Profile shaft(out.lod(), {1, 0});
  if (out.shows(Lod::Full))
    return shaft.curve({{1, 0.33F}, {0.955F, 0.66F}, {kDiminution, 1}}).scale(radius, top - bottom).lift(bottom);
  return shaft.to(kDiminution, 1).scale(radius, top - bottom).lift(bottom);
}

Path flutedRound(int flutes) {
  Path path;
  const float turn = kFullTurn / static_cast<float>(flutes);
  const auto radial = [](float angle) { return vec3(std::cos(angle), 0, -std::sin(angle)); };
  for (int i = 0; i < flutes; ++i) {
    const float middle = (static_cast<float>(i) + 0.5F) * turn;
    const Path::Station hollow{vec3(0), 0.91F * radial(middle), radial(middle), 0.35F};
    path.legs.push_back({{vec3(0), radial(middle - (turn / 2)), radial(middle + 0.8F)}, hollow});
    path.legs.push_back({hollow, {vec3(0), radial(middle + (turn / 2)), radial(middle - 0.8F)}});
  }
  return path;
}

/// A plinth, then two tori with a scotia between them. Returns its height.
float atticBase(MeshWriter& out, float half, float unit, float bottom) {
  squareBlock(out, bottom > 0 ? kLimestone : kGranite, half, bottom, bottom + (0.4F * unit));
  Profile base(out.lod(), {0.86F, 0.4F});
  base.torus(0.12F, 0.66F)
      .to(0.82F, 0.7F)
      .shade(0.45F)
      .to(0.79F, 0.8F)
      .torus(0.08F, 0.96F)
      .to(kShaftShare, 1.04F)
      .out(0.6F);
  lathe(out, kLimestone, base.scale(half, unit).lift(bottom), 16);
  return 1.04F * unit;
}

/// A plain shaft with a cushion capital, about the origin.
void tuscanColumn(MeshWriter& out, float half, float bottom, float top) {
  const float unit = std::min(half, (top - bottom) / 6);
  const float neck = top - (0.95F * unit);
  const float foot = bottom + atticBase(out, half, unit, bottom);
  lathe(out, kLimestone, entasis(out, kShaftShare * half, foot, neck), 16);
  Profile capital(out.lod(), {kShaftShare * kDiminution, 0});
  capital.torus(0.07F, 0.1F).up(0.36F).shade(0.3F).ovolo(0.88F, 0.66F);
  lathe(out, kLimestone, capital.scale(half, unit).lift(neck), 16);
  squareBlock(out, kLimestone, 0.92F * half, neck + (0.66F * unit), top);
}

/// A bell wrapped in two rings of leaves, with a scroll under each corner of the abacus.
void corinthianCapital(MeshWriter& out, float half, float neck, float top) {
  const float height = top - neck;
  const float radius = kShaftShare * kDiminution;
  Profile bell(out.lod(), {0.5F, 0});
  bell.out(radius).torus(0.07F, 0.07F).shade(0.5F).up(0.55F).shade(0.6F).cavetto(0.8F, 0.86F);
  lathe(out, kCarved, bell.scale(half, height).lift(neck), 16);
  squareBlock(out, kCarved, 0.9F * half, neck + (0.86F * height), top);
  if (!out.shows(Lod::Full)) return;
  constexpr int kLeaves = 8;
  const auto ring = [&](float turn, float tip, float reach) {
    Profile curl(out.lod(), {0, 0.2F * tip});
    curl.out(radius + 0.03F)
        .shade(0.4F)
        .curve({{radius + 0.07F, 0.7F * tip}, {reach, 0.86F * tip}})
        .to(reach - 0.08F, tip)
        .to(0, tip + 0.001F);
    Path blade = circlePath(Plane::Plan, {0, 0}, 2, turn - 0.27F, turn + 0.27F);
    blade.capsStart = blade.capsEnd = true;
    curl.scale(half, height).lift(neck);
    out.repeat(kLeaves, Frame::turned(kFullTurn / kLeaves), [&] { sweep(out, kCarved, curl, blade); });
  };
  ring(0, 0.36F, 0.82F);
  ring(kHalfTurn / kLeaves, 0.6F, 0.86F);
  const float scroll = std::min(0.2F * half, 0.14F * height);
  const float y = neck + (0.86F * height) - scroll;
  out.repeat(4, Frame::turned(kQuarterTurn), [&] {
    const vec3 centre(0.7F * half, y, 0.7F * half);
    const vec3 axis = vec3(1, 0, -1) * (0.45F * scroll);
    rod(out, kCarved, centre - axis, centre + axis, vec2(scroll), 8);
    rosette(out, kCarved, {0, top - (0.07F * height)}, 0.06F * height, 0.9F * half, 0.08F * half, 4);
  });
}

template <class Draw>
void standing(MeshWriter& out, const ModuleRequest& request, const Draw& draw) {
  out.within(Frame::at({0, 0, request.depth / 2}), [&] { draw(std::min(request.width, request.depth) / 2); });
  out.anchor("capital", {0, request.height, request.depth / 2});
}

void roundColumn(MeshWriter& out, const ModuleRequest& request) {
  standing(out, request, [&](float half) { tuscanColumn(out, half, 0, request.height); });
}

void colossalColumn(MeshWriter& out, const ModuleRequest& request) {
  standing(out, request, [&](float half) {
    const float unit = std::min(half, request.height / 8);
    const float neck = request.height - (1.8F * unit);
    const Profile shaft = entasis(out, kShaftShare * half, atticBase(out, half, unit, 0), neck);
    sweep(out, kLimestone, shaft,
          out.shows(Lod::Full) ? flutedRound(20) : circlePath(Plane::Plan, {0, 0}, sidesFor(out, 16)));
    corinthianCapital(out, half, neck, request.height);
  });
}

/// A reeded pillar with a stepped cap.
void squareColumn(MeshWriter& out, const ModuleRequest& request) {
  standing(out, request, [&](float half) {
    const float unit = std::min(half, request.height / 8);
    const float shaft = 0.76F * half;
    const float flare = half - shaft;
    const float neck = request.height - (1.2F * unit);
    squareBlock(out, kGranite, half, 0, 1.3F * unit);
    Profile profile(out.lod(), {0.8F * flare, 1.3F * unit});
    profile.cavetto(0, 1.7F * unit)
        .up(neck)
        .shade(0.3F)
        .out(0.3F * flare)
        .up(neck + (0.35F * unit))
        .shade(0.3F)
        .out(0.65F * flare)
        .up(neck + (0.7F * unit))
        .shade(0.3F)
        .out(flare)
        .up(request.height);
    sweep(out, request.masonry(), profile, rectanglePath(Plane::Plan, vec2(-shaft), vec2(shaft)));
    box(out, request.masonry(), vec3(-half, 0, -half), {half, request.height, half}, Faces::Top);
    if (!out.shows(Lod::Full)) return;
    out.repeat(4, Frame::turned(kQuarterTurn), [&] {
      row(out, -0.8F * shaft, 0.8F * shaft, 0.4F * shaft, [&] {
        const std::array reed{vec2(0, 2.1F * unit), vec2(0, neck - (0.4F * unit))};
        stem(out, request.masonry(), reed, 0.32F * shaft, shaft, 0.1F * shaft);
      });
    });
  });
}

/// Two slender columns that share a pedestal and a block of entablature, tied back to the wall.
void pairedColumn(MeshWriter& out, const ModuleRequest& request) {
  const float half = std::min(0.23F * request.width, request.depth / 2.4F);
  const float pedestal = 0.18F * request.height;
  const float block = 0.9F * request.height;
  const float flare = std::min(0.06F, half / 5);
  const float edge = request.halfWidth() - flare;
  const float front = request.depth - flare;
  const float centre = front - half;
  box(out, kGranite, {-edge, 0, centre - half}, {edge, pedestal, front}, Faces::OnFloor);
  out.mirrored([&] {
    out.within(Frame::at({edge - half, 0, centre}), [&] { tuscanColumn(out, 0.96F * half, pedestal, block); });
  });
  Profile entablature(out.lod(), {0, block});
  entablature.up(0.96F * request.height).shade(0.3F).cavetto(flare, 0.985F * request.height).up(request.height).out(0);
  sweep(out, kLimestone, entablature, pathThrough(Plane::Plan, {{-edge, 0}, {-edge, front}, {edge, front}, {edge, 0}}));
  box(out, kLimestone, {-edge, block, 0}, {edge, request.height, front}, Faces::Top | Faces::Bottom | Faces::Back);
  out.anchor("capital", {0, request.height, centre});
}

constexpr auto kModules = std::to_array<Module>({
    {"round-column", ModuleKind::Column, roundColumn, {1.1, 7.6, 1.1}},
    {"square-column", ModuleKind::Column, squareColumn, {1.1, 7.6, 1.1}},
    {"colossal-column", ModuleKind::Column, colossalColumn, {1.2, 7.6, 1.2}},
    {"paired-column", ModuleKind::Column, pairedColumn, {1.1, 4.05, 1.8}},
});

}  // namespace

std::span<const Module> columnModules() { return kModules; }

}  // namespace ashlar
