#include "core/kit/shapes.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

bool has(Faces faces, Faces face) { return (ordinal(faces) & ordinal(face)) != 0; }

vec3 pointOf(const Path& path, const Path::Station& station, vec2 knot) {
  return station.at + (station.mitre * knot.x) + (path.up * knot.y);
}

vec2 normalAfter(std::span<const Profile::Knot> knots, std::size_t i) {
  const vec2 along = knots[i + 1].at - knots[i].at;
  return glm::normalize(vec2(along.y, -along.x));
}

void cap(MeshWriter& out, const Surface& surface, const Profile& profile, const Path& path, End end) {
  const Path::Station& station = end == End::Start ? path.legs.front().from : path.legs.back().to;
  const auto knots = profile.knots();
  for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
    const vec2 low = knots[i].at;
    const vec2 high = knots[i + 1].at;
    if (high.y <= low.y) continue;
    std::array<vec2, 4> corners{vec2(0, low.y), low, high, vec2(0, high.y)};
    if (end == End::End) corners = {low, {0, low.y}, {0, high.y}, high};
    const auto at = [&](std::size_t corner) { return pointOf(path, station, corners[corner]); };
    out.quad(surface, at(0), at(1), at(2), at(3));
  }
}

}  // namespace

void box(MeshWriter& out, const Surface& surface, vec3 low, vec3 high, Faces faces) {
  if (low.x > high.x || low.y > high.y || low.z > high.z) return;
  const vec3 size = high - low;
  const auto face = [&](Faces which, vec3 normal, vec3 origin, vec3 across, vec3 up) {
    if (!has(faces, which)) return;
    out.patch(surface,
              {{{origin, normal}, {origin + across, normal}, {origin + across + up, normal}, {origin + up, normal}}});
  };
  const vec3 x(size.x, 0, 0);
  const vec3 y(0, size.y, 0);
  const vec3 z(0, 0, size.z);
  face(Faces::Front, {0, 0, 1}, low + z, x, y);
  face(Faces::Back, {0, 0, -1}, low + x, -x, y);
  face(Faces::Left, {-1, 0, 0}, low, z, y);
  face(Faces::Right, {1, 0, 0}, low + x + z, -z, y);
  face(Faces::Top, {0, 1, 0}, low + y + z, x, -z);
  face(Faces::Bottom, {0, -1, 0}, low, x, z);
}

void sweep(MeshWriter& out, const Surface& surface, const Profile& profile, const Path& path) {
  if (path.legs.empty()) return;
  const auto knots = profile.knots();
  for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
    const Profile::Knot& low = knots[i];
    const Profile::Knot& high = knots[i + 1];
    if (low.at == high.at) continue;
    const vec2 flat = normalAfter(knots, i);
    const vec2 lowNormal = low.smooth ? glm::normalize(flat + normalAfter(knots, i - 1)) : flat;
    const vec2 highNormal = high.smooth ? glm::normalize(flat + normalAfter(knots, i + 1)) : flat;
    const auto point = [&](const Path::Station& station, const Profile::Knot& knot, vec2 normal) {
      return SurfacePoint{pointOf(path, station, knot.at), (station.normal * normal.x) + (path.up * normal.y),
                          knot.cavity + station.cavity};
    };
    for (const Path::Leg& leg : path.legs) {
      out.patch(surface, {point(leg.from, low, lowNormal), point(leg.to, low, lowNormal),
                          point(leg.to, high, highNormal), point(leg.from, high, highNormal)});
    }
  }
  if (path.capsStart) cap(out, surface, profile, path, End::Start);
  if (path.capsEnd) cap(out, surface, profile, path, End::End);
}

int sidesFor(const MeshWriter& out, int atFullDetail) {
  if (out.lod() == Lod::Full) return atFullDetail;
  return std::min(atFullDetail, out.lod() == Lod::Reduced ? std::max(4, atFullDetail / 2) : 4);
}

void lathe(MeshWriter& out, const Surface& surface, const Profile& profile, int sides, vec2 centre) {
  sweep(out, surface, profile, circlePath(Plane::Plan, centre, sidesFor(out, sides)));
}

void rod(MeshWriter& out, const Surface& surface, vec3 from, vec3 to, vec2 radii, int sides) {
  const float length = glm::distance(from, to);
  if (length == 0) return;
  out.within(Frame::pointing(to - from, from),
             [&] { lathe(out, surface, {{0, 0}, {radii.x, 0}, {radii.y, length}, {0, length}}, sides); });
}

void ellipsoid(MeshWriter& out, const Surface& surface, vec3 centre, vec3 radii, int sides) {
  Profile ball(std::min(out.lod(), Lod::Reduced), {0, -1});
  ball.curve({{0.6F, -0.8F}, {0.95F, -0.3F}, {0.95F, 0.3F}, {0.6F, 0.8F}, {0, 1}}).scale(radii.x, radii.y);
  out.within({{1, 0, 0, 0, 1, 0, 0, 0, radii.z / radii.x}, centre}, [&] { lathe(out, surface, ball, sides); });
}

void polygon(MeshWriter& out, const Surface& surface, std::span<const vec2> outline, float z) {
  for (std::size_t i = 1; i + 1 < outline.size(); i += 2) {
    out.quad(surface, {outline[0], z}, {outline[i], z}, {outline[i + 1], z},
             {outline[std::min(i + 2, outline.size() - 1)], z});
  }
}

void slab(MeshWriter& out, const Surface& surface, std::span<const vec2> outline, float back, float front,
          Faces faces) {
  polygon(out, surface, outline, front);
  sweep(out, surface, {{0, back}, {0, front}}, pathThrough(Plane::Wall, outline, Closure::Closed));
  if (has(faces, Faces::Back)) {
    out.within({{1, 0, 0, 0, 1, 0, 0, 0, -1}}, [&] { polygon(out, surface, outline, -back); });
  }
}

void appendArc(std::vector<vec2>& points, vec2 centre, vec2 radii, float from, float to, int steps) {
  for (int i = 0; i <= steps; ++i) {
    const float angle = from + ((to - from) * static_cast<float>(i) / static_cast<float>(steps));
    points.push_back(centre + (radii * vec2(std::cos(angle), std::sin(angle))));
  }
}

void fillBox(MeshWriter& out, const ModuleRequest& request, const Surface& surface, Faces faces) {
  box(out, surface, {-request.halfWidth(), 0, 0}, {request.halfWidth(), request.height, request.depth}, faces);
}

}  // namespace ashlar
