#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/base/material_slot.h"

namespace ashlar {

/// A linear colour that multiplies the material's, with 255 for 1.
struct Tint {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;

  /// `light` is out of 256.
  [[nodiscard]] constexpr Tint dimmed(unsigned light) const {
    const auto dim = [&](std::uint8_t channel) { return static_cast<std::uint8_t>((channel * light) >> 8U); };
    return {dim(red), dim(green), dim(blue)};
  }

  bool operator==(const Tint&) const = default;
};
inline constexpr Tint kUntinted{255, 255, 255};

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  Tint tint;
  std::uint8_t cavity;  ///< how enclosed the point is within its own module, with 255 for wholly

  bool operator==(const Vertex&) const = default;
};

/// Leaves new elements unwritten: mesh buffers are always filled straight after they grow.
template <class T>
struct UninitializedAllocator : std::allocator<T> {
  template <class U>
  struct rebind {  // NOLINT(readability-identifier-naming): the standard's name
    using other = UninitializedAllocator<U>;
  };
  template <class U>
  void construct(U* at) {
    std::uninitialized_default_construct_n(at, 1);
  }
};

template <class T>
using Buffer = std::vector<T, UninitializedAllocator<T>>;

/// Indexed triangles, counter-clockwise from outside.
struct Mesh {
  Buffer<Vertex> vertices;
  Buffer<std::uint32_t> indices;

  [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
};

using SlotMeshes = EnumArray<MaterialSlot, Mesh>;

/// Part of a Mesh.
struct MeshRange {
  std::uint32_t firstVertex = 0;
  std::uint32_t vertexCount = 0;
  std::uint32_t firstIndex = 0;
  std::uint32_t indexCount = 0;

  [[nodiscard]] std::size_t triangleCount() const { return indexCount / 3; }
  [[nodiscard]] std::span<const Vertex> verticesIn(const Mesh& mesh) const {
    return std::span(mesh.vertices).subspan(firstVertex, vertexCount);
  }
  [[nodiscard]] std::span<const std::uint32_t> indicesIn(const Mesh& mesh) const {
    return std::span(mesh.indices).subspan(firstIndex, indexCount);
  }
};

enum class Lod : std::uint8_t { Full, Reduced, Coarse, Block };
constexpr auto namesOf(Lod /*tag*/) { return nameList("0", "1", "2", "3"); }

}  // namespace ashlar
