#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// Copies every instance into world space, as one indexed mesh for each slot. Reuses the memory of `merged`.
/// The result is the same on any number of threads.
void merge(const Model& model, SlotMeshes& merged);

/// Some instances of one prototype in one slot, and where their copies go in a mesh. It is small enough to stay in
/// cache.
struct MergeJob {
  const Prototype* prototype;
  MaterialSlot slot;
  std::span<const Instance> instances;
  std::size_t firstVertex = 0;
  std::size_t firstIndex = 0;

  [[nodiscard]] const MeshRange& range() const { return prototype->ranges[slot]; }
  [[nodiscard]] std::size_t vertexCount() const { return instances.size() * range().vertexCount; }
  [[nodiscard]] std::size_t indexCount() const { return instances.size() * range().indexCount; }

  void copyVertices(const Model& model, std::span<Vertex> to) const;
  void copyIndices(const Model& model, std::span<std::uint32_t> to) const;
};

/// The jobs that make one slot's merged mesh, in order. Throws InputError if the model is too large to merge.
std::vector<MergeJob> mergeJobs(const Model& model, MaterialSlot slot);

}  // namespace ashlar
