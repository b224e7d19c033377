#include "core/mesh/texture_scale.h"

#include <glm/geometric.hpp>

#include "core/mesh/atlas.h"

namespace ashlar {

TextureScale textureScaleOf(const Model& model, const Prototype& prototype, MaterialSlot slot) {
  const Mesh& mesh = model.meshOf(prototype, slot);
  const glm::vec2 repeat = usesAtlas(slot) ? kCellSpan : glm::vec2(1);
  TextureScale scale;
  for (auto corners = prototype.ranges[slot].indicesIn(mesh); !corners.empty(); corners = corners.subspan(3)) {
    const Vertex& a = mesh.vertices[corners[0]];
    const Vertex& b = mesh.vertices[corners[1]];
    const Vertex& c = mesh.vertices[corners[2]];
    scale.squareMetres += glm::length(glm::cross(b.position - a.position, c.position - a.position)) / 2;
    scale.squareRepeats +=
        glm::length(glm::cross(glm::vec3((b.uv - a.uv) / repeat, 0), glm::vec3((c.uv - a.uv) / repeat, 0))) / 2;
  }
  return scale;
}

}  // namespace ashlar
