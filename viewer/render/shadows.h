#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "viewer/render/sample.h"

namespace ashlar {

/// To where a depth map is read: from 0 to 1 each way.
inline glm::mat4 unitFromClip() { return glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F)); }

/// The sun's shadow maps. Each is redrawn only when what casts it changes, so that shadows hold still as the camera
/// moves.
class Shadows {
 public:
  /// Of the whole building. May bind another target.
  void update(const Sample& sample);
  /// Of what a close camera looks at, if it is close. Likewise.
  void updateNear(const Sample& sample);
  /// Sets what shadow.glsl declares, and the near map's like.
  void bind(const gl::Program& program, const Sample& sample) const;

 private:
  struct Casters {
    std::uint64_t edition = 0;
    glm::mat4 clipFromWorld{0};
    Section section;
    bool showsMesh = false;
    bool figure = false;
    EnumArray<MaterialSlot, bool> hiddenSlots{};

    bool operator==(const Casters&) const = default;
  };
  struct Map {
    gl::Target target{{1, 1}, {}, gl::Depth::Compared};
    Casters casters;
    Lod lod = Lod::Full;
    float texel = 0;  ///< in metres; 0 while it is not in use
  };

  void draw(Map& map, const Sample& sample, const Box& covered) const;

  gl::Program depth_{{"surface.vert"}, {"depth.frag"}};
  Map whole_;
  Map near_;
};

}  // namespace ashlar
