#include "core/mesh/writer.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kLeastDoubleArea = 2e-7F;  // m2; anything smaller is degenerate once it is far from the origin

SurfacePoint mix(const SurfacePoint& a, const SurfacePoint& b, float t) {
  return {a.position + ((b.position - a.position) * t), a.normal + ((b.normal - a.normal) * t),
          a.cavity + ((b.cavity - a.cavity) * t)};
}

/// The patch laid flat, in metres from its top left, since textures run downward. One corner to each component.
struct Unfolded {
  glm::vec4 across;
  glm::vec4 down;
  vec2 size;
  glm::mat2x3 axes;  ///< across and down
};

float least(glm::vec4 values) { return std::min({values.x, values.y, values.z, values.w}); }

/// `second`, `third` and `fourth` lead from the first corner to the others.
Unfolded unfold(vec3 second, vec3 third, vec3 fourth, vec3 normal) {
  const vec3 along = glm::normalize(second + third - fourth);
  const vec3 below = glm::normalize(glm::cross(along, normal));
  const auto measure = [&](vec3 axis) {
    const glm::vec4 spread = glm::vec4(0, glm::dot(second, axis), glm::dot(third, axis), glm::dot(fourth, axis));
    return spread - least(spread);
  };
  const glm::vec4 across = measure(along);
  const glm::vec4 down = measure(below);
  return {across, down, {-least(-across), -least(-down)}, {along, below}};
}

/// Room for `count` more, as yet unwritten.
template <class T>
std::span<T> extend(Buffer<T>& buffer, std::size_t count) {
  buffer.resize(buffer.size() + count);
  return std::span(buffer).last(count);
}

}  // namespace

void requireRoomFor(std::size_t vertices) {
  constexpr std::size_t kMostVertices = 8'000'000;  // some fifty times a large building's
  if (vertices > kMostVertices) throw InputError("the modules are too large to build; make them smaller");
}

void MeshWriter::requireRoomIn(MaterialSlot slot) const {
  requireRoomFor(sketch_.meshes[slot].vertices.size() - start_.vertices[slot]);
}

Frame Frame::turned(float radians, vec3 origin) {
  const float c = std::cos(radians);
  const float s = std::sin(radians);
  return {{c, 0, -s, 0, 1, 0, s, 0, c}, origin};
}

Frame Frame::rolled(float radians, vec3 origin) {
  const float c = std::cos(radians);
  const float s = std::sin(radians);
  return {{c, s, 0, -s, c, 0, 0, 0, 1}, origin};
}

Frame Frame::pointing(vec3 direction, vec3 origin) {
  const vec3 y = glm::normalize(direction);
  const vec3 x = glm::normalize(glm::cross(y, std::abs(y.z) < 0.9F ? vec3(0, 0, 1) : vec3(0, -y.z, 0)));
  return {{x, y, glm::cross(x, y)}, origin};
}

void Sketch::clear() {
  for (Mesh& mesh : meshes) {
    mesh.vertices.clear();
    mesh.indices.clear();
  }
  anchors.clear();
  ledges.clear();
}

void MeshWriter::quad(const Surface& surface, vec3 a, vec3 b, vec3 c, vec3 d) {
  const vec3 area = glm::cross(c - a, d - b);
  const float length = glm::length(area);
  if (length == 0) return;
  const vec3 normal = area / length;
  patch(surface, {{{a, normal}, {b, normal}, {c, normal}, {d, normal}}});
}

void MeshWriter::patch(const Surface& surface, const std::array<SurfacePoint, 4>& corners) {
  if (usesAtlas(surface.slot) && shows(Lod::Reduced)) {
    const auto squared = [&](std::size_t from, std::size_t to) {
      const vec3 side = corners[to].position - corners[from].position;
      return glm::dot(side, side);
    };
    const vec2 longest =
        vec2(std::max(squared(0, 1), squared(3, 2)), std::max(squared(0, 3), squared(1, 2))) * (scale_ * scale_);
    if (std::max(longest.x, longest.y) > kTileMetres * kTileMetres) {
      subdivide(surface, corners, glm::sqrt(longest));
      return;
    }
  }
  tile(surface, corners);
}

void MeshWriter::subdivide(const Surface& surface, const std::array<SurfacePoint, 4>& corners, vec2 size) {
  const glm::ivec2 tiles = glm::max(vec2(1), glm::ceil(size / kTileMetres));
  const auto pointAt = [&](int column, int row) {
    const float u = static_cast<float>(column) / static_cast<float>(tiles.x);
    SurfacePoint point = mix(mix(corners[0], corners[1], u), mix(corners[3], corners[2], u),
                             static_cast<float>(row) / static_cast<float>(tiles.y));
    point.normal = glm::normalize(point.normal);
    return point;
  };
  for (int row = 0; row < tiles.y; ++row) {
    requireRoomIn(surface.slot);
    std::array<SurfacePoint, 4> part{{{}, pointAt(0, row), pointAt(0, row + 1), {}}};
    for (int column = 1; column <= tiles.x; ++column) {
      part = {part[1], pointAt(column, row), pointAt(column, row + 1), part[2]};
      tile(surface, part);
    }
  }
}

int MeshWriter::nextCell() {
  if (variation_.share == 0) return kCoherentCell;
  variation_.draw = variation_.draw.with(0);
  const double draw = variation_.draw.unit() / variation_.share;
  return draw < 1 ? static_cast<int>(draw * kAtlasColumns * kAtlasRows) : kCoherentCell;
}

