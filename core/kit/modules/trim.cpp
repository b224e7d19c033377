#include "core/kit/families.h"
#include "core/kit/openings.h"
#include "core/kit/relief.h"

// Every top slopes, to shed water and so that it never lies in one plane with a deck or a pier's cap.
// Cornices have a back, since they may rise above their wall.
namespace ashlar {
namespace {

using glm::vec2;

/// A profile given in a unit square, and what repeats along it. A course and its joints share one of these.
using Moulding = void (*)(MeshWriter&, const ModuleRequest&, const Path&);

void run(MeshWriter& out, const ModuleRequest& request, const Path& path, Profile& unit) {
  sweep(out, kLimestone, unit.scale(request.depth, request.height), path);
  for (const Path::Leg& leg : path.legs) {
    out.ledge(leg.from.at + (leg.from.mitre * request.depth), leg.to.at + (leg.to.mitre * request.depth));
  }
}

/// At low detail every course is one wedge.
bool runWedge(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (out.shows(Lod::Full)) return false;
  Profile wedge{{0, 0}, {1, 0.85F}, {0, 1}, {0, 0}};
  run(out, request, path, wedge);
  return true;
}

/// Small blocks between two shares of the depth and two of the height.
void dentils(MeshWriter& out, const ModuleRequest& request, const Path& path, vec2 depth, vec2 height) {
  dentilsAlong(out, path, depth * request.depth, height * request.height);
}

void brackets(MeshWriter& out, const ModuleRequest& request, const Path& path, vec2 depth, vec2 height, float pitch) {
  depth *= request.depth;
  height *= request.height;
  rowAlong(out, path, depth, pitch,
           [&] { console(out, kCarved, {0.24F * pitch, height.y - height.x, depth.y - depth.x}, height.y, depth.x); });
}

void floorBand(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  Profile band{{0, 0}, {1, 0}, {1, 0.85F}, {0, 1}};
  if (out.shows(Lod::Full)) run(out, request, path, band);
}

void sillStrip(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  Profile strip{{0, 0}, {1, 0.35F}, {1, 0.7F}, {0, 1}};
  if (out.shows(Lod::Full)) run(out, request, path, strip);
}

void lintelStrip(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  Profile strip{{0, 0}, {0.45F, 0}, {0.45F, 0.55F}, {1, 0.85F}, {0, 1}};
  if (out.shows(Lod::Full)) run(out, request, path, strip);
}

void smallBelt(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (runWedge(out, request, path)) return;
  Profile belt(out.lod(), {0, 0});
  run(out, request, path, belt.shade(0.4F).out(0.4F).ovolo(0.85F, 0.45F).shade(0.3F).out(1).up(0.85F).to(0, 1));
}

void largeBelt(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (runWedge(out, request, path)) return;
  Profile belt(out.lod(), {0, 0});
  belt.shade(0.4F)
      .out(0.45F)
      .torus(0.16F, 0.2F)
      .shade(0.3F)
      .out(0.55F)
      .up(0.56F)
      .shade(0.3F)
      .cymaReversa(0.92F, 0.76F)
      .out(1)
      .up(0.92F)
      .to(0, 1);
  run(out, request, path, belt);
}

void smallCornice(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (runWedge(out, request, path)) return;
  Profile cornice(out.lod(), {0, 0});
  cornice.shade(0.3F)
      .out(0.16F)
      .cavetto(0.3F, 0.2F)
      .up(0.46F)
      .shade(0.55F)
      .out(0.76F)
      .up(0.66F)
      .shade(0.25F)
      .cyma(1, 0.88F)
      .up(0.94F)
      .to(0, 1)
      .up(0);
  run(out, request, path, cornice);
  dentils(out, request, path, {0.3F, 0.48F}, {0.24F, 0.46F});
}

void largeCornice(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (runWedge(out, request, path)) return;
  Profile cornice(out.lod(), {0, 0});
  cornice.shade(0.3F)
      .out(0.08F)
      .cymaReversa(0.17F, 0.1F)
      .up(0.27F)
      .shade(0.5F)
      .out(0.28F)
      .ovolo(0.35F, 0.36F)
      .up(0.56F)
      .shade(0.6F)
      .out(0.82F)
      .up(0.74F)
      .shade(0.25F)
      .cyma(1, 0.91F)
      .up(0.95F)
      .to(0, 1)
      .up(0);
  run(out, request, path, cornice);
  dentils(out, request, path, {0.17F, 0.27F}, {0.12F, 0.27F});
  brackets(out, request, path, {0.35F, 0.76F}, {0.37F, 0.56F}, 0.8F);
}

void corbelTable(MeshWriter& out, const ModuleRequest& request, const Path& path) {
  if (runWedge(out, request, path)) return;
  Profile table(out.lod(), {0, 0});
  table.out(0.14F)
      .shade(0.2F)
      .up(0.52F)
      .shade(0.6F)
      .out(0.7F)
      .up(0.72F)
      .shade(0.4F)
      .out(0.94F)
      .to(1, 0.78F)
      .up(0.92F)
      .to(0, 1)
      .up(0);
  run(out, request, path, table);
  brackets(out, request, path, {0.14F, 0.66F}, {0.04F, 0.52F}, 0.53F);
  dentils(out, request, path, {0.7F, 0.88F}, {0.58F, 0.72F});
}

template <Moulding Run>
void straight(MeshWriter& out, const ModuleRequest& request) {
  Run(out, request, wallPath(request));
}

constexpr auto kBeltIds = nameList("belt-course-small", "belt-course-large");
constexpr auto kCorniceIds = nameList("small-cornice", "large-cornice", "dentil-corbel-course");

void beltJoint(MeshWriter& out, const ModuleRequest& request) {
  (request.variant == kBeltIds[1] ? largeBelt : smallBelt)(out, request, cornerPath(request));
}

void corniceJoint(MeshWriter& out, const ModuleRequest& request) {
  constexpr std::array<Moulding, kCorniceIds.size()> kCornices{smallCornice, largeCornice, corbelTable};
  kCornices[findName(kCorniceIds, request.variant).value_or(0)](out, request, cornerPath(request));
}

/// The joint, with a drop under an outer corner and an antefix on it.
void cornerCornice(MeshWriter& out, const ModuleRequest& request) {
  corniceJoint(out, request);
  if (!out.shows(Lod::Full) || (request.left != Corner::Outer && request.right != Corner::Outer)) return;
  const float hand = request.left == Corner::Outer ? -1 : 1;
  const float size = std::min({0.3F * request.depth, 0.3F * request.height, 0.26F});
  const vec2 corner(hand * (request.halfWidth() + (0.58F * request.depth)), 0.58F * request.depth);
  Profile drop(out.lod(), {0, 0});
  lathe(out, kCarved, drop.ovolo(0.55F, 0.6F).to(0.25F, 1).scale(size, size).lift((0.6F * request.height) - size), 8,
        corner);
  Profile antefix(out.lod(), {1, 0});
  antefix.up(0.6F).shade(0.3F).out(0.6F).curve({{0.95F, 1.1F}, {0.6F, 1.7F}, {0, 2.3F}});
  lathe(out, kCarved, antefix.scale(size, size).lift(0.9F * request.height), 8, corner);
}

constexpr Metres kRepeatLength = 2 * kBay;
constexpr Overhang kAntefix{.above = 0.6F};
using enum ModuleKind;

constexpr auto kModules = std::to_array<Module>({
    {"floor-band-strip", Strip, straight<floorBand>, {kRepeatLength, 0.16, 0.05}, Mount::Wall, {}, Repeat::Along},
    {"window-sill-strip", Strip, straight<sillStrip>, {kRepeatLength, 0.13, 0.09}, Mount::Wall, {}, Repeat::Along},
    {"lintel-strip", Strip, straight<lintelStrip>, {kRepeatLength, 0.16, 0.1}, Mount::Wall, {}, Repeat::Along},
    {"belt-course-small", Course, straight<smallBelt>, {kRepeatLength, 0.26, 0.29}, Mount::Wall, {}, Repeat::Along},
    {"belt-course-large", Course, straight<largeBelt>, {kRepeatLength, 0.44, 0.42}, Mount::Wall, {}, Repeat::Along},
    {"small-cornice", Course, straight<smallCornice>, {kBay, 0.55, 0.56}, Mount::Wall, {}, Repeat::Along},
    {"large-cornice", Course, straight<largeCornice>, {kBay, 0.9, 0.92}, Mount::Wall, {}, Repeat::Along},
    {"dentil-corbel-course", Course, straight<corbelTable>, {kBay, 0.58, 0.52}, Mount::Wall, {}, Repeat::Along},
    {"belt-corner-joint", Joint, beltJoint, {0.5, 0.3, 0.3}, Mount::Corner, {}, Repeat::None, kBeltIds},
    {"cornice-corner-joint", Joint, corniceJoint, {0.6, 0.55, 0.5}, Mount::Corner, {}, Repeat::None, kCorniceIds},
    {"corner-cornice", Joint, cornerCornice, {0.9, 0.9, 0.9}, Mount::Corner, kAntefix, Repeat::None, kCorniceIds},
});

}  // namespace

std::span<const Module> trimModules() { return kModules; }

}  // namespace ashlar
