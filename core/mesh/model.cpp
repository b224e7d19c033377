#include "core/mesh/model.h"

#include <numeric>

namespace ashlar {
namespace {

Box worldBounds(const Prototype& prototype, const Instance& instance) {
  const glm::vec3 a = instance.worldFromLocal(prototype.bounds.low);
  const glm::vec3 b = instance.worldFromLocal(prototype.bounds.high);
  return {{Interval::between(a.x, b.x), Interval::between(a.z, b.z)}, {a.y, b.y}};
}

}  // namespace

std::size_t Prototype::triangleCount() const {
  std::size_t indices = 0;
  for (const MeshRange& range : ranges) indices += range.indexCount;
  return indices / 3;
}

EnumArray<MaterialSlot, std::size_t> Model::trianglesBySlot(const std::function<bool(Source)>& counts) const {
  EnumArray<MaterialSlot, std::size_t> triangles{};
  for (const Prototype& prototype : prototypes) {
    const std::span uses = prototype.instances.of(instances);
    const std::size_t count =
        counts ? static_cast<std::size_t>(std::ranges::count_if(uses, counts, &Instance::source)) : uses.size();
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      triangles[slot] += prototype.ranges[slot].triangleCount() * count;
    }
  }
  return triangles;
}

std::size_t Model::triangleCount() const {
  const auto bySlot = trianglesBySlot();
  return std::reduce(bySlot.begin(), bySlot.end());
}

const Prototype& Model::prototypeOf(std::size_t instance) const {
  return *std::prev(std::ranges::upper_bound(prototypes, instance, {},
                                             [](const Prototype& p) { return std::size_t{p.instances.first}; }));
}

std::array<glm::vec3, 3> Model::triangleOf(const Prototype& prototype, MaterialSlot slot, std::size_t triangle) const {
  const Mesh& mesh = meshOf(prototype, slot);
  const auto corners = prototype.ranges[slot].indicesIn(mesh).subspan(3 * triangle);
  return {mesh.vertices[corners[0]].position, mesh.vertices[corners[1]].position, mesh.vertices[corners[2]].position};
}

Box Model::boundsOf(std::size_t instance) const { return worldBounds(prototypeOf(instance), instances[instance]); }

std::vector<std::uint32_t> Model::instancesAlong(const Ray& ray) const {
  constexpr Metres kMargin = 0.05;
  std::vector<std::uint32_t> met;
  for (const Prototype& prototype : prototypes) {
    for (std::uint32_t i = prototype.instances.first; i < prototype.instances.first + prototype.instances.count; ++i) {
      const Box box = worldBounds(prototype, instances[i]);
      if (firstHit(ray, std::array{Box{box.plan.grown(kMargin), box.y.grown(kMargin)}})) met.push_back(i);
    }
  }
  return met;
}

Box Model::bounds() const {
  Box all = instances.empty() ? Box{} : boundsOf(0);
  for (const Prototype& prototype : prototypes) {
    for (const Instance& instance : prototype.instances.of(instances))
      all = hull(all, worldBounds(prototype, instance));
  }
  return all;
}

}  // namespace ashlar