void MeshWriter::tile(const Surface& surface, const std::array<SurfacePoint, 4>& corners) {
  const vec3 second = corners[1].position - corners[0].position;
  const vec3 third = corners[2].position - corners[0].position;
  const vec3 fourth = corners[3].position - corners[0].position;
  const vec3 lower = glm::cross(second, third);
  const vec3 upper = glm::cross(third, fourth);
  // A sliver that a mitre has turned inside out is dropped too.
  const vec3 facing = (corners[0].normal + corners[2].normal) * (scale_ * scale_ / 2);
  const bool hasLower = glm::dot(lower, facing) > kLeastDoubleArea;
  const bool hasUpper = glm::dot(upper, facing) > kLeastDoubleArea;
  if (!hasLower && !hasUpper) return;

  const Unfolded flat = unfold(second, third, fourth, hasLower ? lower : upper);
  vec2 uvPerMetre(scale_ * (1 / kTileMetres));
  vec2 uvOrigin(0);
  Tint tint = surface.tint;
  if (usesAtlas(surface.slot)) {
    const int cell = nextCell();
    const bool fitsCell = std::max(flat.size.x, flat.size.y) * uvPerMetre.x <= 1;
    uvPerMetre = kCellSpan * (fitsCell ? uvPerMetre : glm::min(uvPerMetre, 1.0F / flat.size));
    uvOrigin = cellOrigin(cell);
    tint = tint.dimmed(kCellTones[static_cast<std::size_t>(cell)]);
  } else {
    // Fixed to the module's frame, so that brick courses run on from one face to the next.
    uvOrigin = ((corners[0].position * flat.axes) - vec2(flat.across.x, flat.down.x)) * uvPerMetre;
  }

  Mesh& mesh = sketch_.meshes[surface.slot];
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::vec4 u = uvOrigin.x + (flat.across * uvPerMetre.x);
  const glm::vec4 v = uvOrigin.y + (flat.down * uvPerMetre.y);
  const bool isQuad = hasLower && hasUpper;
  auto vertex = extend(mesh.vertices, isQuad ? 4 : 3).begin();
  const auto add = [&](int i) {
    const SurfacePoint& corner = corners[static_cast<std::size_t>(i)];
    const float cavity = std::min(1.0F, surface.cavity + corner.cavity);
    *vertex++ = {corner.position, corner.normal, {u[i], v[i]}, tint, static_cast<std::uint8_t>(cavity * 255)};
  };
  add(0);
  if (hasLower) add(1);
  add(2);
  if (hasUpper) add(3);
  const std::span<std::uint32_t> indices = extend(mesh.indices, isQuad ? 6 : 3);
  std::ranges::copy(std::array{first, first + 1, first + 2}, indices.begin());
  if (isQuad) std::ranges::copy(std::array{first, first + 2, first + 3}, indices.last(3).begin());
}

float MeshWriter::scaleOf(const Frame& frame) { return glm::length(frame.basis[0]); }

MeshWriter::Mark MeshWriter::mark() const {
  Mark here{{}, {}, sketch_.anchors.size(), sketch_.ledges.size()};
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    here.vertices[slot] = sketch_.meshes[slot].vertices.size();
    here.indices[slot] = sketch_.meshes[slot].indices.size();
  }
  return here;
}

void MeshWriter::duplicate(const Mark& from) {
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    Mesh& mesh = sketch_.meshes[slot];
    const std::size_t vertices = mesh.vertices.size() - from.vertices[slot];
    const std::size_t indices = mesh.indices.size() - from.indices[slot];
    if (vertices == 0) continue;
    requireRoomIn(slot);
    const std::span<Vertex> newVertices = extend(mesh.vertices, vertices);
    const std::span<std::uint32_t> newIndices = extend(mesh.indices, indices);
    std::ranges::copy(std::span(mesh.vertices).subspan(from.vertices[slot], vertices), newVertices.begin());
    std::ranges::transform(std::span(mesh.indices).subspan(from.indices[slot], indices), newIndices.begin(),
                           [&](std::uint32_t index) { return index + static_cast<std::uint32_t>(vertices); });
  }
}

void MeshWriter::transform(const Mark& from, const Frame& frame) {
  const bool onlyMoves = frame.basis == glm::mat3(1);
  const glm::mat3 forNormals = onlyMoves ? frame.basis : glm::transpose(glm::inverse(frame.basis));
  const bool mirrors = glm::determinant(frame.basis) < 0;
  const auto place = [&](vec3& point) { point = (frame.basis * point) + frame.origin; };
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    Mesh& mesh = sketch_.meshes[slot];
    for (Vertex& vertex : std::span(mesh.vertices).subspan(from.vertices[slot])) {
      if (onlyMoves) {
        vertex.position += frame.origin;
      } else {
        place(vertex.position);
        vertex.normal = glm::normalize(forNormals * vertex.normal);
      }
    }
    if (!mirrors) continue;
    for (std::size_t i = from.indices[slot]; i < mesh.indices.size(); i += 3)
      std::swap(mesh.indices[i], mesh.indices[i + 1]);
  }
  for (Anchor& anchor : std::span(sketch_.anchors).subspan(from.anchors)) place(anchor.position);
  for (Ledge& ledge : std::span(sketch_.ledges).subspan(from.ledges)) {
    place(ledge.from);
    place(ledge.to);
  }
}

}  // namespace ashlar
