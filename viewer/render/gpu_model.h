#pragma once

#include <functional>

#include "viewer/render/gl.h"
#include "viewer/scene/scene.h"

namespace ashlar {

/// A model in GL buffers. It draws each prototype in each of its slots, instanced.
class GpuModel {
 public:
  void upload(const Model& model);
  /// Needed after `upload` too.
  void uploadInstances(const Model& model, std::span<const Presence> presence,
                       const std::function<glm::vec2(Source)>& ledgeOriginOf);

  /// `beginSlot` sets what uniforms the slot needs, and returns whether to draw it.
  /// It stops short once `isAbandoned`.
  void draw(
      const std::function<bool(MaterialSlot)>& beginSlot,
      const std::function<bool()>& isAbandoned = [] { return false; }) const;
  /// Draws a few instances, a slot of one at a time. `beginPart` is like `beginSlot`.
  void drawOnly(std::span<const std::uint32_t> instances,
                const std::function<bool(std::uint32_t, MaterialSlot)>& beginPart) const;

 private:
  struct Batch {
    std::size_t firstIndex;
    GLsizei indexCount;
    GLint baseVertex;
    Slice instances;
  };

  void bind() const;
  static void drawRun(const Batch& batch, Slice instances);

  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  gl::Buffer instances_;
  EnumArray<MaterialSlot, std::vector<Batch>> batches_;
};

}  // namespace ashlar
