#include "core/kit/families.h"
#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;

/// The share of its box that a pier's shaft takes; its base and capital fill the rest.
constexpr float kShaftShare = 0.78F;

/// Closes the top or the bottom of a section that can be seen whole from `hub`.
void lid(MeshWriter& out, const Surface& surface, const Path& section, vec2 hub, float y, End end) {
  const glm::vec3 lift(0, y, 0);
  const glm::vec3 centre(hub.x, y, hub.y);
  for (const Path::Leg& leg : section.legs) {
    const bool top = end == End::End;
    out.triangle(surface, (top ? leg.from : leg.to).at + lift, (top ? leg.to : leg.from).at + lift, centre);
  }
}

/// Raises a section through the module's height, with a moulded base and capital where the pier begins and ends.
void raise(MeshWriter& out, const ModuleRequest& request, const Path& section, vec2 hub) {
  const float flare = (1 - kShaftShare) * request.depth;
  const float block = std::min(0.36F, request.height / 5);
  const float top = request.height;
  const bool moulded = out.shows(Lod::Full);
  Profile profile(out.lod(), {0, 0});
  if (moulded && !request.continuesBelow) profile.out(flare).up(0.7F * block).to(0, block).shade(0.2F);
  if (moulded && !request.continuesAbove) profile.up(top - block).shade(0.3F).to(flare, top - (0.5F * block)).up(top);
  sweep(out, request.masonry(), profile.to(0, top), section);
  if (!request.continuesBelow) lid(out, request.masonry(), section, hub, 0, End::Start);
  if (request.continuesAbove) return;
  lid(out, request.masonry(), section, hub, top, End::End);
  out.anchor("top", {hub.x, top, hub.y});
}

void pilasterStrip(MeshWriter& out, const ModuleRequest& request) {
  const float front = kShaftShare * request.depth;
  const float half = std::max(0.25F * request.width, request.halfWidth() - request.depth + front);
  raise(out, request, pathThrough(Plane::Plan, {{-half, 0}, {-half, front}, {half, front}, {half, 0}}), {0, 0});
}

/// A round shaft between two square ones.
void pilasterBundle(MeshWriter& out, const ModuleRequest& request) {
  if (!out.shows(Lod::Full)) {
    pilasterStrip(out, request);
    return;
  }
  const float front = kShaftShare * request.depth;
  const float half = std::max(0.25F * request.width, request.halfWidth() - request.depth + front);
  const float shoulder = 0.45F * front;
  std::vector<vec2> section{{-half, 0}, {-half, shoulder}};
  appendArc(section, {0, shoulder}, {0.52F * half, 0.92F * (front - shoulder)}, kHalfTurn, 0, 5);
  section.insert(section.end(), {{half, shoulder}, {half, 0}});
  raise(out, request, pathThrough(Plane::Plan, section, Closure::Open), {0, 0});
}

/// A deep fin that draws in by weathered steps toward its top.
void buttress(MeshWriter& out, const ModuleRequest& request) {
  const float top = request.height;
  Profile side(out.lod(), {request.continuesBelow ? 1.0F : 0.0F, 0});
  side.out(1);
  if (!request.continuesAbove) {
    const float step = std::min(1.1F, top / 3.2F);
    side.up(top - (3 * step))
        .to(0.68F, top - (2.85F * step))
        .up(top - (1.6F * step))
        .to(0.38F, top - (1.45F * step))
        .up(top - (0.15F * step))
        .to(0, top);
    out.anchor("top", {0, top, 0});
  } else {
    side.up(top);
  }
  // A broad back with a narrower nose.
  const auto fin = [&](float half, float depth) {
    Path path = pathThrough(Plane::Plan, {{-half, 0}, {half, 0}});
    path.capsStart = path.capsEnd = true;
    sweep(out, request.masonry(), Profile(side).scale(depth, 1), path);
  };
  fin(0.55F * request.halfWidth(), request.depth);
  if (!out.shows(Lod::Full)) return;
  out.mirrored([&] {
    out.within(Frame::at({0.775F * request.halfWidth(), 0, 0}),
               [&] { fin(0.225F * request.halfWidth(), 0.55F * request.depth); });
  });
}

/// Corner piers are modelled round the right-hand corner, which is at the origin.
template <class Draw>
void atCorner(MeshWriter& out, const ModuleRequest& request, const Draw& draw) {
  const float hand = request.left == Corner::Outer ? -1 : 1;
  out.within({{hand, 0, 0, 0, 1, 0, 0, 0, 1}, {hand * request.halfWidth(), 0, 0}}, draw);
}

bool turnsCorner(const ModuleRequest& request) {
  return request.left == Corner::Outer || request.right == Corner::Outer;
}

/// A plain pier that steps out twice to a chamfered corner.
void steppedPier(MeshWriter& out, const ModuleRequest& request) {
  const float front = kShaftShare * request.depth;
  const float arm = std::max(0.5F * request.width, request.width - request.depth + front);
  const float step = -0.6F * arm;
  const float low = 0.5F * front;
  const Path section = pathThrough(Plane::Plan, {{-arm, 0},
                                                 {-arm, low},
                                                 {step, low},
                                                 {step, front},
                                                 {0, front},
                                                 {front, 0},
                                                 {front, step},
                                                 {low, step},
                                                 {low, -arm},
                                                 {0, -arm}});
  atCorner(out, request, [&] { raise(out, request, section, {0, 0}); });
}

