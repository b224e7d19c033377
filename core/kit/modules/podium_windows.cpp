#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

constexpr float kHoodShare = 0.26F;  // of the depth; only entrances use all of theirs

void lobbyWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 1.7F, .jamb = 0.56F, .sill = 0.55F, .head = 1.3F});
  if (!opening) return;
  piercedWall(out, request.masonry(), request, {*opening});
  reveal(out, request.masonry(), *opening, 0.36F);
  glaze(out, *opening, {.recess = 0.36F, .mullions = {0.25F, 0.75F}, .transoms = {0.18F, 0.76F}});
  architrave(out, kLimestone, *opening, 0.16F, 0.07F * request.depth);
  sill(out, kLimestone, *opening, 0.16F * request.depth);
  hood(out, kLimestone, {opening->low.x - 0.28F, opening->high.x + 0.28F},
       {opening->high.y + 0.18F, opening->high.y + 0.36F}, kHoodShare * request.depth);
}

/// Glass from pier to pier, over a bronze kick plate and under a fluted fascia.
void curtainWall(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 6, .jamb = 0.3F, .sill = 0.15F, .head = 0.95F});
  if (!opening) return;
  constexpr float kRecess = 0.3F;
  const float fascia = opening->high.y - std::min(0.42F, opening->height() / 5);
  const float kick = opening->low.y + std::min(0.3F, opening->height() / 6);
  piercedWall(out, request.masonry(), request, {*opening});
  reveal(out, request.masonry(), *opening, kRecess);
  glaze(out, {{opening->low.x, kick}, {opening->high.x, fascia}},
        {.recess = kRecess, .mullions = {0.2F, 0.8F}, .transoms = {0.74F}, .bar = 0.07F});
  box(out, kBronze, {opening->low, -kRecess}, {opening->high.x, kick, 0.1F - kRecess}, Faces::Front | Faces::Top);
  box(out, kBronze.sunk(0.3F), {opening->low.x, fascia, -kRecess}, {opening->high, 0.14F - kRecess},
      Faces::Front | Faces::Bottom);
  if (!out.shows(Lod::Full)) return;
  row(out, opening->low.x, opening->high.x, 0.24F,
      [&] { leaf(out, kBronze, {0, opening->high.y - 0.03F}, {0, fascia + 0.03F}, 0.16F, 0.14F - kRecess, 0.04F); });
}

/// Free-standing bars across an opening, with straps at these shares of its height.
void bars(MeshWriter& out, const Surface& metal, const Opening& opening, float pitch,
          std::initializer_list<float> straps) {
  if (!out.shows(Lod::Full)) return;
  constexpr float kHalf = 0.018F;
  constexpr float kSetBack = 0.1F;
  row(out, opening.low.x, opening.high.x, pitch, [&] {
    box(out, metal, {-kHalf, opening.low.y, -kSetBack - kHalf}, {kHalf, opening.high.y, kHalf - kSetBack},
        Faces::Upright | Faces::Back);
  });
  for (const float share : straps) {
    const float y = opening.low.y + (share * opening.height());
    box(out, metal, {opening.low.x, y - 0.03F, -kSetBack - 0.03F}, {opening.high.x, y + 0.03F, 0.03F - kSetBack},
        Faces::Level | Faces::Back);
  }
}

/// A bronze screen with a wheel at its heart.
void bankGrille(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(out, request, {.widest = 1.8F, .jamb = 0.52F, .sill = 0.7F});
  if (!opening) return;
  piercedWall(out, request.masonry(), request, {*opening});
  reveal(out, request.masonry(), *opening, 0.45F);
  glaze(out, *opening, {.recess = 0.45F, .metal = kIron});
  architrave(out, kLimestone, *opening, 0.16F, 0.08F * request.depth);
  sill(out, kLimestone, *opening, 0.14F * request.depth);
  bars(out, kBronze, *opening, 0.2F, {0.1F, 0.5F, 0.9F});
  if (!out.shows(Lod::Full)) return;
  const float radius = 0.3F * std::min(opening->width(), opening->height());
  const vec2 centre = (opening->low + opening->high) / 2.0F;
  sweep(out, kBronze,
        {{radius, -0.14F}, {radius, -0.05F}, {0.85F * radius, -0.05F}, {0.85F * radius, -0.14F}, {radius, -0.14F}},
        circlePath(Plane::Wall, centre, 14));
  sweep(out, kBronze, {{0, -0.135F}, {0.45F * radius, -0.135F}, {0.45F * radius, -0.06F}, {0, -0.06F}},
        circlePath(Plane::Wall, centre, 10));
  rosette(out, kBronze, centre, 0.42F * radius, -0.06F, 0.05F, 8);
}

/// Iron bars under a flat arch.
void barredWindow(MeshWriter& out, const ModuleRequest& request) {
  const auto opening = fitOpening(
      out, request, {.widest = 1.3F, .jamb = 0.55F, .sill = 1.2F, .head = request.height > 3.6F ? 1.35F : 0.85F});
  if (!opening) return;
  piercedWall(out, request.masonry(), request, {*opening});
  reveal(out, request.masonry(), *opening, 0.5F);
  glaze(out, *opening, {.recess = 0.5F, .mullions = {0.5F}, .metal = kIron});
  sill(out, kGranite, *opening, 0.14F * request.depth);
  bars(out, kIron, *opening, 0.16F, {0.25F, 0.75F});
  if (!out.shows(Lod::Full)) return;
  constexpr int kStones = 5;
  for (int i = 0; i < kStones; ++i) {
    const auto joint = [&](int n, float spread, float y, float gap) {
      return vec2(opening->centre() + (((static_cast<float>(n) / kStones) - 0.5F) * (opening->width() + spread)) + gap,
                  opening->high.y + y);
    };
    const float top = i == kStones / 2 ? 0.42F : 0.34F;
    const std::array wedge{joint(i, 0, 0.01F, 0.008F), joint(i + 1, 0, 0.01F, -0.008F),
                           joint(i + 1, 0.4F, top, -0.008F), joint(i, 0.4F, top, 0.008F)};
    slab(out, request.masonry(), wedge, 0, (i == kStones / 2 ? 0.11F : 0.06F) * request.depth);
  }
}

constexpr ModuleSize kBaySize{kBay, kPodiumFloorHeight, 1.1};

constexpr auto kModules = std::to_array<Module>({
    {"tall-lobby-window", ModuleKind::Window, lobbyWindow, kBaySize, Mount::Own, kRecessed, Repeat::None,
     kWindowVariants},
    {"storefront-curtain-wall", ModuleKind::Window, curtainWall, kBaySize, Mount::Own, kRecessed, Repeat::None,
     kWindowVariants},
    {"bank-grille", ModuleKind::Window, bankGrille, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
    {"barred-window", ModuleKind::Window, barredWindow, kBaySize, Mount::Own, kRecessed, Repeat::None, kWindowVariants},
});

}  // namespace

std::span<const Module> podiumWindowModules() { return kModules; }

}  // namespace ashlar
