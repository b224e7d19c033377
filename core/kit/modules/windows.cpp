#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

void glazedHole(MeshWriter& out, const ModuleRequest& request, const Opening& opening, const Glazing& glazing) {
  reveal(out, request.masonry(), opening, glazing.recess);
  glaze(out, opening, glazing);
}

/// A pair of casements under a transom light, in a moulded surround.
void casementWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 1.6F, .jamb = 0.46F});
  if (!opening) return;
  piercedWall(out, request.masonry(), request, {*opening});
  glazedHole(out, request, *opening, {.mullions = {0.5F}, .transoms = {0.72F}});
  architrave(out, kLimestone, *opening, 0.13F, 0.3F * request.depth);
  sill(out, kLimestone, *opening, 0.75F * request.depth);
}

/// One wide fixed pane between two narrow sashes.
void chicagoWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 3.3F, .jamb = 0.36F});
  if (!opening) return;
  constexpr float kSash = 0.23F;
  constexpr float kRecess = 0.26F;
  piercedWall(out, request.masonry(), request, {*opening});
  glazedHole(out, request, *opening, {.recess = kRecess, .mullions = {kSash, 1 - kSash}, .bar = 0.08F});
  sill(out, kLimestone, *opening, 0.75F * request.depth);
  if (!out.shows(Lod::Full)) return;
  const float rail = opening->low.y + (opening->height() / 2);
  for (const float from : {0.0F, 1 - kSash}) {
    box(out, kBronze, {opening->xAt(from), rail, -kRecess}, {opening->xAt(from + kSash), rail + 0.05F, 0.03F - kRecess},
        Faces::Level);
  }
}

/// Two sashes that share a sill and a hood, with a stone mullion between them.
void doubleWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto both = fitOpening(out, request, {.widest = 2.3F});
  if (!both) return;
  const float mullion = std::min(0.13F, 0.1F * both->width());
  const Opening left{both->low, {both->centre() - mullion, both->high.y}};
  const Opening right{{both->centre() + mullion, both->low.y}, both->high};
  piercedWall(out, request.masonry(), request, {left, right});
  out.repeat(2, Frame::at({right.low.x - left.low.x, 0, 0}),
             [&] { glazedHole(out, request, left, {.transoms = {0.5F}}); });
  sill(out, kLimestone, *both, 0.75F * request.depth);
  hood(out, kLimestone, {both->low.x - 0.14F, both->high.x + 0.14F}, {both->high.y + 0.04F, both->high.y + 0.19F},
       0.8F * request.depth);
}

/// A small light at the back of a deep, splayed embrasure.
void deepWell(MeshWriter& out, const ModuleRequest& request) {
  const auto mouth = fitOpening(out, request, {.widest = 1.9F, .sill = 0.7F});
  if (!mouth) return;
  constexpr float kDepth = 0.62F;
  const float splay = 0.2F * std::min(mouth->width(), mouth->height());
  piercedWall(out, request.masonry(), request, {*mouth});
  Profile embrasure(out.lod(), {0, 0});
  embrasure.up(-0.08F).shade(0.1F).to(-splay, -kDepth).shade(0.55F).up(-kDepth - 0.1F).shade(0.6F);
  sweep(out, request.masonry(), embrasure, mouth->path(out, Closure::Closed));
  glaze(out, mouth->inset(splay),
        {.recess = kDepth + 0.1F, .mullions = {0.5F}, .transoms = {0.34F, 0.67F}, .metal = kIron, .bar = 0.045F});
  out.ledge({mouth->low, 0}, {mouth->high.x, mouth->low.y, 0});
}

/// Steps back twice to the glass.
void steppedRecess(MeshWriter& out, const ModuleRequest& request, const Opening& mouth, const Glazing& glazing) {
  const float step = std::min(0.11F, 0.12F * mouth.width());
  piercedWall(out, request.masonry(), request, {mouth});
  if (!out.shows(Lod::Full)) {
    glazedHole(out, request, mouth, glazing);
    return;
  }
  Profile steps(out.lod(), {0, 0});
  steps.up(-0.1F).shade(0.3F).out(-step).up(-0.2F).shade(0.4F).out(-2 * step).up(-glazing.recess).shade(0.5F);
  sweep(out, request.masonry(), steps, mouth.path(out, Closure::Closed));
  glaze(out, mouth.inset(2 * step), glazing);
}

