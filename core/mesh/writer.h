#pragma once

#include <glm/mat3x3.hpp>

#include <array>
#include <string_view>
#include <utility>

#include "core/base/random.h"
#include "core/mesh/mesh.h"

namespace ashlar {

struct Surface {
  MaterialSlot slot = MaterialSlot::Limestone;
  float cavity = 0;
  Tint tint = kUntinted;

  [[nodiscard]] constexpr Surface sunk(float more) const { return {slot, cavity + more, tint}; }
  [[nodiscard]] constexpr Surface tinted(Tint other) const { return {slot, cavity, other}; }
};

struct SurfacePoint {
  glm::vec3 position;
  glm::vec3 normal;
  float cavity = 0;  ///< added to the surface's
};

/// A named point where another piece can attach.
struct Anchor {
  std::string_view name;
  glm::vec3 position;
};

/// An edge that water drips from.
struct Ledge {
  glm::vec3 from;
  glm::vec3 to;
};

/// A rotation, scale or mirror, and then a move.
struct Frame {
  glm::mat3 basis{1};
  glm::vec3 origin{0};

  static Frame at(glm::vec3 origin, float scale = 1) { return {glm::mat3(scale), origin}; }
  /// Turns +Z toward +X.
  static Frame turned(float radians, glm::vec3 origin = glm::vec3(0));
  /// Turns +X toward +Y.
  static Frame rolled(float radians, glm::vec3 origin = glm::vec3(0));
  /// Takes +Y along `direction`.
  static Frame pointing(glm::vec3 direction, glm::vec3 origin);
};

/// What a builder draws, kept until it is copied into a model.
struct alignas(64) Sketch {  // a cache line, since threads fill neighbouring ones
  SlotMeshes meshes;
  std::vector<Anchor> anchors;
  std::vector<Ledge> ledges;

  void clear();
};

/// Throws InputError if a model cannot have so many vertices before instancing.
void requireRoomFor(std::size_t vertices);

struct StoneVariation {
  double share = 0;  ///< of tiles that take another atlas cell
  Hash draw;
};

/// Turns faces into indexed triangles by material slot, with texture at its physical scale.
/// Corners go counter-clockwise from outside; a side of no length makes a quad a triangle.
class MeshWriter {
 public:
  MeshWriter(Sketch& sketch, Lod lod, StoneVariation variation = {})
      : sketch_(sketch), lod_(lod), variation_(variation), start_(mark()) {}

  [[nodiscard]] Lod lod() const { return lod_; }
  /// Whether detail that lasts down to `coarsest` is wanted.
  [[nodiscard]] bool shows(Lod coarsest) const { return lod_ <= coarsest; }

  void patch(const Surface& surface, const std::array<SurfacePoint, 4>& corners);
  void quad(const Surface& surface, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d);
  void triangle(const Surface& surface, glm::vec3 a, glm::vec3 b, glm::vec3 c) { quad(surface, a, b, c, c); }

  void anchor(std::string_view name, glm::vec3 position) { sketch_.anchors.push_back({name, position}); }
  void ledge(glm::vec3 from, glm::vec3 to) { sketch_.ledges.push_back({from, to}); }

  /// Draws in another frame. Texture keeps its physical scale if the frame scales evenly.
  template <class Draw>
  void within(const Frame& frame, const Draw& draw) {
    const Mark from = mark();
    const float outerScale = std::exchange(scale_, scale_ * scaleOf(frame));
    draw();
    scale_ = outerScale;
    transform(from, frame);
  }

  /// Draws once, and adds `count - 1` copies, each one `step` on from the last. Anchors and ledges are not copied.
  template <class Draw>
  void repeat(int count, const Frame& step, const Draw& draw) {
    if (count < 1) return;
    Mark from = mark();
    draw();
    for (int i = 1; i < count; ++i) {
      const Mark copy = mark();
      duplicate(from);
      transform(copy, step);
      from = copy;
    }
  }

  /// Draws once, and again mirrored in x = 0.
  template <class Draw>
  void mirrored(const Draw& draw) {
    repeat(2, {glm::mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1)}, draw);
  }

 private:
  struct Mark {
    EnumArray<MaterialSlot, std::size_t> vertices;
    EnumArray<MaterialSlot, std::size_t> indices;
    std::size_t anchors;
    std::size_t ledges;
  };

  static float scaleOf(const Frame& frame);
  [[nodiscard]] Mark mark() const;
  void requireRoomIn(MaterialSlot slot) const;
  void duplicate(const Mark& from);
  void transform(const Mark& from, const Frame& frame);
  void tile(const Surface& surface, const std::array<SurfacePoint, 4>& corners);
  void subdivide(const Surface& surface, const std::array<SurfacePoint, 4>& corners, glm::vec2 size);
  [[nodiscard]] int nextCell();

  Sketch& sketch_;
  Lod lod_;
  StoneVariation variation_;
  Mark start_;
  float scale_ = 1;
};

}  // namespace ashlar
