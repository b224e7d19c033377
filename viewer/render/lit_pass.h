#pragma once

#include "core/fields/textures.h"
#include "viewer/render/shadows.h"

namespace ashlar {

/// Draws the finished view, clay and the fields, in two steps: it gathers what is at each pixel, and then shades each
/// once.
class LitPass {
 public:
  explicit LitPass(Textures textures) : files_(std::move(textures)) {}

  /// The depth of the whole view, in which ambient occlusion looks. Needed once for each view; binds another target.
  void drawDepthMap(const Sample& sample);
  /// Binds another target.
  void gather(const Sample& sample);
  /// Into the bound target.
  void shade(const Sample& sample, const Shadows& shadows);
  /// Copies the gathered depth there too, for what is drawn over it.
  void copyDepth(const gl::Target& to) const;
  /// The shown field at a pixel of the sample that was last gathered, counted from its bottom left.
  std::optional<float> probe(const Sample& sample, glm::ivec2 pixel);

 private:
  void beginSlot(const Sample& sample, MaterialSlot slot, glm::vec3 colour);
  void beginShading(const gl::Program& program, const Sample& sample) const;

  Textures files_;
  EnumArray<TextureSet, EnumArray<TextureMap, std::optional<gl::Texture>>> textures_;
  gl::Program depth_{{"surface.vert"}, {"depth_map.frag"}};
  gl::Program plain_{{"surface.vert"}, {"gather.frag"}, "#define SURFACE 0"};
  gl::Program textured_{{"surface.vert"}, {"gather.frag"}, "#define SURFACE 1"};
  gl::Program glass_{{"surface.vert"}, {"fields.glsl", "gather.frag"}, "#define SURFACE 2"};
  gl::Program lit_{{"screen.vert"},
                   {"fields.glsl", "light.glsl", "shadow.glsl", "ground.glsl", "gathered.glsl", "lit.frag"}};
  gl::Program field_{{"screen.vert"}, {"fields.glsl", "ground.glsl", "gathered.glsl", "field.frag"}};
  gl::VertexArray noVertices_;
  gl::Target gathered_{{1, 1}, {GL_RGBA8}, gl::Depth::Plain};
  gl::Target depthMap_{{1, 1}, {GL_R32F}, gl::Depth::Plain};
  gl::Target probed_{{1, 1}, {GL_RGBA32F}};
};

}  // namespace ashlar