void windowSlot(MeshWriter& out, const ModuleRequest& request) {
  if (const auto mouth = fitOpening(out, request, {.widest = 1.3F, .sill = 0.45F})) {
    steppedRecess(out, request, *mouth, {.recess = 0.4F, .transoms = {0.33F, 0.66F}, .metal = kIron, .bar = 0.045F});
  }
}

/// A tall light under a fan of carving.
void crownWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto mouth = fitOpening(out, request, {.widest = 1.9F, .sill = 0.3F, .head = 0.95F});
  if (!mouth) return;
  steppedRecess(out, request, *mouth, {.recess = 0.36F, .mullions = {0.33F, 0.67F}, .transoms = {0.78F}, .bar = 0.05F});
  if (out.shows(Lod::Full))
    palmette(out, kCarved, {mouth->centre(), mouth->high.y + 0.02F}, 0.42F, 0, 0.4F * request.depth);
}

/// A narrow light that leaves the corner to its pier.
void cornerBay(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 1.0F, .jamb = 0.4F});
  if (!opening) return;
  piercedWall(out, request.masonry(), request, {*opening});
  glazedHole(out, request, *opening, {.transoms = {0.72F}});
  sill(out, kLimestone, *opening, 0.6F * request.depth);
}

/// One storey of an unbroken ribbon of glass and bronze. Its variants close the ribbon below, above, or both.
void glassShaft(MeshWriter& out, const ModuleRequest& request) {
  const bool hasFoot = request.variant == "foot" || request.variant == "single";
  const bool hasHead = request.variant == "head" || request.variant == "single";
  const auto ribbon =
      fitOpening(out, request, {.widest = 4, .jamb = 0.3F, .sill = hasFoot ? 0.3F : 0, .head = hasHead ? 0.7F : 0});
  if (!ribbon) return;
  constexpr float kRecess = 0.34F;
  const float foot = ribbon->low.y;
  const float spandrel = std::min(kSillHeight, foot + (ribbon->height() / 3));
  piercedWall(out, request.masonry(), request, {*ribbon});
  box(out, request.masonry().sunk(0.25F), {ribbon->low, -kRecess}, {ribbon->low.x, ribbon->high.y, 0}, Faces::Right);
  box(out, request.masonry().sunk(0.25F), {ribbon->high.x, foot, -kRecess}, {ribbon->high.x, ribbon->high.y, 0},
      Faces::Left);
  if (hasFoot) box(out, request.masonry(), {ribbon->low, -kRecess}, {ribbon->high.x, foot, 0}, Faces::Top);
  if (hasHead)
    box(out, request.masonry().sunk(0.4F), {ribbon->low.x, ribbon->high.y, -kRecess}, {ribbon->high, 0}, Faces::Bottom);

  panel(out, kBronze.sunk(0.3F), ribbon->low, {ribbon->high.x, spandrel},
        (out.shows(Lod::Full) ? kFrameDepth : 0) - kRecess);
  glaze(out, {{ribbon->low.x, spandrel}, ribbon->high}, {.recess = kRecess, .transoms = {0.75F}, .bar = 0.05F});
  if (!out.shows(Lod::Full)) return;
  for (const float share : {1.0F / 3, 2.0F / 3}) {
    box(out, kBronze, {ribbon->xAt(share) - 0.04F, foot, -kRecess},
        {ribbon->xAt(share) + 0.04F, ribbon->high.y, 0.2F - kRecess}, Faces::Upright);
  }
  const float third = ribbon->width() / 3;
  row(out, ribbon->low.x, ribbon->high.x, third, [&] {
    leaf(out, kBronze, {0, glm::mix(foot, spandrel, 0.1F)}, {0, glm::mix(foot, spandrel, 0.9F)}, 0.6F * third,
         kFrameDepth - kRecess, 0.07F);
  });
}

constexpr ModuleSize kBaySize{kBay, kFloorHeight, 0.2};
using enum ModuleKind;

constexpr auto kModules = std::to_array<Module>({
    {"window-3m", Window, casementWindow, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"window-4m", Window, chicagoWindow, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"double-window-bay", Window, doubleWindow, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"deep-window-well", Window, deepWell, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"recessed-window-slot", Window, windowSlot, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"crown-window-bay", Window, crownWindow, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"corner-bay", Window, cornerBay, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"central-glass-shaft", Window, glassShaft, kBaySize, Mount::Own, kRecessed, Repeat::None, kRibbonVariants},
});

}  // namespace

std::span<const Module> windowModules() { return kModules; }

}  // namespace ashlar
