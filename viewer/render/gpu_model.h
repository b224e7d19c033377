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
  /// `beginBatch` likewise for each draw, whose first instance it is told.
  void draw(const std::function<bool(MaterialSlot)>& beginSlot,
            const std::function<bool(std::size_t, MaterialSlot)>& beginBatch = {}) const;

 private:
  struct Batch {
    std::size_t firstIndex;
    GLsizei indexCount;
    GLint baseVertex;
    Slice instances;
  };

  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  gl::Buffer instances_;
  EnumArray<MaterialSlot, std::vector<Batch>> batches_;
};

}  // namespace ashlar
