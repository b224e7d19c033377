#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kFootCavity = 0.45F;

}  // namespace

void leaf(MeshWriter& out, const Surface& surface, vec2 root, vec2 tip, float width, float z, float rise) {
  const vec2 across = glm::normalize(vec2(tip.y - root.y, root.x - tip.x)) * (width / 2);
  const vec2 widest = glm::mix(root, tip, 0.58F);
  const std::array rim{root, widest + across, tip, widest - across};
  for (std::size_t i = 0; i < rim.size(); ++i) {
    const vec3 from(rim[i], z);
    const vec3 to(rim[(i + 1) % rim.size()], z);
    const vec3 crest(widest, z + rise);
    const vec3 normal = glm::normalize(glm::cross(to - from, crest - from));
    out.patch(surface, {{{from, normal, kFootCavity}, {to, normal, kFootCavity}, {crest, normal}, {crest, normal}}});
  }
}

void boss(MeshWriter& out, const Surface& surface, vec2 centre, vec2 radii, float z, float rise, int sides) {
  Profile dome(out.lod(), {radii.x, 0});
  dome.shade(kFootCavity).curve({{0.7F * radii.x, 0.75F * rise}, {0, rise}});
  out.within({{1, 0, 0, 0, radii.y / radii.x, 0, 0, 0, 1}, {centre, z}},
             [&] { sweep(out, surface, dome, circlePath(Plane::Wall, {0, 0}, sidesFor(out, sides))); });
}

void stem(MeshWriter& out, const Surface& surface, std::span<const vec2> line, float width, float z, float rise) {
  const Path path = pathThrough(Plane::Wall, line, Closure::Open);
  if (path.legs.empty()) return;
  Profile ridge(out.lod(), {width / 2, z});
  sweep(out, surface, ridge.shade(kFootCavity).to(0, z + rise).to(-width / 2, z).shade(kFootCavity), path);
  const auto close = [&](const Path::Station& end, float half) {
    const vec3 foot = end.at + vec3(0, 0, z);
    out.triangle(surface, foot - (end.mitre * half), foot + (end.mitre * half), foot + vec3(0, 0, rise));
  };
  close(path.legs.front().from, width / 2);
  close(path.legs.back().to, -width / 2);
}

void volute(MeshWriter& out, const Surface& surface, vec2 centre, float radius, float from, float turns, float z,
            float rise) {
  const int steps = static_cast<int>(std::abs(turns) * static_cast<float>(sidesFor(out, 10)));
  const float width = 0.3F * radius;
  std::vector<vec2> spiral;
  for (int i = 0; i <= steps; ++i) {
    const float share = static_cast<float>(i) / static_cast<float>(steps);
    const float angle = from + (share * turns * kFullTurn);
    spiral.push_back(centre +
                     (vec2(std::cos(angle), std::sin(angle)) * (radius - (width / 2)) * (1 - (0.62F * share))));
  }
  stem(out, surface, spiral, width, z, 0.8F * rise);
  boss(out, surface, centre, vec2(0.26F * radius), z, rise, 6);
}

void rosette(MeshWriter& out, const Surface& surface, vec2 centre, float radius, float z, float rise, int petals) {
  const float turn = kFullTurn / static_cast<float>(petals);
  out.within(Frame::at({centre, z}), [&] {
    out.repeat(petals, Frame::rolled(turn),
               [&] { leaf(out, surface, {0, 0}, {0, radius}, 0.55F * turn * radius, 0, 0.6F * rise); });
    boss(out, surface, {0, 0}, vec2(0.28F * radius), 0, rise, 5);
  });
}

void palmette(MeshWriter& out, const Surface& surface, vec2 root, float radius, float z, float rise) {
  for (int i = -3; i <= 3; ++i) {
    const float angle = 0.4F * static_cast<float>(i);
    const float length = radius * (1 - (0.26F * std::abs(angle)));
    leaf(out, surface, root, root + (vec2(std::sin(angle), std::cos(angle)) * length), 0.22F * length, z, rise);
  }
}

void cartouche(MeshWriter& out, const Surface& surface) {
  boss(out, surface, {0, 0}, {0.42F, 0.56F}, 0, 0.22F, 14);
  if (!out.shows(Lod::Full)) return;
  std::vector<vec2> rim;
  appendArc(rim, {0, 0}, {0.5F, 0.64F}, -kQuarterTurn, kFullTurn - kQuarterTurn, sidesFor(out, 16));
  stem(out, surface, rim, 0.16F, 0, 0.16F);
  palmette(out, surface, {0, 0.6F}, 0.4F, 0, 0.14F);
  leaf(out, surface, {0, -0.6F}, {0, -1}, 0.3F, 0, 0.14F);
  out.mirrored([&] {
    volute(out, surface, {0.68F, 0.5F}, 0.24F, kHalfTurn, -1.4F, 0, 0.15F);
    volute(out, surface, {0.7F, -0.5F}, 0.28F, kHalfTurn, 1.4F, 0, 0.15F);
    leaf(out, surface, {0.55F, 0}, {1, 0.05F}, 0.26F, 0, 0.12F);
  });
}

}  // namespace ashlar
