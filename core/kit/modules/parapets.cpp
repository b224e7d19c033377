#include "core/kit/families.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kWallShare = 0.86F;  // of a parapet's depth; the coping projects by the rest

void coping(MeshWriter& out, const ModuleRequest& request, const Path& path, float bottom) {
  const float top = request.height;
  sweep(out, kLimestone,
        {{0, bottom},
         {request.depth, bottom},
         {request.depth, top - 0.03F},
         {0.8F * request.depth, top},
         {0, top},
         {0, bottom}},
        path);
  out.ledge({-request.halfWidth(), bottom, request.depth}, {request.halfWidth(), bottom, request.depth});
  out.anchor("coping", {0, top, request.depth / 2});
}

void parapet(MeshWriter& out, const ModuleRequest& request) {
  const Path path = wallPath(request);
  const float face = kWallShare * request.depth;
  const float under = 0.85F * request.height;
  coping(out, request, path, under);
  if (request.variant != "balustrade" || !out.shows(Lod::Full)) {
    sweep(out, request.masonry(), {{face, 0}, {face, under}}, path);
    sweep(out, request.masonry().sunk(0.15F), {{0, under}, {0, 0}}, path);
    return;
  }
  const float rail = 0.25F * request.height;
  sweep(out, kLimestone, {{face, 0}, {face, rail}, {0, rail}, {0, 0}}, path);
  Profile baluster(out.lod(), {0.6F, 0});
  baluster.curve({{1, 0.22F}, {0.42F, 0.72F}, {0.7F, 1}})
      .shade(0.4F)
      .scale(std::min(0.11F, face / 2), under - rail)
      .lift(rail);
  rowAlong(out, path, {0, request.depth}, 0.36F, [&] { lathe(out, kLimestone, baluster, 6, {0, face / 2}); });
}

void railing(MeshWriter& out, const ModuleRequest& request) {
  const Path path = wallPath(request);
  const float bar = std::min(request.depth, 0.05F * request.height);
  for (const float top : {request.height, 0.55F * request.height}) {
    sweep(out, kIron, {{0, top - bar}, {request.depth, top - bar}, {request.depth, top}, {0, top}, {0, top - bar}},
          path);
  }
  const float half = 0.3F * request.depth;
  rowAlong(out, path, {0, request.depth}, out.shows(Lod::Full) ? 0.4F : 1.6F, [&] {
    box(out, kIron, {-half, 0, (request.depth / 2) - half}, {half, request.height - bar, (request.depth / 2) + half},
        Faces::Upright | Faces::Back);
  });
  out.anchor("rail", {0, request.height, request.depth / 2});
}

/// A panelled block with a moulded cap, for a finial to stand on.
void cornerParapet(MeshWriter& out, const ModuleRequest& request) {
  const float flare = 0.08F * std::min(request.width, request.depth);
  const vec2 low(flare - request.halfWidth(), flare);
  const vec2 high(request.halfWidth() - flare, request.depth - flare);
  const float cap = request.height - std::min(0.3F, request.height / 4);
  const Path round = rectanglePath(Plane::Plan, low, high);
  sweep(out, request.masonry(), {{0, 0}, {0, cap}}, round);
  Profile moulding(out.lod(), {0, cap});
  moulding.shade(0.3F).cavetto(flare, (cap + request.height) / 2).up(request.height - 0.03F).to(0, request.height);
  sweep(out, kLimestone, moulding, round);
  box(out, kLimestone, {low.x, 0, low.y}, {high.x, request.height, high.y}, Faces::Top | Faces::Bottom);
  out.anchor("finial", {0, request.height, request.depth / 2});
  if (!out.shows(Lod::Full)) return;
  const vec2 half = (high - low) / 2.0F;
  const float radius = std::min(0.55F * std::min(half.x, half.y), 0.2F * cap);
  for (int side = 0; side < 4; ++side) {
    out.within(Frame::turned(static_cast<float>(side) * kQuarterTurn, {0, 0, request.depth / 2}), [&] {
      rosette(out, kCarved, {0, cap - (1.4F * radius)}, radius, side % 2 == 0 ? half.y : half.x, 0.9F * flare);
    });
  }
}

/// Panels stand astride the parapet, and keep this share of their depth for carving.
constexpr float kPanelShare = 0.8F;

