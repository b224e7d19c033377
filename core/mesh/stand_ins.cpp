#include "core/mesh/stand_ins.h"

#include "core/kit/figure.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

void block(MeshWriter& out, const ModuleRequest& request) { fillBox(out, request, kGranite, Faces::All); }

void shaft(MeshWriter& out, const ModuleRequest& request) { fillBox(out, request, kLimestone, Faces::All); }

void spire(MeshWriter& out, const ModuleRequest& request) {
  const float half = std::min({request.halfWidth(), request.depth / 2, request.height / 5});
  const vec2 centre(0, request.depth / 2);
  sweep(out, kLimestone, {{0, 0}, {-half, request.height}}, rectanglePath(Plane::Plan, centre - half, centre + half));
  box(out, kLimestone, {-half, 0, centre.y - half}, {half, 0, centre.y + half}, Faces::Bottom);
}

/// A magenta box with a black cross on its face.
void placeholder(MeshWriter& out, const ModuleRequest& request) {
  fillBox(out, request, kCarved.tinted({255, 0, 255}), Faces::All);
  const std::array stroke{vec2(-0.8F * request.halfWidth(), 0.1F * request.height),
                          vec2(0.8F * request.halfWidth(), 0.9F * request.height)};
  const float width = 0.06F * std::min(request.width, request.height);
  out.mirrored([&] { stem(out, kIron, stroke, width, request.depth, std::min(width, 0.005F)); });
}

void person(MeshWriter& out, const ModuleRequest& request) {
  out.within(Frame::at({0, 0, request.depth / 2}, request.height), [&] { standingFigure(out, kGranite); });
}

constexpr Module kPerson{"person", ModuleKind::Ornament, person, {0.6, 1.8, 0.4}};
constexpr Module kBlock{"block", ModuleKind::Wall, block};
constexpr Module kShaft{"shaft", ModuleKind::Column, shaft};
constexpr Module kSpire{"spire", ModuleKind::Ornament, spire};
constexpr Module kPlaceholder{"placeholder", ModuleKind::Wall, placeholder};

}  // namespace

const Module& personModule() { return kPerson; }
const Module& shaftModule() { return kShaft; }
const Module& spireModule() { return kSpire; }
const Module& blockModule() { return kBlock; }
const Module& placeholderModule() { return kPlaceholder; }

}  // namespace ashlar
