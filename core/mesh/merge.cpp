#include "core/mesh/merge.h"

#include <tbb/parallel_for.h>

#include "core/base/error.h"

namespace ashlar {
namespace {

constexpr std::size_t kMostTriangles = 60'000'000;
constexpr std::uint32_t kVerticesInJob = 16'384;

/// Some instances of one prototype in one slot, and where their copies go.
struct Job {
  const Prototype* prototype;
  MaterialSlot slot;
  Slice instances;
  std::size_t firstVertex;
  std::size_t firstIndex;
};

void run(const Job& job, const Model& model, Mesh& target) {
  const MeshRange& range = job.prototype->ranges[job.slot];
  const Mesh& source = model.meshOf(*job.prototype, job.slot);
  auto vertex = std::span(target.vertices).subspan(job.firstVertex).begin();
  auto index = std::span(target.indices).subspan(job.firstIndex).begin();
  auto shift = static_cast<std::uint32_t>(job.firstVertex - range.firstVertex);
  for (const Instance& instance : job.instances.of(model.instances)) {
    const glm::vec2 turn = instance.turn();
    const glm::vec3 origin = instance.origin;
    for (const Vertex& local : range.verticesIn(source)) {
      *vertex++ = {origin + Instance::turned(turn, local.position), Instance::turned(turn, local.normal), local.uv,
                   local.tint, local.cavity};
    }
    for (const std::uint32_t local : range.indicesIn(source)) *index++ = local + shift;
    shift += range.vertexCount;
  }
}

}  // namespace

void merge(const Model& model, SlotMeshes& merged) {
  if (model.triangleCount() > kMostTriangles) {
    throw InputError("the building has {} triangles, and a merged mesh holds at most {}; use a lower level of detail",
                     model.triangleCount(), kMostTriangles);
  }
  std::vector<Job> jobs;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    for (const Prototype& prototype : model.prototypes) {
      const MeshRange& range = prototype.ranges[slot];
      if (range.indexCount == 0) continue;
      const std::uint32_t atOnce = std::max(1U, kVerticesInJob / range.vertexCount);
      for (std::uint32_t done = 0; done < prototype.instances.count; done += atOnce) {
        const Slice instances{prototype.instances.first + done, std::min(atOnce, prototype.instances.count - done)};
        jobs.push_back({&prototype, slot, instances, vertices, indices});
        vertices += std::size_t{range.vertexCount} * instances.count;
        indices += std::size_t{range.indexCount} * instances.count;
      }
    }
    // Emptied first, so that growing has nothing to move.
    Mesh& mesh = merged[slot];
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.vertices.resize(vertices);
    mesh.indices.resize(indices);
  }
  tbb::parallel_for(std::size_t{0}, jobs.size(), [&](std::size_t i) { run(jobs[i], model, merged[jobs[i].slot]); });
}

}  // namespace ashlar
