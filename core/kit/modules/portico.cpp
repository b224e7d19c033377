#include "core/kit/families.h"
#include "core/kit/lettering.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

/// How far a portico's cornices stand out from its frieze and tympanum.
float corniceReach(const ModuleRequest& request) { return std::min({0.45F, request.depth / 3, request.width / 8}); }

/// A whole entablature, carried back to the wall: stepped architrave, lettered frieze and dentilled cornice.
void frieze(MeshWriter& out, const ModuleRequest& request) {
  const float reach = corniceReach(request);
  const float half = request.halfWidth() - reach;
  const float face = request.depth - reach;
  const float h = request.height;
  Path path = pathThrough(Plane::Plan, {{-half, 0}, {-half, face}, {half, face}, {half, 0}});
  path.capsStart = path.capsEnd = true;  // it may rise above the podium
  Profile profile(out.lod(), {0, 0});
  profile.up(0.1F)
      .shade(0.2F)
      .out(0.05F)
      .up(0.2F)
      .shade(0.2F)
      .out(0.15F)
      .up(0.25F)
      .out(0)
      .up(0.64F)
      .shade(0.3F)
      .out(0.12F)
      .up(0.76F)
      .shade(0.55F)
      .out(0.72F)
      .up(0.86F)
      .shade(0.2F)
      .cyma(1, 0.97F)
      .to(0, 1)
      .scale(reach, h);
  sweep(out, kLimestone, profile, path);
  box(out, kLimestone.sunk(0.1F), {-half, 0, 0}, {half, h, face}, Faces::Top | Faces::Bottom | Faces::Back);
  out.ledge({-half, 0.86F * h, request.depth}, {half, 0.86F * h, request.depth});
  out.anchor("pediment", {0, h, 0});
  const float lineWidth = std::max(1.0F, letteringWidth(request.inscription));
  const float letters = std::min(0.25F * h, 1.5F * half / lineWidth);
  lettering(out, kBronze, request.inscription, (0.445F * h) - (letters / 2), letters, face);
  if (!out.shows(Lod::Full)) return;
  dentilsAlong(out, path, vec2(0.12F, 0.4F) * reach, vec2(0.66F, 0.76F) * h);
  out.mirrored([&] {
    row(out, (letters * lineWidth / 2) + 0.3F, half, 1.6F,
        [&] { rosette(out, kCarved, {0, 0.445F * h}, 0.15F * h, face, 0.2F * reach, 8); });
  });
}

/// A tympanum under two raking cornices, with a roof behind them.
void pediment(MeshWriter& out, const ModuleRequest& request) {
  const float reach = corniceReach(request);
  const float half = request.halfWidth();
  const float face = request.depth - reach;
  const float rake = std::min(0.5F, request.height / 4);  // the cornice's upright thickness
  const float apex = request.height - rake;
  const std::array tympanum{vec2(-half, 0), vec2(half, 0), vec2(0, apex)};
  polygon(out, kLimestone.sunk(0.2F), tympanum, face);
  const std::array gable{vec2(0, 0),        vec2(half, 0), vec2(half, rake), vec2(0, request.height),
                         vec2(-half, rake), vec2(-half, 0)};
  out.within({{1, 0, 0, 0, 1, 0, 0, 0, -1}}, [&] { polygon(out, kLimestone, gable, 0); });
  box(out, kLimestone, {-half, 0, 0}, {half, 0, request.depth}, Faces::Bottom);
  box(out, kLimestone, {-half, 0, face}, {half, 0, request.depth}, Faces::Top);

  // One slope is a level cornice, sheared up to the apex so that its ends stay plumb.
  const Frame sheared{{1, -apex / half, 0, 0, 1, 0, 0, 0, 1}, {0, apex, 0}};
  out.mirrored([&] {
    out.within(sheared, [&] {
      Profile cornice(out.lod(), {face, 0});
      cornice.out(face + (0.12F * reach))
          .up(0.3F * rake)
          .shade(0.55F)
          .out(face + (0.7F * reach))
          .up(0.58F * rake)
          .shade(0.2F)
          .cyma(request.depth, 0.92F * rake)
          .up(rake)
          .out(face);
      Path path = pathThrough(Plane::Plan, {{0, 0}, {half, 0}});
      path.capsEnd = true;
      sweep(out, kLimestone, cornice, path);
      box(out, kRoofMetal, {0, 0, 0}, {half, rake, face}, Faces::Top);
      if (!out.shows(Lod::Full)) return;
      row(out, 0, 0.9F * half, 0.3F, [&] {
        box(out, kLimestone, {-0.085F, 0.06F * rake, face + (0.12F * reach)},
            {0.085F, 0.3F * rake, face + (0.42F * reach)}, Faces::Hung);
      });
    });
  });
  out.anchor("apex", {0, request.height, face});
  out.anchor("tympanum", {0, 0, face});
}

