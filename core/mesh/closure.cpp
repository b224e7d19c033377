#include "core/mesh/closure.h"

#include "core/kit/figure.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

constexpr Surface kRoofing = kGranite.tinted({200, 208, 220});

void fill(MeshWriter& out, const ModuleRequest& request, const Surface& surface, Faces faces) {
  box(out, surface, {-request.halfWidth(), 0, 0}, {request.halfWidth(), request.height, request.depth}, faces);
}

void soffit(MeshWriter& out, const ModuleRequest& request) {
  fill(out, request, kLimestone.sunk(0.15F), Faces::Bottom);
}
void deck(MeshWriter& out, const ModuleRequest& request) { fill(out, request, kRoofing, Faces::Top); }
void kerb(MeshWriter& out, const ModuleRequest& request) { fill(out, request, kGranite, Faces::OnFloor); }
void block(MeshWriter& out, const ModuleRequest& request) { fill(out, request, kGranite, Faces::All); }
void shaft(MeshWriter& out, const ModuleRequest& request) { fill(out, request, kLimestone, Faces::All); }

void spire(MeshWriter& out, const ModuleRequest& request) {
  const float half = std::min({request.halfWidth(), request.depth / 2, request.height / 5});
  const vec2 centre(0, request.depth / 2);
  sweep(out, kLimestone, {{0, 0}, {-half, request.height}}, rectanglePath(Plane::Plan, centre - half, centre + half));
  box(out, kLimestone, {-half, 0, centre.y - half}, {half, 0, centre.y + half}, Faces::Bottom);
}

/// A magenta box with a black cross on its face.
void placeholder(MeshWriter& out, const ModuleRequest& request) {
  fill(out, request, kCarved.tinted({255, 0, 255}), Faces::All);
  const std::array stroke{vec2(-0.8F * request.halfWidth(), 0.1F * request.height),
                          vec2(0.8F * request.halfWidth(), 0.9F * request.height)};
  const float width = 0.06F * std::min(request.width, request.height);
  out.mirrored([&] { stem(out, kIron, stroke, width, request.depth, std::min(width, 0.005F)); });
}

/// A square pier with a granite foot and a flared head.
void pier(MeshWriter& out, const ModuleRequest& request) {
  const float flare = 0.1F * request.width;
  const float block = std::min(0.9F, request.height / 4);
  const Path section = rectanglePath(Plane::Plan, {flare - request.halfWidth(), flare},
                                     {request.halfWidth() - flare, request.depth - flare});
  if (!request.continuesBelow) sweep(out, kGranite, {{flare, 0}, {flare, 0.8F * block}, {0, block}}, section);
  Profile shaft(out.lod(), {0, request.continuesBelow ? 0 : block});
  if (!request.continuesAbove)
    shaft.up(request.height - block).shade(0.2F).cavetto(flare, request.height - (block / 2));
  sweep(out, kLimestone, shaft.up(request.height), section);
}

void person(MeshWriter& out, const ModuleRequest& request) {
  out.within(Frame::at({0, 0, request.depth / 2}, request.height), [&] { standingFigure(out, kGranite); });
}

constexpr EnumArray<CapKind, Module> kCaps{{{{"soffit", ModuleKind::Roof, soffit},
                                             {"deck", ModuleKind::Roof, deck},
                                             {"deck-edge", ModuleKind::Roof, kerb},
                                             {"connector", ModuleKind::Roof, kerb}}}};
constexpr Module kSupport{"support", ModuleKind::Column, pier, {kPierWidth, 2 * kFloorHeight, kPierWidth}, Mount::Own,
                          {},        Repeat::Up};
constexpr Module kPerson{"person", ModuleKind::Ornament, person, {0.6, 1.8, 0.4}};
constexpr Module kBlock{"block", ModuleKind::Wall, block};
constexpr Module kShaft{"shaft", ModuleKind::Column, shaft};
constexpr Module kSpire{"spire", ModuleKind::Ornament, spire};
constexpr Module kPlaceholder{"placeholder", ModuleKind::Wall, placeholder};

}  // namespace

const Module& capModule(CapKind kind) { return kCaps[kind]; }
const Module& supportModule() { return kSupport; }
const Module& personModule() { return kPerson; }
const Module& shaftModule() { return kShaft; }
const Module& spireModule() { return kSpire; }
const Module& blockModule() { return kBlock; }
const Module& placeholderModule() { return kPlaceholder; }

}  // namespace ashlar
