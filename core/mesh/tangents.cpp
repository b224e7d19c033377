#include "core/mesh/tangents.h"

#include <glm/geometric.hpp>

namespace ashlar {
namespace {

using glm::vec3;

glm::vec4 tangentOf(const Vertex& own, vec3 alongU, vec3 alongV) {
  vec3 tangent = alongU - (own.normal * glm::dot(own.normal, alongU));
  if (glm::dot(tangent, tangent) < 1e-12F)
    tangent = glm::cross(own.normal, std::abs(own.normal.y) < 0.9F ? vec3(0, 1, 0) : vec3(1, 0, 0));
  // v runs down the picture, and the normal map's green up it.
  return {glm::normalize(tangent), glm::dot(glm::cross(own.normal, tangent), alongV) < 0 ? 1 : -1};
}

}  // namespace

void copyTangents(const MergeJob& job, const Model& model, std::span<glm::vec4> to) {
  const Mesh& mesh = model.meshOf(*job.prototype, job.slot);
  const MeshRange& range = job.range();
  std::vector<glm::vec4> local(range.vertexCount);
  for (std::span corners = range.indicesIn(mesh); !corners.empty(); corners = corners.subspan(3)) {
    const Vertex& a = mesh.vertices[corners[0]];
    const Vertex& b = mesh.vertices[corners[1]];
    const Vertex& c = mesh.vertices[corners[2]];
    const glm::vec2 toB = b.uv - a.uv;
    const glm::vec2 toC = c.uv - a.uv;
    const float winding = (toB.x * toC.y) - (toC.x * toB.y) < 0 ? -1e3F : 1e3F;
    const vec3 alongU = winding * (((b.position - a.position) * toC.y) - ((c.position - a.position) * toB.y));
    const vec3 alongV = winding * (((c.position - a.position) * toB.x) - ((b.position - a.position) * toC.x));
    for (const std::uint32_t corner : corners.first(3))
      local[corner - range.firstVertex] = tangentOf(mesh.vertices[corner], alongU, alongV);
  }
  auto tangent = to.begin();
  for (const Instance& instance : job.instances) {
    const glm::vec2 turn = instance.turn();
    for (const glm::vec4& own : local) *tangent++ = {Instance::turned(turn, own), own.w};
  }
}

}  // namespace ashlar