/// An eagle displayed, with its head to one side and a shield on its breast.
void eagle(MeshWriter& out, const ModuleRequest& request) {
  fitted(out, request, {5, 1.6F, 0.36F}, kOnWall, [&] {
    boss(out, kCarved, {0, 0.68F}, {0.3F, 0.48F}, 0, 0.3F, 12);
    boss(out, kCarved, {0, 1.14F}, {0.15F, 0.28F}, 0, 0.24F);
    boss(out, kCarved, {-0.05F, 1.42F}, {0.19F, 0.14F}, 0, 0.26F);
    leaf(out, kBronze, {-0.1F, 1.46F}, {-0.44F, 1.33F}, 0.14F, 0, 0.2F);
    out.anchor("perch", {0, 0, 0});
    if (!out.shows(Lod::Full)) return;
    const std::array shield{vec2(0, 0.42F), vec2(0.17F, 0.6F), vec2(0.17F, 0.9F), vec2(-0.17F, 0.9F),
                            vec2(-0.17F, 0.6F)};
    slab(out, kBronze, shield, 0.1F, 0.34F);
    for (const float x : {-0.24F, 0.0F, 0.24F}) leaf(out, kCarved, {0, 0.45F}, {x, 0}, 0.2F, 0, 0.13F);
    out.mirrored([&] {
      const std::array arm{vec2(0.15F, 0.85F), vec2(0.55F, 1.13F), vec2(1.0F, 1.08F), vec2(1.55F, 0.82F)};
      stem(out, kCarved, arm, 0.24F, 0, 0.24F);
      constexpr int kFeathers = 9;
      for (int i = 0; i < kFeathers; ++i) {
        const float t = static_cast<float>(i) / (kFeathers - 1);
        const vec2 root(0.3F + (1.15F * t), 0.93F + (0.55F * t) - (0.6F * t * t) + (0.1F * std::sin(t * kHalfTurn)));
        const vec2 tip(0.42F + (2.05F * t), 0.36F - (0.2F * std::sin(t * kHalfTurn)) + (0.06F * t));
        leaf(out, kCarved, root, tip, 0.24F, 0, 0.11F);
        leaf(out, kCarved, root, glm::mix(root, tip, 0.55F), 0.19F, 0, 0.2F);
      }
      const std::array leg{vec2(0.12F, 0.4F), vec2(0.42F, 0.1F), vec2(0.62F, 0.07F)};
      stem(out, kCarved, leg, 0.12F, 0, 0.16F);
    });
  });
}

/// A palmette between two scrolls, on a saddle block.
void acroterion(MeshWriter& out, const ModuleRequest& request) {
  fitted(out, request, {1.4F, 1.6F, 0.44F}, kStandsFree, [&] {
    box(out, kLimestone, {-0.6F, 0, -0.22F}, {0.6F, 0.4F, 0.22F}, Faces::All);
    std::vector<vec2> outline{{0, 0.4F}};
    appendArc(outline, {0, 0.86F}, {0.56F, 0.74F}, -0.6F, kHalfTurn + 0.6F, sidesFor(out, 12));
    slab(out, kCarved.sunk(0.2F), outline, -0.12F, 0.08F, Faces::All);
    out.anchor("foot", {0, 0, 0});
    if (!out.shows(Lod::Full)) return;
    palmette(out, kCarved, {0, 0.62F}, 0.9F, 0.08F, 0.1F);
    out.mirrored([&] {
      rod(out, kCarved, {0.44F, 0.63F, -0.15F}, {0.44F, 0.63F, 0.13F}, vec2(0.25F), 10);
      volute(out, kCarved, {0.44F, 0.63F}, 0.22F, kHalfTurn, -1.5F, 0.13F, 0.07F);
    });
  });
}

/// A dial in a moulded ring, between scrolls, at ten past ten.
void clock(MeshWriter& out, const ModuleRequest& request) {
  fitted(out, request, {3.4F, 2.3F, 0.6F}, kOnWall, [&] {
    constexpr vec2 kHub{0, 1.2F};
    constexpr float kDial = 0.44F;
    const Path round = circlePath(Plane::Wall, kHub, sidesFor(out, 28));
    Profile ring(out.lod(), {0, 0.02F});
    sweep(out, kCarved, ring.out(1.1F).up(0.5F).out(1.02F), round);
    sweep(out, kBronze, {{1.02F, 0.5F}, {1.0F, 0.6F}, {0.9F, 0.6F}, {0.84F, kDial}}, round);
    sweep(out, kLimestone, {{0.84F, kDial}, {0, kDial}}, round);
    box(out, kLimestone, {-1.7F, 0, 0}, {1.7F, 0.24F, 0.56F}, Faces::All);
    out.anchor("hub", {kHub, kDial});
    if (!out.shows(Lod::Full)) return;
    out.within(Frame::at({kHub, kDial}), [&] {
      out.repeat(12, Frame::rolled(kFullTurn / 12), [&] { box(out, kIron, {-0.03F, 0.6F, 0}, {0.03F, 0.78F, 0.02F}); });
      leaf(out, kIron, {0.1F, -0.07F}, {-0.4F, 0.28F}, 0.13F, 0, 0.05F);
      leaf(out, kIron, {-0.12F, -0.07F}, {0.62F, 0.36F}, 0.09F, 0, 0.07F);
      boss(out, kBronze, {0, 0}, vec2(0.07F), 0, 0.1F);
    });
    out.mirrored([&] {
      rod(out, kCarved, {1.28F, 0.62F, 0.04F}, {1.28F, 0.62F, 0.4F}, vec2(0.4F), 12);
      volute(out, kCarved, {1.28F, 0.62F}, 0.36F, kHalfTurn, -1.6F, 0.4F, 0.1F);
    });
  });
}

using enum ModuleKind;

constexpr auto kModules = std::to_array<Module>({
    {"company-frieze", Ornament, frieze, {17, 1.5, 3.3}},
    {"triangular-pediment", Pediment, pediment, {17, 3.0, 3.3}},
    {"pediment-eagle", Ornament, eagle, {5, 1.6, 0.36}, Mount::Wall},
    {"acroterion-scroll", Ornament, acroterion, {1.4, 1.6, 0.44}},
    {"clock-medallion", Ornament, clock, {3.4, 2.3, 0.6}},
});

}  // namespace

std::span<const Module> porticoModules() { return kModules; }

}  // namespace ashlar