/// Three steps up to a sunburst.
void crestPanel(MeshWriter& out, const ModuleRequest& request) {
  const float half = request.halfWidth();
  const float face = kPanelShare * request.depth;
  const float h = request.height;
  box(out, request.masonry(), {-0.5F * half, 0, 0}, {0.5F * half, h, face}, Faces::All);  // it may overhang the wall
  out.mirrored([&] {
    constexpr Faces kOutward = Faces::Front | Faces::Back | Faces::Right | Faces::Top | Faces::Bottom;
    box(out, request.masonry(), {0.5F * half, 0, 0.04F * face}, {0.76F * half, 0.86F * h, 0.96F * face}, kOutward);
    box(out, request.masonry(), {0.76F * half, 0, 0.08F * face}, {half, 0.72F * h, 0.92F * face}, kOutward);
  });
  if (out.shows(Lod::Full))
    palmette(out, kCarved, {0, 0.36F * h}, std::min(0.55F * h, 0.7F * half), face, request.depth - face);
  out.anchor("top", {0, h, face / 2});
}

/// A round-headed tablet that carries a shield.
void cartouchePanel(MeshWriter& out, const ModuleRequest& request) {
  const float half = request.halfWidth();
  const float face = kPanelShare * request.depth;
  const float shoulder = 0.72F * request.height;
  const vec2 radii(0.62F * half, request.height - shoulder);
  std::vector<vec2> outline{{0, 0}, {half, 0}, {half, shoulder}};
  appendArc(outline, {0, shoulder}, radii, 0, kHalfTurn, sidesFor(out, 10));
  outline.insert(outline.end(), {{-half, shoulder}, {-half, 0}});
  slab(out, request.masonry(), outline, 0, face, Faces::All);
  const float scale = std::min({0.85F * half, 0.38F * request.height, (request.depth - face) / 0.22F});
  out.within(Frame::at({0, 0.52F * request.height, face}, scale), [&] { cartouche(out, kCarved); });
  out.anchor("top", {0, request.height, face / 2});
}

/// A segmental gable with a moulded rim, a shield and scrolls.
void crownPediment(MeshWriter& out, const ModuleRequest& request) {
  const float rim = std::min({0.22F, 0.08F * request.height, 0.08F * request.width});
  const float half = request.halfWidth() - rim;
  const float face = 0.72F * request.depth;
  const float spring = 0.48F * request.height;
  std::vector<vec2> arc;
  appendArc(arc, {0, spring}, {half, request.height - spring - (1.6F * rim)}, 0, kHalfTurn, sidesFor(out, 16));
  std::vector<vec2> outline{{0, 0}, {half, 0}};
  outline.insert(outline.end(), arc.begin(), arc.end());
  outline.emplace_back(-half, 0);
  slab(out, request.masonry(), outline, 0.02F * request.depth, face, Faces::All);
  Profile moulding(out.lod(), {-0.3F * rim, 0.03F * request.depth});
  moulding.up(0.01F * request.depth)
      .out(0.9F * rim)
      .up(0.98F * request.depth)
      .out(0.5F * rim)
      .to(-0.3F * rim, face)
      .shade(0.4F);
  const Path path = pathThrough(Plane::Wall, arc, Closure::Open);
  sweep(out, kLimestone, moulding, path);
  out.mirrored([&] {
    box(out, kLimestone, {half - rim, spring - rim, 0}, {half + rim, spring + (0.4F * rim), request.depth}, Faces::All);
  });
  const float scale = std::min({0.4F * half, 0.3F * request.height, (request.depth - face) / 0.22F});
  out.within(Frame::at({0, 0.56F * request.height, face}, scale), [&] {
    cartouche(out, kCarved);
    if (!out.shows(Lod::Full)) return;
    out.mirrored([&] {
      volute(out, kCarved, {1.5F, -0.25F}, 0.45F, kHalfTurn, -1.6F, 0, 0.16F);
      leaf(out, kCarved, {1.8F, -0.55F}, {2.4F, -0.5F}, 0.3F, 0, 0.12F);
    });
  });
  out.anchor("top", {0, request.height, face / 2});
}

constexpr auto kParapetVariants = nameList("balustrade");
using enum ModuleKind;

constexpr auto kModules = std::to_array<Module>({
    {"parapet-section", Strip, parapet, {kBay, 1.05, 0.44}, Mount::Own, {}, Repeat::Along, kParapetVariants},
    {"roof-railing", Strip, railing, {kBay, 0.9, 0.06}, Mount::Own, {}, Repeat::Along},
    {"corner-parapet", Ornament, cornerParapet, {0.9, 1.3, 0.9}},
    {"attic-crest-panel", Ornament, crestPanel, {2.0, 1.9, 0.75}},
    {"crown-cartouche-panel", Ornament, cartouchePanel, {2.0, 2.1, 0.75}},
    {"crown-pediment", Ornament, crownPediment, {6.0, 3.2, 0.95}},
});

}  // namespace

std::span<const Module> parapetModules() { return kModules; }

}  // namespace ashlar
