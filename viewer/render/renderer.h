#pragma once

#include "core/io/png.h"
#include "viewer/render/canvas.h"
#include "viewer/render/lit_pass.h"
#include "viewer/render/overlay_pass.h"
#include "viewer/render/pacer.h"

namespace ashlar {

struct Pick {
  Source source;
  MaterialSlot slot;
};

/// Draws scenes into a texture, for the window and for `shot` alike.
///
/// While something moves, `draft` draws as well as it can within a frame's time. At rest, each `refine` averages in
/// another full sample, a little shifted, until edges, shadows and occlusion are smooth. Then it draws nothing. No call
/// leaves a framebuffer bound.
class Renderer {
 public:
  explicit Renderer(Textures textures = loadTextures()) : lit_(std::move(textures)) {}

  void draft(const Scene& scene, const View& view);
  /// Of the whole picture, or of one tile of it.
  void refine(const Scene& scene, const View& view, const std::optional<Tile>& tile = {}) {
    tryToRefine(scene, view, [] { return false; }, tile);
  }
  /// Asks `givesUp` now and then. If it does, the picture stays as it was, and this returns false.
  bool tryToRefine(const Scene& scene, const View& view, const std::function<bool()>& givesUp,
                   const std::optional<Tile>& tile = {});
  [[nodiscard]] bool isFinished() const { return samplesDrawn_ == view_.samples; }
  [[nodiscard]] bool isCurrent(const Scene& scene, const View& view) const;
  [[nodiscard]] Economy economy() const { return pacer_.economy(); }

  /// The picture so far, with premultiplied alpha and its bottom row first.
  [[nodiscard]] GLuint texture() const { return picture_.colours.front().name(); }
  /// Copies the tile so far into its place in an image of the whole picture, with straight alpha.
  void readInto(Image& image) const;

  /// What the picture shows at a pixel, counted from its top left. The scene must be the one last drawn.
  std::optional<Pick> pick(const Scene& scene, glm::ivec2 pixel);
  /// The shown field's value there, if it has one and a full sample has been drawn.
  std::optional<float> probe(const Scene& scene, glm::ivec2 pixel);

 private:
  void catchUp(const Scene& scene, const View& view, const Tile& tile);
  [[nodiscard]] bool tryToDraft(const Scene& scene);
  /// Draws shadow maps and uploads geometry, as far as they are out of date.
  void prepare(const Sample& sample, bool isDraft);
  void drawSample(const Sample& sample, bool isDraft);
  void average();
  void present(const Scene& scene, const gl::Target& source);
  [[nodiscard]] Sample sampleNumbered(const Scene& scene, int number);

  SceneBuffers buffers_;
  Shadows shadows_;
  SolidPass solids_;
  LitPass lit_;
  OverlayPass overlay_;
  Canvas canvas_;
  Pacer pacer_;
  gl::Program copy_{{"screen.vert"}, {"copy.frag"}};
  gl::VertexArray noVertices_;
  gl::Target sample_{{1, 1}, {GL_RGBA8}, gl::Depth::Plain};
  gl::Target average_{{1, 1}, {GL_RGBA16F}};
  gl::Target picture_{{1, 1}, {GL_RGBA8}};
  gl::Target ids_{{1, 1}, {GL_RGBA8}, gl::Depth::Plain};
  bool isPictureCurrent_ = false;
  bool isLastSampleWhole_ = false;
  bool isDepthMapCurrent_ = false;

  View view_;
  Tile tile_;
  std::uint64_t geometryEdition_ = 0;
  std::uint64_t overlayEdition_ = 0;
  int samplesDrawn_ = 0;
};

}  // namespace ashlar
