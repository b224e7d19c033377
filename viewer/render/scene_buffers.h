#pragma once

#include "core/fields/ledge_map.h"
#include "viewer/render/gpu_model.h"
#include "viewer/scene/scene.h"

namespace ashlar {

/// A scene's geometry on the GPU. Each part is made and uploaded when it is first wanted after a change.
class SceneBuffers {
 public:
  /// The mesh, or the plain mass if no layer shows the mesh.
  const GpuModel& building(const Scene& scene, Lod lod) { return scene.showsMesh ? mesh(scene, lod) : mass(scene); }
  /// No finer than the scene's own.
  const GpuModel& mesh(const Scene& scene, Lod lod);
  const GpuModel& mass(const Scene& scene);
  const GpuModel& figure(const Scene& scene);

  /// Makes the ledge map, and from then on gives each instance its place in it.
  void prepareLedges(const Scene& scene);
  [[nodiscard]] const gl::Texture& ledgeTexture() const { return ledgeTexture_; }
  /// Texels to a metre, and one over the map's size.
  [[nodiscard]] glm::vec3 ledgeScale() const;

 private:
  struct Part {
    GpuModel gpu;
    Model own;  ///< unless the scene has it
    std::uint64_t geometryEdition = 0;
    std::uint64_t presenceEdition = 0;
  };

  void refresh(Part& part, const Model& model, const Scene& scene) const;

  EnumArray<Lod, Part> meshes_;
  Part mass_;
  Part figure_;
  std::optional<LedgeMap> ledges_;
  gl::Texture ledgeTexture_;
  std::uint64_t ledgesEdition_ = 0;
};

}  // namespace ashlar
