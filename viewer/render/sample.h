#pragma once

#include "viewer/render/scene_buffers.h"
#include "viewer/scene/daylight.h"

namespace ashlar {

/// Part of a picture, in pixels from its bottom left.
struct Tile {
  glm::ivec2 corner{0};
  glm::ivec2 size{1};

  bool operator==(const Tile&) const = default;
};

/// Everything that the passes need to draw one of the slightly shifted samples that are averaged into a picture.
struct Sample {
  const Scene& scene;
  const View& view;
  SceneBuffers& buffers;
  Lod lod;
  Tile tile;
  int number;
  glm::vec2 jitter;  ///< within a pixel, from -0.5 to 0.5
  /// Once true it stays so, and nothing that the sample drew may be kept.
  std::function<bool()> isAbandoned = [] { return false; };

  [[nodiscard]] Daylight daylight() const { return daylightOf(view, scene.overlay.grazes); }
  /// For the whole picture, unshifted.
  [[nodiscard]] glm::mat4 wholeClipFromWorld() const { return view.camera.clipFromWorld(view.aspect(), scene.bounds); }
  [[nodiscard]] glm::mat4 clipFromWorld() const;
  /// Back faces stand in for the solid wherever the building is cut or taken apart.
  [[nodiscard]] bool showsBacks() const {
    return scene.overlay.showsBackFaces || scene.isOpenedUp || view.section.cut != Cut::None;
  }

  /// Uses the program, and sets what common.glsl, light.glsl and ground.glsl declare.
  void begin(const gl::Program& program) const;
  /// Stops short if the sample is abandoned. `beginSlot` is as for `GpuModel::draw`.
  void drawBuilding(const std::function<bool(MaterialSlot)>& beginSlot) const;
  /// Draws the building and the figure with whatever program is in use.
  void drawShapes() const;
};

}  // namespace ashlar
