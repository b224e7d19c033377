#include "core/fields/bake.h"

#include "core/fields/textures.h"

namespace ashlar {
namespace {

using glm::vec3;

constexpr float kVertexSpacing = 0.85F;  // finer bands would alias between vertices

glm::vec4 tangentOf(const Vertex& own, vec3 alongU, vec3 alongV) {
  vec3 tangent = alongU - (own.normal * glm::dot(own.normal, alongU));
  if (glm::dot(tangent, tangent) < 1e-12F)
    tangent = glm::cross(own.normal, std::abs(own.normal.y) < 0.9F ? vec3(0, 1, 0) : vec3(1, 0, 0));
  // v runs down the picture, and the normal map's green up it.
  return {glm::normalize(tangent), glm::dot(glm::cross(own.normal, tangent), alongV) < 0 ? 1 : -1};
}

}  // namespace

Baker::Baker(const Plan& plan, const Model& model, bool isWeathered)
    : plan_(plan),
      model_(model),
      finish_(finishOf(plan.settings)),
      fresh_(materialsOf(plan.settings.materialVariant)),
      base_(typicallyWeathered(fresh_, finish_)) {
  if (!isWeathered) return;
  ledges_.emplace(plan, model);
  // A vertex colour can only darken, so each material starts as light as any field makes it.
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (slot == MaterialSlot::Glass) continue;
    const vec3 lightest = glm::max(fresh_[slot].colour, fresh_[slot].metallic > 0 ? 1.2F * glsl::kVerdigris : vec3(0));
    base_[slot].colour = glm::min(glsl::kBrightestTone * lightest, meanAlbedoOf(slot));
  }
}

Material Baker::materialOf(MaterialSlot slot) const {
  return {glm::min(base_[slot].colour / meanAlbedoOf(slot), 1.0F), base_[slot].roughness, base_[slot].metallic};
}

void Baker::bakeVertices(const MergeJob& job, std::span<Vertex> to) const {
  job.copyVertices(model_, to);
  const LedgeMap* ledges = ledges_ && job.slot != MaterialSlot::Glass ? &*ledges_ : nullptr;
  const vec3 overBase = 1.0F / base_[job.slot].colour;
  for (const Instance& instance : job.instances) {
    const glm::vec2 origin = ledges != nullptr ? ledges->originOf(plan_, instance.source) : LedgeMap::kNowhere;
    for (Vertex& vertex : to.first(job.range().vertexCount)) {
      const float cavity = static_cast<float>(vertex.cavity) * (1.0F / 255);
      vec3 colour = vec3(vertex.tint.red, vertex.tint.green, vertex.tint.blue) * (1 - (kCavityDarkening * cavity));
      if (ledges != nullptr) {
        const glsl::Site site{vertex.position,
                              vertex.normal,
                              static_cast<int>(job.slot),
                              cavity,
                              ledges->at(origin, instance.side, vertex.position),
                              kVertexSpacing};
        colour *= glm::min(weathered(fresh_[job.slot], site, finish_).colour * overBase, 1.0F);
      }
      const glm::u8vec3 bytes(colour + 0.5F);
      vertex.tint = {bytes.x, bytes.y, bytes.z};
      vertex.cavity = 255;
    }
    to = to.subspan(job.range().vertexCount);
  }
}

void Baker::bakeTangents(const MergeJob& job, std::span<glm::vec4> to) const {
  const Mesh& mesh = model_.meshOf(*job.prototype, job.slot);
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
