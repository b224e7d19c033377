#pragma once

#include "core/io/png.h"
#include "viewer/render/canvas.h"
#include "viewer/render/overlay_pass.h"

namespace ashlar {

struct Pick {
  Source source;
  MaterialSlot slot;
};

/// Draws scenes into a texture, for the window and for `shot` alike.
///
/// A change costs one cheap sample. While nothing changes, each further call averages in another, a little shifted,
/// until edges and shadows are smooth. Then it draws nothing.
class Renderer {
 public:
  /// Draws the next sample, if one is due. Leaves no framebuffer bound.
  void advance(const Scene& scene, const View& view);
  [[nodiscard]] bool isFinished() const;
  [[nodiscard]] bool isCurrent(const Scene& scene, const View& view) const;

  /// The picture so far, with premultiplied alpha and its bottom row first.
  [[nodiscard]] GLuint texture() const { return picture_.colour.name(); }

  /// What the picture shows at a pixel, counted from its top left. The scene must be the one last drawn.
  std::optional<Pick> pick(const Scene& scene, glm::ivec2 pixel);

  /// Draws all samples that are still due, and reads the picture back.
  Image finishedImage(const Scene& scene, const View& view);

 private:
  void catchUp(const Scene& scene, const View& view);
  void drawSample(const Scene& scene);
  void average(float weight);
  void present(const Scene& scene);

  SolidPass solids_;
  OverlayPass overlay_;
  Canvas canvas_;
  gl::Program copy_{"screen.vert", {"copy.frag"}};
  gl::VertexArray noVertices_;
  gl::Target sample_{{1, 1}, GL_RGBA8, true};
  gl::Target average_{{1, 1}, GL_RGBA16F, false};
  gl::Target picture_{{1, 1}, GL_RGBA8, false};

  gl::Target ids_{{1, 1}, GL_RGBA8, true};
  bool areIdsCurrent_ = false;

  View view_;
  std::uint64_t geometryEdition_ = 0;
  std::uint64_t presenceEdition_ = 0;
  std::uint64_t overlayEdition_ = 0;
  std::size_t samplesDrawn_ = 0;
};

}  // namespace ashlar
