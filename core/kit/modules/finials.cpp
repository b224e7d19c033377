#include "core/kit/families.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

/// A square die with a cap, one unit across and about the origin.
void die(MeshWriter& out, float height) {
  Profile profile{{0.08F, 0},          {0.08F, 0.15F * height}, {0, 0.25F * height},
                  {0, 0.75F * height}, {0.08F, 0.85F * height}, {0.08F, height}};
  if (!out.shows(Lod::Full)) profile = {{0.08F, 0}, {0.08F, height}};
  sweep(out, kLimestone, profile, rectanglePath(Plane::Plan, vec2(-0.42F), vec2(0.42F)));
  box(out, kLimestone, {-0.5F, 0, -0.5F}, {0.5F, height, 0.5F}, Faces::Top | Faces::Bottom);
}

template <class Draw>
void finial(MeshWriter& out, const ModuleRequest& request, float tall, const Draw& draw) {
  fitted(out, request, {1, tall, 1}, kStandsFree, [&] {
    draw();
    out.anchor("tip", {0, tall, 0});
  });
}

/// A ball on a waisted stand.
void ballFinial(MeshWriter& out, const ModuleRequest& request) {
  finial(out, request, 2, [&] {
    die(out, 0.45F);
    Profile stand(out.lod(), {0.42F, 0.45F});
    stand.cavetto(0.14F, 0.8F)
        .shade(0.4F)
        .torus(0.1F, 0.92F)
        .curve({{0.36F, 1.05F}, {0.46F, 1.33F}, {0.36F, 1.6F}, {0.1F, 1.76F}})
        .to(0, 2);
    lathe(out, kCarved, stand, 12);
  });
}

void urnFinial(MeshWriter& out, const ModuleRequest& request) {
  finial(out, request, 2.4F, [&] {
    die(out, 0.4F);
    Profile urn(out.lod(), {0.32F, 0.4F});
    urn.to(0.11F, 0.62F)
        .shade(0.45F)
        .curve({{0.36F, 0.85F}, {0.48F, 1.2F}, {0.46F, 1.45F}})
        .to(0.28F, 1.6F)
        .shade(0.4F)
        .to(0.38F, 1.74F)
        .to(0.08F, 2.0F)
        .shade(0.3F)
        .curve({{0.14F, 2.14F}, {0, 2.4F}});
    lathe(out, kCarved, urn, 10);
  });
}

void obeliskFinial(MeshWriter& out, const ModuleRequest& request) {
  finial(out, request, 4.4F, [&] {
    die(out, 0.8F);
    constexpr float kCore = 0.01F;
    sweep(out, kLimestone, {{0.36F, 0.8F}, {0.34F, 0.95F}, {0.19F, 3.95F}, {-kCore, 4.4F}},
          rectanglePath(Plane::Plan, vec2(-kCore), vec2(kCore)));
  });
}

/// A square post that steps in three times to a point.
void pillarFinial(MeshWriter& out, const ModuleRequest& request) {
  finial(out, request, 3, [&] {
    die(out, 0.35F);
    constexpr float kCore = 0.01F;
    Profile post(out.lod(), {0.38F, 0.35F});
    post.up(1.7F).out(0.45F).up(1.84F).out(0.3F).shade(0.3F).up(2.2F).out(0.19F).shade(0.3F).up(2.55F).to(-kCore, 3);
    sweep(out, kLimestone, post, rectanglePath(Plane::Plan, vec2(-kCore), vec2(kCore)));
    if (!out.shows(Lod::Full)) return;
    out.repeat(4, Frame::turned(kQuarterTurn),
               [&] { leaf(out, kCarved, {0, 0.5F}, {0, 1.62F}, 0.42F, 0.38F + kCore, 0.09F); });
  });
}

constexpr auto kModules = std::to_array<Module>({
    {"corner-finial", ModuleKind::Ornament, ballFinial, {0.7, 1.4, 0.7}},
    {"crown-urn-finial", ModuleKind::Ornament, urnFinial, {0.44, 1.06, 0.44}},
    {"crown-obelisk-finial", ModuleKind::Ornament, obeliskFinial, {0.5, 2.2, 0.5}},
    {"crown-pillar-finial", ModuleKind::Ornament, pillarFinial, {0.44, 1.32, 0.44}},
});

}  // namespace

std::span<const Module> finialModules() { return kModules; }

}  // namespace ashlar
