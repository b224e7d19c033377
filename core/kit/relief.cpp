#include "core/kit/relief.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kFootCavity = 0.45F;
constexpr float kLetterPitch = 1.05F;

/// Strokes on a grid of 0 to 6 across and 0 to 8 up, as digit pairs. A space lifts the chisel.
std::string_view strokesOf(char letter) {
  switch (letter) {
    case 'I':
      return "3038";
    case 'N':
      return "0008 0860 6068";
    case 'O':
    case '0':
      return "30506266583818060210 1030";
    case 'R':
      return "0008 084867654404 3460";
    case 'S':
      return "011050616354140507185867";
    case 'T':
      return "3038 0868";
    case 'U':
      return "08021120405162 6268";
    case '1':
      return "3038 3816";
    case '7':
      return "0868 6820";
    default:
      return "";
  }
}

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

float letteringWidth(std::string_view text) { return kLetterPitch * static_cast<float>(text.size()); }

void lettering(MeshWriter& out, const Surface& surface, std::string_view text, float baseline, float size, float z) {
  if (!out.shows(Lod::Full)) return;
  const float unit = size / 8;
  vec2 origin(size * (((kLetterPitch - letteringWidth(text)) / 2) - 0.375F), baseline);
  for (const char letter : text) {
    std::string_view strokes = strokesOf(letter);
    while (!strokes.empty()) {
      const std::string_view stroke = strokes.substr(0, strokes.find(' '));
      strokes.remove_prefix(std::min(strokes.size(), stroke.size() + 1));
      std::vector<vec2> line;
      for (std::size_t i = 0; i + 1 < stroke.size(); i += 2)
        line.push_back(origin + (vec2(stroke[i] - '0', stroke[i + 1] - '0') * unit));
      stem(out, surface, line, 1.3F * unit, z, 0.6F * unit);
    }
    origin.x += kLetterPitch * size;
  }
}

}  // namespace ashlar
