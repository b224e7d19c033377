#include "viewer/render/gpu_model.h"

#include <cstddef>

namespace ashlar {
namespace {

constexpr std::uint32_t kMostIndicesInBatch = 1'000'000;  // a slow sample can be abandoned only between batches

struct GpuInstance {
  glm::vec3 origin;
  float ghostliness;
  glm::vec2 turn;
  glm::vec2 ledgeOrigin;
};

using PageStarts = std::vector<EnumArray<MaterialSlot, std::size_t>>;

/// Lays one member of every page's meshes end to end in a buffer, and returns the element at which each starts.
template <class Element>
PageStarts concatenate(GLenum target, const gl::Buffer& buffer, const Model& model, Buffer<Element> Mesh::* member) {
  PageStarts starts(model.pages.size());
  std::size_t total = 0;
  for (std::size_t page = 0; page < starts.size(); ++page) {
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      starts[page][slot] = std::exchange(total, total + (model.pages[page].meshes[slot].*member).size());
    }
  }
  const auto bytes = [](std::size_t elements) { return static_cast<GLsizeiptr>(elements * sizeof(Element)); };
  glBindBuffer(target, buffer.name());
  glBufferData(target, bytes(total), nullptr, GL_DYNAMIC_DRAW);
  for (std::size_t page = 0; page < starts.size(); ++page) {
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      const Buffer<Element>& elements = model.pages[page].meshes[slot].*member;
      glBufferSubData(target, bytes(starts[page][slot]), bytes(elements.size()), elements.data());
    }
  }
  return starts;
}

}  // namespace

void GpuModel::upload(const Model& model) {
  glBindVertexArray(layout_.name());
  const PageStarts firstVertices = concatenate(GL_ARRAY_BUFFER, vertices_, model, &Mesh::vertices);
  const PageStarts firstIndices = concatenate(GL_ELEMENT_ARRAY_BUFFER, indices_, model, &Mesh::indices);
  gl::describe({{0, 3, GL_FLOAT, offsetof(Vertex, position)},
                {1, 3, GL_FLOAT, offsetof(Vertex, normal)},
                {2, 2, GL_FLOAT, offsetof(Vertex, uv)},
                {3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint)}},
               sizeof(Vertex), gl::Rate::PerVertex);

  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    batches_[slot].clear();
    for (const Prototype& prototype : model.prototypes) {
      const MeshRange& range = prototype.ranges[slot];
      if (range.indexCount == 0) continue;
      const std::uint32_t atOnce = std::max(1U, kMostIndicesInBatch / range.indexCount);
      for (std::uint32_t done = 0; done < prototype.instances.count; done += atOnce) {
        batches_[slot].push_back(
            {firstIndices[prototype.page][slot] + range.firstIndex,
             static_cast<GLsizei>(range.indexCount),
             static_cast<GLint>(firstVertices[prototype.page][slot]),
             {prototype.instances.first + done, std::min(atOnce, prototype.instances.count - done)}});
      }
    }
  }
}

void GpuModel::uploadInstances(const Model& model, std::span<const Presence> presence,
                               const std::function<glm::vec2(Source)>& ledgeOriginOf) {
  std::vector<GpuInstance> instances;
  instances.reserve(model.instances.size());
  for (const Instance& instance : model.instances) {
    const Presence own = presence.empty() ? Presence::Solid : presence[instances.size()];
    // With no turn it collapses to a line, and every instance keeps its number.
    instances.push_back({instance.origin, own == Presence::Ghost ? 1.0F : 0.0F,
                         own == Presence::Gone ? glm::vec2(0) : instance.turn(), ledgeOriginOf(instance.source)});
  }
  gl::upload(GL_ARRAY_BUFFER, instances_, instances);
}

void GpuModel::bind() const {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
}

void GpuModel::drawRun(const Batch& batch, Slice instances) {
  // OpenGL 3.3 has no base instance, so the attributes move instead.
  gl::describe({{4, 4, GL_FLOAT, offsetof(GpuInstance, origin)}, {5, 4, GL_FLOAT, offsetof(GpuInstance, turn)}},
               sizeof(GpuInstance), gl::Rate::PerInstance, instances.first);
  glDrawElementsInstancedBaseVertex(GL_TRIANGLES, batch.indexCount, GL_UNSIGNED_INT,
                                    gl::bufferOffset(batch.firstIndex * sizeof(std::uint32_t)),
                                    static_cast<GLsizei>(instances.count), batch.baseVertex);
}

void GpuModel::draw(const std::function<bool(MaterialSlot)>& beginSlot,
                    const std::function<bool()>& isAbandoned) const {
  bind();
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (batches_[slot].empty() || !beginSlot(slot)) continue;
    for (const Batch& batch : batches_[slot]) {
      if (isAbandoned()) return;
      drawRun(batch, batch.instances);
    }
  }
}

void GpuModel::drawOnly(std::span<const std::uint32_t> instances,
                        const std::function<bool(std::uint32_t, MaterialSlot)>& beginPart) const {
  bind();
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    for (const std::uint32_t instance : instances) {
      const auto batch = std::ranges::upper_bound(batches_[slot], instance, {},
                                                  [](const Batch& b) { return b.instances.first + b.instances.count; });
      if (batch != batches_[slot].end() && batch->instances.first <= instance && beginPart(instance, slot))
        drawRun(*batch, {instance, 1});
    }
  }
}

}  // namespace ashlar
