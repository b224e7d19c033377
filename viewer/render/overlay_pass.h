#pragma once

#include "viewer/render/solid_pass.h"

namespace ashlar {

/// Draws a draw list's panels and lines. Only the plain mass hides them, pushed back a little, so they neither
/// shimmer against a wall nor vanish behind a cornice.
class OverlayPass {
 public:
  void upload(const DrawList& list);
  void draw(const SolidPass& solids, const Sample& sample) const;

 private:
  /// Those that show through the mass come last.
  struct Counts {
    std::size_t all = 0;
    std::size_t omitted = 0;
  };

  gl::Program panelProgram_{{"panel.vert"}, {"panel.frag"}};
  gl::VertexArray panelLayout_;
  gl::Buffer panelVertices_;
  gl::Buffer panelIndices_;
  Counts panels_;

  gl::Program lineProgram_{{"line.vert"}, {"line.frag"}};
  gl::VertexArray lineLayout_;
  gl::Buffer lineInstances_;
  Counts lines_;
};

}  // namespace ashlar
