#pragma once

#include <map>

#include "viewer/render/shadows.h"

namespace ashlar {

inline constexpr glm::vec3 kClay{0.52F, 0.51F, 0.49F};
inline constexpr glm::vec3 kFigureColour{0.5F, 0.06F, 0.03F};

/// Draws what is opaque in one cheap pass: diagrams, drafts of the lit view, wires, ids and depth.
class SolidPass {
 public:
  void draw(const Sample& sample, const Shadows& shadows);
  void drawWires(const Sample& sample);
  /// Draws, in place of colour, 1 + slot + 8 * instance.
  void drawIds(const Sample& sample, std::span<const std::uint32_t> instances);
  /// The depth of the plain mass, which is what hides the debug layers.
  void drawMassDepth(const Sample& sample) const;

 private:
  const gl::Program& surfaceProgram(Paint paint);
  void drawBackdrop(const Sample& sample, const Shadows& shadows, bool isDiagram) const;

  gl::VertexArray noVertices_;
  gl::Program depth_{{"surface.vert"}, {"depth.frag"}};
  gl::Program backdrop_{{"light.glsl", "backdrop.vert"}, {"shadow.glsl", "ground.glsl", "backdrop.frag"}};
  gl::Program pick_{{"surface.vert"}, {"pick.frag"}};
  std::map<Paint, gl::Program> surfaces_;
};

}  // namespace ashlar
