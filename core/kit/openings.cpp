#include "core/kit/openings.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kCornerPierRoom = 0.55F;  // on top of the jamb
constexpr float kInnerCornerRoom = 0.15F;
constexpr float kNarrowestHole = 0.4F;
constexpr float kLowestHole = 0.6F;
constexpr float kSillOverApron = 0.1F;
constexpr float kSillFall = 0.02F;
constexpr float kTallFloor = 3.6F;
constexpr float kRevealCavity = 0.4F;

struct Arc {
  vec2 centre;
  float radius;
  float halfAngle;
};

Arc arcOf(const Opening& opening) {
  const float half = opening.width() / 2;
  const float radius = ((half * half) + (opening.rise * opening.rise)) / (2 * opening.rise);
  return {{opening.centre(), opening.high.y - radius}, radius, 2 * std::atan2(opening.rise, half)};
}

float roomFor(Corner corner) {
  if (corner == Corner::Outer) return kCornerPierRoom;
  return corner == Corner::Inner ? kInnerCornerRoom : 0;
}

}  // namespace

float Opening::headAt(float x) const {
  if (rise <= 0) return high.y;
  const Arc arc = arcOf(*this);
  return arc.centre.y + std::sqrt(std::max(0.0F, (arc.radius * arc.radius) - ((x - centre()) * (x - centre()))));
}

std::vector<vec2> Opening::outline(const MeshWriter& out) const {
  if (rise <= 0) return {{high.x, low.y}, high, {low.x, high.y}, low};
  const Arc arc = arcOf(*this);
  std::vector<vec2> points{{high.x, low.y}};
  appendArc(points, arc.centre, vec2(arc.radius), kQuarterTurn - arc.halfAngle, kQuarterTurn + arc.halfAngle,
            sidesFor(out, arc.halfAngle > 1 ? 10 : 4));
  points[1] = {high.x, spring()};
  points.back() = {low.x, spring()};
  points.push_back(low);
  return points;
}

std::optional<Opening> fitOpening(MeshWriter& out, const ModuleRequest& request, const OpeningFit& fit) {
  const float left = -request.halfWidth() + roomFor(request.left) + fit.jamb;
  const float right = request.halfWidth() - roomFor(request.right) - fit.jamb;
  const float width = std::min(fit.widest, right - left);
  const float bottom = request.variant == kOverApron ? kSillOverApron : fit.sill;
  const float top = request.height - fit.head.value_or(request.height > kTallFloor ? 1.1F : 0.6F);
  if (width < kNarrowestHole || top - bottom < kLowestHole) {
    plainWall(out, request.masonry(), request);
    return std::nullopt;
  }
  // As near the middle of the bay as the corners allow, so that windows stay in their columns.
  const float start = std::max(left, std::min(-width / 2, right - width));
  const Opening opening{{start, bottom}, {start + width, top}, std::min(fit.riseShare * width, 0.7F * (top - bottom))};
  out.anchor("sill", {opening.centre(), bottom, 0});
  out.anchor("head", {opening.centre(), top, 0});
  if (out.shows(Lod::Reduced)) return opening;
  // From afar every opening is a flush pane, as large as an arch looks.
  const Opening pane{opening.low, {opening.high.x, top - (0.2F * opening.rise)}};
  piercedWall(out, request.masonry(), request, {pane});
  panel(out, fit.pane, pane.low, pane.high);
  return std::nullopt;
}

void plainWall(MeshWriter& out, const Surface& surface, const ModuleRequest& request) {
  piercedWall(out, surface, request, {});
}

void piercedWall(MeshWriter& out, const Surface& surface, const ModuleRequest& request,
                 std::initializer_list<Opening> openings) {
  float x = -request.halfWidth();
  for (const Opening& opening : openings) {
    panel(out, surface, {x, 0}, {opening.low.x, request.height});
    panel(out, surface, {opening.low.x, 0}, {opening.high.x, opening.low.y});
    const std::vector<vec2> outline = opening.outline(out);
    for (std::size_t i = 1; i + 2 < outline.size(); ++i) {
      out.quad(surface, {outline[i + 1], 0}, {outline[i], 0}, {outline[i].x, request.height, 0},
               {outline[i + 1].x, request.height, 0});
    }
    x = opening.high.x;
  }
  panel(out, surface, {x, 0}, {request.halfWidth(), request.height});
}

void reveal(MeshWriter& out, const Surface& surface, const Opening& opening, float recess) {
  Profile side{{0, 0}, {0, -recess}};
  sweep(out, surface, side.shade(kRevealCavity), opening.path(out, Closure::Closed));
}

void glaze(MeshWriter& out, const Opening& opening, const Glazing& glazing) {
  const std::vector<vec2> outline = opening.outline(out);

  const float back = -glazing.recess;
  const float face = back + kFrameDepth;
  polygon(out, kGlass, outline, back);
  const bool solid = out.shows(Lod::Full);
  Profile frame{{0, face}, {-glazing.bar, face}, {-glazing.bar, back}};
  if (solid) sweep(out, glazing.metal, frame.shade(kRevealCavity), pathThrough(Plane::Wall, outline, Closure::Closed));

  // Each bar stands a little behind the one that it runs into.
  const float half = glazing.bar / 2;
  for (const float share : glazing.mullions) {
    const float x = opening.xAt(share);
    box(out, glazing.metal, {x - half, opening.low.y, back}, {x + half, opening.headAt(x), face - 0.008F},
        solid ? Faces::Upright : Faces::Front);
  }
  if (!solid) return;
  for (const float share : glazing.transoms) {
    const float y = opening.low.y + (share * (opening.spring() - opening.low.y));
    box(out, glazing.metal, {opening.low.x, y - half, back}, {opening.high.x, y + half, face - 0.016F}, Faces::Level);
  }
}

