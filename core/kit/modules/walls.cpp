#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

/// Cuts a shallow field into the wall.
void sunkPanel(MeshWriter& out, const ModuleRequest& request, const Opening& field, const Surface& ground,
               float recess) {
  piercedWall(out, request.masonry(), request, {field});
  Profile bevel(out.lod(), {0, 0});
  sweep(out, request.masonry(), bevel.to(-recess / 2, -recess).shade(0.35F), field.path(out, Closure::Closed));
  panel(out, ground, field.low + (recess / 2), field.high - (recess / 2), -recess);
}

/// Plain wall with a blind panel where its window would be.
void blankBay(MeshWriter& out, const ModuleRequest& request) {
  if (!out.shows(Lod::Full) || request.width < kNarrowestOpening || request.variant == kPartyWall) {
    plainWall(out, request.masonry(), request);
  } else if (const auto field = fitOpening(out, request, {.widest = 1.6F, .jamb = 0.46F})) {
    sunkPanel(out, request, *field, request.masonry(), 0.06F);
  }
}

/// The wall of a stair or lift core: solid, but for a vent.
void coreWall(MeshWriter& out, const ModuleRequest& request) {
  const auto vent = fitOpening(out, request, {.widest = 0.9F, .sill = 0.52F * request.height, .pane = kIron});
  if (!vent) return;
  piercedWall(out, request.masonry(), request, {*vent});
  reveal(out, request.masonry(), *vent, 0.16F);
  louvres(out, kIron, vent->low, vent->high, -0.16F, -0.05F, 0.16F);
  sill(out, kLimestone, *vent, 0.5F * request.depth);
}

/// A broad pier that steps forward twice, with three flutes down its face.
void solidPier(MeshWriter& out, const ModuleRequest& request) {
  if (!out.shows(Lod::Reduced)) {
    plainWall(out, request.masonry(), request);
    return;
  }
  const float half = request.halfWidth();
  const float step = request.depth / 2;
  const float shoulder = 0.78F * half;
  const float face = 0.52F * half;
  std::vector<vec2> section{{-half, 0}, {-shoulder, 0}, {-shoulder, step}, {-face, step}, {-face, request.depth}};
  for (const float centre : {-0.56F, 0.0F, 0.56F}) {
    if (!out.shows(Lod::Full)) break;
    const float width = 0.17F * face;
    const float x = centre * face;
    section.insert(
        section.end(),
        {{x - width, request.depth}, {x, request.depth - std::min(width, step)}, {x + width, request.depth}});
  }
  section.insert(section.end(), {{face, request.depth}, {face, step}, {shoulder, step}, {shoulder, 0}, {half, 0}});
  for (std::size_t i = 0; i + 1 < section.size(); ++i) {
    const vec2 a = section[i];
    const vec2 b = section[i + 1];
    const float top = request.height;
    out.quad(request.masonry().sunk(a.y != b.y ? 0.15F : 0), {a.x, 0, a.y}, {b.x, 0, b.y}, {b.x, top, b.y},
             {a.x, top, a.y});
    // Storeys of one pier close each other, but the first and last may stand clear.
    out.quad(request.masonry(), {a.x, top, a.y}, {b.x, top, b.y}, {b.x, top, 0}, {a.x, top, 0});
    out.quad(request.masonry(), {a.x, 0, 0}, {b.x, 0, 0}, {b.x, 0, b.y}, {a.x, 0, a.y});
  }
}

std::optional<Opening> spandrelField(MeshWriter& out, const ModuleRequest& request, const Surface& ground,
                                     float recess) {
  if (!out.shows(Lod::Full)) {
    plainWall(out, request.masonry(), request);
    return std::nullopt;
  }
  const float margin = std::min(0.46F, request.width / 4);
  const float half = std::min(1.15F, request.halfWidth() - margin);
  const Opening field{{-half, 0.24F * request.height}, {half, 0.92F * request.height}};
  sunkPanel(out, request, field, ground, recess);
  return field.inset(recess / 2);
}

/// A sunk field of bronze chevrons.
void spandrelPanel(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kRecess = 0.07F;
  const auto field = spandrelField(out, request, kBronze.sunk(0.35F), kRecess);
  if (!field) return;
  const Spacing chevrons(field->width() - 0.1F, 0.45F);
  std::vector<vec2> zigzag;
  for (int i = 0; i <= 2 * chevrons.count; ++i) {
    zigzag.emplace_back(field->low.x + 0.05F + (static_cast<float>(i) * chevrons.step / 2),
                        field->low.y + (field->height() * (i % 2 == 0 ? 0.16F : 0.52F)));
  }
  out.repeat(2, Frame::at({0, 0.32F * field->height(), 0}),
             [&] { stem(out, kBronze, zigzag, 0.13F * std::min(1.0F, field->height()), -kRecess, 0.05F); });
}

/// A vine that winds out both ways from a rosette.
void vineSpandrel(MeshWriter& out, const ModuleRequest& request) {
  constexpr float kRecess = 0.09F;
  constexpr float kRise = 0.07F;
  const auto field = spandrelField(out, request, kCarved.sunk(0.4F), kRecess);
  if (!field) return;
  const float half = field->height() / 2;
  const float middle = field->low.y + half;
  const float bloom = std::min(0.9F * half, field->high.x);
  rosette(out, kCarved, {0, middle}, bloom, -kRecess, kRise);
  const float reach = field->high.x - bloom - 0.06F;
  if (reach < half) return;
  const Spacing waves(reach, 1.7F * half);
  out.mirrored([&] {
    std::vector<vec2> vine;
    for (int i = 0; i <= 3 * waves.count; ++i) {
      const float phase = static_cast<float>(i) / 3;
      vine.emplace_back(bloom + (phase * waves.step), middle + (0.6F * half * std::sin(phase * kHalfTurn)));
    }
    stem(out, kCarved, vine, 0.2F * half, -kRecess, 0.7F * kRise);
    for (int i = 0; i < waves.count; ++i) {
      const float side = i % 2 == 0 ? 1 : -1;
      const vec2 root(bloom + ((static_cast<float>(i) + 0.5F) * waves.step), middle + (0.42F * side * half));
      for (const float lean : {-1.0F, 0.0F, 1.0F}) {
        leaf(out, kCarved, root,
             root + vec2(0.4F * lean * waves.step, -side * half * (1.35F - (0.3F * std::abs(lean)))), 0.42F * half,
             -kRecess, kRise);
      }
    }
  });
}

constexpr auto kBlankVariants = nameList(kPartyWall);
constexpr Overhang kSunk{.behind = 0.2F};
constexpr ModuleSize kSpandrelSize{kBay, 0.8, 0.1};

constexpr auto kModules = std::to_array<Module>({
    {"blank-bay",
     ModuleKind::Wall,
     blankBay,
     {kBay, kFloorHeight, 0.1},
     Mount::Own,
     kSunk,
     Repeat::None,
     kBlankVariants},
    {"structural-blank-wall", ModuleKind::Wall, coreWall, {kBay, kFloorHeight, 0.2}, Mount::Own, kSunk},
    {"solid-side-pier", ModuleKind::Wall, solidPier, {kBay, kFloorHeight, 0.34}},
    {"spandrel-panel", ModuleKind::Wall, spandrelPanel, kSpandrelSize, Mount::Own, kSunk},
    {"carved-spandrel-vine", ModuleKind::Wall, vineSpandrel, kSpandrelSize, Mount::Own, kSunk},
});

}  // namespace

std::span<const Module> wallModules() { return kModules; }

}  // namespace ashlar
