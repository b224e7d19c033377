#pragma once

#include <map>

#include "viewer/render/gpu_model.h"
#include "viewer/scene/scene.h"
#include "viewer/scene/view.h"

namespace ashlar {

/// One of the slightly shifted pictures that are averaged into a smooth one.
struct Sample {
  glm::mat4 clipFromWorld;
  glm::vec4 section;
  glm::vec2 jitter;  ///< within a pixel, from -0.5 to 0.5
};

/// Draws what is opaque: the sky, the ground, the building or its mass, and the figure, all under one sun.
class SolidPass {
 public:
  SolidPass();

  void upload(const Scene& scene);
  void uploadPresence(const Scene& scene);
  /// Draws, in place of colour, 1 + slot + 8 * instance.
  void drawIds(const Scene& scene, const Sample& sample);
  /// Redraws the sun's shadow map if what casts it has changed. Binds another target.
  void updateShadows(const Scene& scene, const View& view);
  void draw(const Scene& scene, const View& view, const Sample& sample);
  /// The depth of the plain mass, which is what hides the debug layers.
  void drawMassDepth(const Sample& sample) const;

 private:
  struct Casters {
    std::uint64_t edition = 0;
    glm::vec2 sun{};
    Section section;
    bool showsMesh = false;
    bool figure = false;
    EnumArray<MaterialSlot, bool> hiddenSlots{};

    bool operator==(const Casters&) const = default;
  };

  const gl::Program& surfaceProgram(Paint paint);
  void begin(const gl::Program& program, const View& view, const Sample& sample) const;
  void drawBackdrop(const Scene& scene, const View& view, const Sample& sample) const;

  void drawWires(const Scene& scene, const View& view, const Sample& sample);

  GpuModel mesh_;
  GpuModel mass_;
  GpuModel figure_;
  gl::VertexArray noVertices_;
  gl::Program depth_{"surface.vert", {"depth.frag"}};
  gl::Program backdrop_{"screen.vert", {"shadow.glsl", "backdrop.frag"}};
  std::optional<gl::Program> pick_;
  std::map<Paint, gl::Program> surfaces_;  // each compiled when first wanted
  gl::Target shadowMap_;
  Casters casters_;
  glm::mat4 shadowFromWorld_{1};
  float shadowTexel_ = 0;
};

}  // namespace ashlar