void sill(MeshWriter& out, const Surface& surface, const Opening& opening, float projection) {
  constexpr float kHorn = 0.18F;
  const float top = opening.low.y;
  out.ledge({opening.low.x - kHorn, top, projection}, {opening.high.x + kHorn, top, projection});
  if (!out.shows(Lod::Full)) return;
  Path path = pathThrough(Plane::Plan, {{opening.low.x - kHorn, 0}, {opening.high.x + kHorn, 0}});
  path.capsStart = path.capsEnd = true;
  const float bottom = std::max(0.0F, top - kSillOverApron);
  sweep(out, surface, {{0, bottom}, {projection, bottom}, {projection, top - kSillFall}, {0, top}}, path);
}

void architrave(MeshWriter& out, const Surface& surface, const Opening& opening, float width, float projection) {
  if (!out.shows(Lod::Full)) return;
  Opening intoSill = opening;
  intoSill.low.y = std::max(0.0F, opening.low.y - kSillFall - 0.01F);
  const Path path = intoSill.path(out, Closure::Open);
  Profile band(out.lod(), {1, 0});
  band.shade(0.3F).up(1).out(0.65F).to(0.55F, 0.55F).shade(0.25F).out(0).up(0).scale(width, projection);
  sweep(out, surface, band, path);
}

void voussoirs(MeshWriter& out, const Surface& surface, const Opening& opening, float length, float pitch,
               float projection) {
  if (!out.shows(Lod::Full) || opening.rise <= 0) return;
  const Arc arc = arcOf(opening);
  const int count = (2 * (Spacing(2 * arc.halfAngle * arc.radius, pitch).count / 2)) + 1;
  const float wedge = 2 * arc.halfAngle / static_cast<float>(count);
  const auto stone = [&](float reach, float front) {
    const float half = (wedge / 2) - (0.007F / arc.radius);
    const vec2 right(std::sin(half), std::cos(half));
    const vec2 left(-right.x, right.y);
    const float inner = arc.radius + 0.01F;
    const float outer = arc.radius + reach;
    const std::array outline{left * inner, right * inner, right * outer, left * outer};
    slab(out, surface, outline, 0, front);
  };
  out.within(Frame::at({arc.centre, 0}), [&] {
    stone(1.3F * length, projection);
    out.mirrored([&] {
      out.repeat(count / 2, Frame::rolled(wedge),
                 [&] { out.within(Frame::rolled(wedge), [&] { stone(length, 0.55F * projection); }); });
    });
  });
}

void hood(MeshWriter& out, const Surface& surface, vec2 x, vec2 y, float projection) {
  out.ledge({x.x, y.y, projection}, {x.y, y.y, projection});
  if (!out.shows(Lod::Full)) return;
  const float flare = std::min(projection * 0.6F, 0.16F);
  const float core = projection - flare;
  Profile moulding(out.lod(), {0, 0});
  moulding.cavetto(0.6F, 0.5F).shade(0.3F).out(1).up(1).out(0).scale(flare, y.y - y.x).lift(y.x);
  sweep(out, surface, moulding,
        pathThrough(Plane::Plan, {{x.x + flare, 0}, {x.x + flare, core}, {x.y - flare, core}, {x.y - flare, 0}}));
  box(out, surface, {x.x + flare, y.x, 0}, {x.y - flare, y.y, core}, Faces::Top | Faces::Bottom);
}

void console(MeshWriter& out, const Surface& surface, vec3 size, float top, float back) {
  Profile scroll(out.lod(), {0, 0});
  scroll.shade(0.3F);
  if (out.shows(Lod::Full)) scroll.curve({{0.34F, 0.12F}, {0.46F, 0.45F}, {0.9F, 0.58F}, {1, 1}});
  sweep(out, surface, scroll.to(1, 1).scale(size.z, size.y).lift(top - size.y), splayedPath(size.x, back, size.z));
}

void dentilsAlong(MeshWriter& out, const Path& path, vec2 nearAndFar, vec2 lowAndHigh) {
  constexpr float kPitch = 0.26F;
  constexpr float kWidth = 0.155F;
  const float reach = nearAndFar.y - nearAndFar.x;
  rowAlong(out, path, nearAndFar, kPitch, [&] {
    sweep(out, kLimestone, {{0, lowAndHigh.x}, {reach, lowAndHigh.x}, {reach, lowAndHigh.y}},
          splayedPath(kWidth, nearAndFar.x, reach));
  });
}

void louvres(MeshWriter& out, const Surface& surface, vec2 low, vec2 high, float back, float front, float pitch) {
  const Spacing slats(high.y - low.y, out.shows(Lod::Full) ? pitch : high.y - low.y);
  Path path = pathThrough(Plane::Plan, {{low.x, back}, {high.x, back}});
  path.capsStart = path.capsEnd = true;
  out.repeat(slats.count, Frame::at({0, slats.step, 0}), [&] {
    Profile slat(out.lod(), {0, low.y});
    sweep(out, surface, slat.shade(0.6F).out(front - back).to(0, low.y + slats.step).shade(0.7F), path);
  });
}

}  // namespace ashlar
