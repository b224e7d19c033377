#include "core/mesh/closure.h"

#include "core/kit/shapes.h"

namespace ashlar {
namespace {

constexpr Surface kRoofing = kGranite.tinted({200, 208, 220});

void soffit(MeshWriter& out, const ModuleRequest& request) {
  fillBox(out, request, kLimestone.sunk(0.15F), Faces::Bottom);
}
void deck(MeshWriter& out, const ModuleRequest& request) { fillBox(out, request, kRoofing, Faces::Top); }
void kerb(MeshWriter& out, const ModuleRequest& request) { fillBox(out, request, kGranite, Faces::OnFloor); }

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

constexpr EnumArray<CapKind, Module> kCaps{{{{"soffit", ModuleKind::Roof, soffit},
                                             {"deck", ModuleKind::Roof, deck},
                                             {"deck-edge", ModuleKind::Roof, kerb},
                                             {"connector", ModuleKind::Roof, kerb}}}};
constexpr Module kSupport{"support", ModuleKind::Column, pier, {kPierWidth, 2 * kFloorHeight, kPierWidth}, Mount::Own,
                          {},        Repeat::Up};

}  // namespace

const Module& capModule(CapKind kind) { return kCaps[kind]; }
const Module& supportModule() { return kSupport; }

}  // namespace ashlar
