#include "core/mesh/merge.h"

#include <tbb/parallel_for_each.h>

#include "core/base/error.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

constexpr std::size_t kMostTriangles = 60'000'000;
constexpr std::size_t kVerticesInJob = 8192;

}  // namespace

void MergeJob::copyVertices(const Model& model, std::span<Vertex> to) const {
  const std::span source = range().verticesIn(model.meshOf(*prototype, slot));
  const float repeatsToAMetre = usesAtlas(slot) ? 0 : 1 / kTileMetres;
  auto vertex = to.begin();
  for (const Instance& instance : instances) {
    const glm::vec2 turn = instance.turn();
    const glm::vec3 origin = instance.origin;
    // A repeating texture runs on from one instance to the next; shaders/surface.vert does the same.
    const glm::vec2 uvShift = repeatsToAMetre * glm::vec2((turn.x * origin.x) - (turn.y * origin.z), -origin.y);
    for (const Vertex& local : source) {
      *vertex++ = {origin + Instance::turned(turn, local.position), Instance::turned(turn, local.normal),
                   local.uv + uvShift, local.tint, local.cavity};
    }
  }
}

void MergeJob::copyIndices(const Model& model, std::span<std::uint32_t> to) const {
  const std::span source = range().indicesIn(model.meshOf(*prototype, slot));
  auto index = to.begin();
  auto shift = static_cast<std::uint32_t>(firstVertex - range().firstVertex);
  for (std::size_t i = 0; i < instances.size(); ++i) {
    for (const std::uint32_t local : source) *index++ = local + shift;
    shift += range().vertexCount;
  }
}

std::vector<MergeJob> mergeJobs(const Model& model, MaterialSlot slot) {
  if (model.triangleCount() > kMostTriangles) {
    throw InputError(
        "the building has {} triangles, and a merged mesh holds at most {}; use the shared layout, or less detail",
        model.triangleCount(), kMostTriangles);
  }
  std::vector<MergeJob> jobs;
  std::size_t vertices = 0;
  std::size_t indices = 0;
  for (const Prototype& prototype : model.prototypes) {
    if (prototype.ranges[slot].indexCount == 0) continue;
    const std::size_t atOnce = std::max<std::size_t>(1, kVerticesInJob / prototype.ranges[slot].vertexCount);
    for (std::span left = prototype.instances.of(model.instances); !left.empty();) {
      const MergeJob& job =
          jobs.emplace_back(MergeJob{&prototype, slot, left.first(std::min(atOnce, left.size())), vertices, indices});
      vertices += job.vertexCount();
      indices += job.indexCount();
      left = left.subspan(job.instances.size());
    }
  }
  return jobs;
}

void merge(const Model& model, SlotMeshes& merged) {
  std::vector<MergeJob> jobs;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    // Emptied first, so that growing has nothing to move.
    Mesh& mesh = merged[slot];
    mesh.vertices.clear();
    mesh.indices.clear();
    const std::vector<MergeJob> own = mergeJobs(model, slot);
    if (own.empty()) continue;
    mesh.vertices.resize(own.back().firstVertex + own.back().vertexCount());
    mesh.indices.resize(own.back().firstIndex + own.back().indexCount());
    jobs.insert(jobs.end(), own.begin(), own.end());
  }
  tbb::parallel_for_each(jobs.begin(), jobs.end(), [&](const MergeJob& job) {
    job.copyVertices(model, std::span(merged[job.slot].vertices).subspan(job.firstVertex));
    job.copyIndices(model, std::span(merged[job.slot].indices).subspan(job.firstIndex));
  });
}

}  // namespace ashlar
