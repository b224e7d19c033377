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

constexpr float kLeastDoubleArea = 2e-7F;         // m2; anything smaller is degenerate once it is far from the origin
constexpr std::size_t kMostVertices = 8'000'000;  // in one slot, before instancing; some fifty times a large building's

void requireRoom(const Mesh& mesh) {
  if (mesh.vertices.size() > kMostVertices) throw InputError("the modules are too large to build; make them smaller");
}

SurfacePoint mix(const SurfacePoint& a, const SurfacePoint& b, float t) {
  return {a.position + ((b.position - a.position) * t), a.normal + ((b.normal - a.normal) * t),
          a.cavity + ((b.cavity - a.cavity) * t)};
}

/// The patch laid flat, in metres, with its lowest corner at zero.
struct Unfolded {
  std::array<vec2, 4> corners;
  vec2 size;
};

Unfolded unfold(const std::array<SurfacePoint, 4>& at, vec3 normal) {
  const vec3 along = at[1].position - at[0].position + at[2].position - at[3].position;
  const vec3 u = glm::normalize(along);
  const vec3 v = glm::normalize(glm::cross(normal, along));
  Unfolded flat{};
  vec2 low(0);
  for (std::size_t i = 1; i < 4; ++i) {
    const vec3 offset = at[i].position - at[0].position;
    flat.corners[i] = {glm::dot(offset, u), glm::dot(offset, v)};
    low = glm::min(low, flat.corners[i]);
  }
  for (vec2& corner : flat.corners) {
    corner -= low;
    flat.size = glm::max(flat.size, corner);
  }
  return flat;
}

}  // namespace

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
    requireRoom(sketch_.meshes[surface.slot]);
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
  const vec3 diagonal = corners[2].position - corners[0].position;
  const vec3 lower = glm::cross(corners[1].position - corners[0].position, diagonal);
  const vec3 upper = glm::cross(diagonal, corners[3].position - corners[0].position);
  const float least = kLeastDoubleArea / (scale_ * scale_);
  // A sliver that a mitre has turned inside out is dropped too.
  const vec3 facing = corners[0].normal + corners[2].normal;
  const bool hasLower = glm::dot(lower, facing) > 2 * least;
  const bool hasUpper = glm::dot(upper, facing) > 2 * least;
  if (!hasLower && !hasUpper) return;

  const Unfolded flat = unfold(corners, hasLower ? lower : upper);
  vec2 uvPerMetre(scale_ / kTileMetres);
  vec2 uvOrigin(0);
  Tint tint = surface.tint;
  if (usesAtlas(surface.slot)) {
    const int cell = nextCell();
    uvPerMetre = kCellSpan * glm::min(uvPerMetre, 1.0F / flat.size);
    uvOrigin = cellOrigin(cell);
    tint = tint.dimmed(kCellTones[static_cast<std::size_t>(cell)]);
  }

  Mesh& mesh = sketch_.meshes[surface.slot];
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const auto add = [&](std::size_t i) {
    const float cavity = std::min(1.0F, surface.cavity + corners[i].cavity);
    // Textures run downward from their top edge.
    const vec2 metres{flat.corners[i].x, flat.size.y - flat.corners[i].y};
    mesh.vertices.push_back({corners[i].position, corners[i].normal, uvOrigin + (metres * uvPerMetre), tint,
                             static_cast<std::uint8_t>(cavity * 255)});
  };
  add(0);
  if (hasLower) add(1);
  add(2);
  if (hasUpper) add(3);
  for (const std::uint32_t corner : {0U, 1U, 2U}) mesh.indices.push_back(first + corner);
  if (!hasLower || !hasUpper) return;
  for (const std::uint32_t corner : {0U, 2U, 3U}) mesh.indices.push_back(first + corner);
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
    requireRoom(mesh);
    mesh.vertices.resize(mesh.vertices.size() + vertices);
    mesh.indices.resize(mesh.indices.size() + indices);
    std::ranges::copy(std::span(mesh.vertices).subspan(from.vertices[slot], vertices),
                      std::span(mesh.vertices).last(vertices).begin());
    std::ranges::transform(std::span(mesh.indices).subspan(from.indices[slot], indices),
                           std::span(mesh.indices).last(indices).begin(),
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
