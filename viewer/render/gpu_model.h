#pragma once

#include <functional>

#include "core/mesh/model.h"
#include "viewer/render/gl.h"

namespace ashlar {

/// A model in GL buffers. It draws each prototype once for each of its slots, instanced.
class GpuModel {
 public:
  void upload(const Model& model);

  /// `beginSlot` sets what uniforms the slot needs, and returns whether to draw it.
  void draw(const std::function<bool(MaterialSlot)>& beginSlot) const;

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