/// Long and short quoins, each with a chamfered bed joint.
void quoinedPier(MeshWriter& out, const ModuleRequest& request) {
  if (!turnsCorner(request)) {
    pilasterStrip(out, request);
    return;
  }
  if (request.variant == "stepped") {
    steppedPier(out, request);
    return;
  }
  const Spacing pairs(request.height, out.shows(Lod::Full) ? 1.12F : request.height);
  const float course = pairs.step / 2;
  const float joint = std::min(0.035F, course / 4);
  const float front = kShaftShare * request.depth;
  const auto quoin = [&](float y, float along, float across) {
    Path path = pathThrough(Plane::Plan, {{-along, 0}, {0, 0}, {0, -across}});
    path.capsStart = path.capsEnd = true;
    Profile stone(out.lod(), {0, y});
    stone.shade(0.5F).to(front, y + joint).up(y + course - joint).to(0, y + course).shade(0.5F);
    sweep(out, request.masonry(), stone, path);
  };
  atCorner(out, request, [&] {
    out.repeat(pairs.count, Frame::at({0, pairs.step, 0}), [&] {
      quoin(0, request.width, 0.62F * request.width);
      quoin(course, 0.62F * request.width, request.width);
    });
  });
}

/// A quarter round between two fillets.
void roundedPier(MeshWriter& out, const ModuleRequest& request) {
  if (!turnsCorner(request)) {
    pilasterBundle(out, request);
    return;
  }
  const float front = kShaftShare * request.depth;
  const float arm = std::max(0.5F * request.width, request.width - request.depth + front);
  const float radius = std::min(3 * front, 0.7F * arm);  // any rounder would bare the walls' own corner
  const float root = front - radius - (0.1F * arm);
  std::vector<vec2> section{{-arm, 0}, {-arm, front}};
  if (out.shows(Lod::Full)) section = {{-arm, 0}, {-arm, 0.5F * front}, {root, 0.5F * front}, {root, front}};
  appendArc(section, vec2(front - radius), vec2(radius), kQuarterTurn, 0, out.shows(Lod::Full) ? 5 : 2);
  if (out.shows(Lod::Full)) section.insert(section.end(), {{front, root}, {0.5F * front, root}});
  section.insert(section.end(), {{out.shows(Lod::Full) ? 0.5F * front : front, -arm}, {0, -arm}});
  atCorner(out, request, [&] { raise(out, request, pathThrough(Plane::Plan, section, Closure::Open), {0, 0}); });
}

/// A banded tower of masonry at a podium's corner, on a granite foot.
void cornerPylon(MeshWriter& out, const ModuleRequest& request) {
  Path path = cornerPath(request);
  path.capsStart = path.capsEnd = true;
  const float foot = std::min(0.9F, request.height / 6);
  const float neck = request.height - std::min(0.5F, request.height / 8);
  const float face = kShaftShare * request.depth;
  sweep(out, kGranite, {{request.depth, 0}, {request.depth, 0.85F * foot}, {0.75F * face, foot}}, path);
  const Spacing bands(neck - foot, out.shows(Lod::Full) ? 0.62F : neck);
  const float joint = out.shows(Lod::Full) ? std::min(0.05F, bands.step / 4) : 0;
  out.repeat(bands.count, Frame::at({0, bands.step, 0}), [&] {
    Profile band(out.lod(), {0.75F * face, foot});
    band.shade(0.55F)
        .to(face, foot + joint)
        .up(foot + bands.step - joint)
        .to(0.75F * face, foot + bands.step)
        .shade(0.55F);
    sweep(out, request.masonry(), band, path);
  });

  Profile capital(out.lod(), {0.75F * face, neck});
  capital.out(face).cavetto(request.depth, (neck + request.height) / 2).up(request.height).out(0);
  sweep(out, kLimestone, capital, path);
  out.anchor("top", {0, request.height, 0});
}

constexpr Metres kRepeatHeight = 2 * kFloorHeight;
constexpr auto kCornerVariants = nameList("stepped");
constexpr Overhang kFlared{.beside = 0.1F};
using enum ModuleKind;

constexpr auto kModules = std::to_array<Module>({
    {"vertical-pilaster-strip", Pier, pilasterStrip, {0.5, kRepeatHeight, 0.22}, Mount::Wall, kFlared, Repeat::Up},
    {"pilaster-bundle", Pier, pilasterBundle, {0.66, kRepeatHeight, 0.36}, Mount::Wall, kFlared, Repeat::Up},
    {"buttress-pier", Pier, buttress, {0.66, kRepeatHeight, 0.88}, Mount::Wall, {}, Repeat::Up},
    {"wrapped-corner-pier",
     Pier,
     quoinedPier,
     {0.8, kRepeatHeight, 0.2},
     Mount::Corner,
     kFlared,
     Repeat::Up,
     kCornerVariants},
    {"rounded-corner-pier", Pier, roundedPier, {0.85, kRepeatHeight, 0.26}, Mount::Corner, kFlared, Repeat::Up},
    {"square-corner-pylon", Pier, cornerPylon, {0.8, 8, 0.36}, Mount::Corner},
});

}  // namespace

std::span<const Module> pierModules() { return kModules; }

}  // namespace ashlar
