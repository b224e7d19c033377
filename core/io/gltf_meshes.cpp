#include "core/io/gltf_meshes.h"

#include <fmt/core.h>

#include "core/io/in_order.h"
#include "core/mesh/tangents.h"

namespace ashlar {
namespace {

using nlohmann::json;
using Target = GltfBuilder::Target;
using Component = GltfBuilder::Component;

/// The jobs that fill one primitive, and the mesh that it belongs to.
struct Primitive {
  std::size_t mesh;
  std::vector<MergeJob> jobs;

  [[nodiscard]] MaterialSlot slot() const { return jobs.front().slot; }
  [[nodiscard]] std::size_t vertexCount() const { return jobs.back().firstVertex + jobs.back().vertexCount(); }
  [[nodiscard]] std::size_t indexCount() const { return jobs.back().firstIndex + jobs.back().indexCount(); }
};

/// Exact, as glTF demands: quarter turns lose nothing, and adding the origin keeps the order of values.
LocalBounds boundsOf(const Model& model, const Primitive& primitive) {
  constexpr float kFar = std::numeric_limits<float>::max();
  LocalBounds all{glm::vec3(kFar), glm::vec3(-kFar)};
  const auto grow = [](LocalBounds& bounds, glm::vec3 point) {
    bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
  };
  for (const MergeJob& job : primitive.jobs) {
    LocalBounds own{glm::vec3(kFar), glm::vec3(-kFar)};
    for (const Vertex& vertex : job.range().verticesIn(model.meshOf(*job.prototype, job.slot)))
      grow(own, vertex.position);
    for (const Instance& instance : job.instances) {
      grow(all, instance.worldFromLocal(own.low));
      grow(all, instance.worldFromLocal(own.high));
    }
  }
  return all;
}

std::size_t addTexture(GltfBuilder& gltf, const TextureFile& file) {
  const json image{{"name", file.name.substr(0, file.name.rfind('.'))},
                   {"bufferView", gltf.addData(file.bytes, Target::Other)},
                   {"mimeType", file.isPng() ? "image/png" : "image/jpeg"}};
  return gltf.add("textures", {{"source", gltf.add("images", image)}});
}

std::size_t addMaterial(GltfBuilder& gltf, MaterialSlot slot, const Material& material, const Textures& textures) {
  json pbr{{"baseColorFactor", {material.colour.x, material.colour.y, material.colour.z, 1}},
           {"roughnessFactor", material.roughness},
           {"metallicFactor", material.metallic}};
  json named{{"name", nameOf(slot)}};
  if (const std::optional<TextureSet> set = textureSetOf(slot)) {
    pbr["baseColorTexture"]["index"] = addTexture(gltf, textures[*set][TextureMap::Albedo]);
    named["normalTexture"]["index"] = addTexture(gltf, textures[*set][TextureMap::Normal]);
  }
  named["pbrMetallicRoughness"] = pbr;
  return gltf.add("materials", named);
}

/// Neighbouring jobs that are written together.
struct Block {
  std::vector<MergeJob> jobs;
  std::size_t elements = 0;
};

using ElementCount = std::size_t (MergeJob::*)() const;

std::vector<Block> blocksOf(std::span<const MergeJob> jobs, ElementCount countOf, std::size_t elementsInBlock) {
  std::vector<Block> blocks;
  for (const MergeJob& job : jobs) {
    if (blocks.empty() || blocks.back().elements >= elementsInBlock) blocks.emplace_back();
    blocks.back().jobs.push_back(job);
    blocks.back().elements += (job.*countOf)();
  }
  return blocks;
}

/// Promises one kind of element for each of the jobs. `fill` is given a job and the room for its elements.
template <class Element, class Fill>
void promiseStream(GltfBuilder& gltf, std::span<const MergeJob> jobs, ElementCount countOf, const Fill& fill,
                   const std::function<void(float)>& progress) {
  constexpr std::size_t kBytesInBlock = 256 * std::size_t{1024};  // the kernel takes twice as long over writes of 50 KB
  gltf.promise([=, blocks = blocksOf(jobs, countOf, kBytesInBlock / sizeof(Element))](std::ostream& output) {
    const auto make = [&](std::size_t i, Buffer<Element>& buffer) {
      buffer.clear();
      buffer.resize(blocks[i].elements);
      std::span<Element> room = buffer;
      for (const MergeJob& job : blocks[i].jobs) {
        fill(job, room);
        room = room.subspan((job.*countOf)());
      }
    };
    writeInOrder<Buffer<Element>>(output, blocks.size(), make, [&](std::size_t i) {
      progress(static_cast<float>(i) / static_cast<float>(blocks.size()));
    });
  });
}

/// The buffer gets all vertices, then all tangents, and then all indices.
void addMeshes(GltfBuilder& gltf, std::span<const std::string> names, std::span<const Primitive> primitives,
               const Model& model, const Baker& baker, const ExportOptions& options) {
  std::vector<MergeJob> jobs;
  std::vector<MergeJob> texturedJobs;
  std::vector<json> described(primitives.size());
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    const std::size_t count = primitives[i].vertexCount();
    const std::size_t view = gltf.addView(count * sizeof(Vertex), Target::Vertices, sizeof(Vertex));
    described[i]["attributes"] = {
        {"POSITION", gltf.addAccessor(view, offsetof(Vertex, position), count, "VEC3", Component::Float,
                                      boundsText(boundsOf(model, primitives[i])))},
        {"NORMAL", gltf.addAccessor(view, offsetof(Vertex, normal), count, "VEC3", Component::Float)},
        {"TEXCOORD_0", gltf.addAccessor(view, offsetof(Vertex, uv), count, "VEC2", Component::Float)},
        {"COLOR_0", gltf.addAccessor(view, offsetof(Vertex, tint), count, "VEC4", Component::UnsignedByte,
                                     R"(,"normalized":true)")}};
    std::ranges::copy(primitives[i].jobs, std::back_inserter(jobs));
  }
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    if (!textureSetOf(primitives[i].slot())) continue;
    const std::size_t count = primitives[i].vertexCount();
    described[i]["attributes"]["TANGENT"] =
        gltf.addAccessor(gltf.addView(count * sizeof(glm::vec4), Target::Vertices), 0, count, "VEC4", Component::Float);
    std::ranges::copy(primitives[i].jobs, std::back_inserter(texturedJobs));
  }
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    const std::size_t count = primitives[i].indexCount();
    described[i]["indices"] = gltf.addAccessor(gltf.addView(count * sizeof(std::uint32_t), Target::Indices), 0, count,
                                               "SCALAR", Component::UnsignedInt);
  }
  const auto stage = [&](float from, float to) {
    return [&options, from, to](float done) { options.progress(std::lerp(from, to, done)); };
  };
  promiseStream<Vertex>(
      gltf, jobs, &MergeJob::vertexCount,
      [&](const MergeJob& job, std::span<Vertex> to) { baker.bakeVertices(job, to); }, stage(0, 0.7F));
  promiseStream<glm::vec4>(
      gltf, texturedJobs, &MergeJob::vertexCount,
      [&](const MergeJob& job, std::span<glm::vec4> to) { copyTangents(job, model, to); }, stage(0.7F, 0.9F));
  promiseStream<std::uint32_t>(
      gltf, jobs, &MergeJob::indexCount,
      [&](const MergeJob& job, std::span<std::uint32_t> to) { job.copyIndices(model, to); }, stage(0.9F, 1));

  const auto triangles = model.trianglesBySlot();
  EnumArray<MaterialSlot, std::size_t> materials{};
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (triangles[slot] > 0) materials[slot] = addMaterial(gltf, slot, baker.materialOf(slot), options.textures);
  }
  std::vector<json> meshes(names.size());
  for (std::size_t i = 0; i < primitives.size(); ++i) {
    described[i]["material"] = materials[primitives[i].slot()];
    meshes[primitives[i].mesh].push_back(std::move(described[i]));
  }
  for (std::size_t i = 0; i < names.size(); ++i)
    gltf.add("meshes", {{"name", names[i]}, {"primitives", std::move(meshes[i])}});
}

}  // namespace

std::string boundsText(const LocalBounds& bounds) {
  const auto [low, high] = std::pair<glm::dvec3, glm::dvec3>(bounds.low, bounds.high);
  return fmt::format(R"(,"min":[{},{},{}],"max":[{},{},{}])", low.x, low.y, low.z, high.x, high.y, high.z);
}

std::string meshNameOf(const Prototype& prototype) {
  const ModuleRequest& form = prototype.request;
  const Hash rest = Hash().withText(fmt::format("{} {} {} {} {} {} {} {} {}", form.width, form.height, form.depth,
                                                form.variant, nameOf(form.facing), nameOf(form.left),
                                                nameOf(form.right), form.continuesBelow, form.continuesAbove));
  return fmt::format("{}_{:08x}", prototype.module->id, rest.bits() >> 32U);
}

void addMergedMesh(GltfBuilder& gltf, const Model& model, const Baker& baker, const ExportOptions& options) {
  std::vector<Primitive> primitives;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (std::vector<MergeJob> jobs = mergeJobs(model, slot); !jobs.empty()) primitives.push_back({0, std::move(jobs)});
  }
  addMeshes(gltf, std::vector<std::string>{"building"}, primitives, model, baker, options);
}

std::vector<const Prototype*> addPrototypeMeshes(GltfBuilder& gltf, const Model& model, const Baker& baker,
                                                 const ExportOptions& options) {
  static constexpr std::array<Instance, 1> kUnmoved{{{glm::vec3(0), Side::Front, {}}}};
  std::vector<const Prototype*> prototypes;
  std::vector<std::string> names;
  std::vector<Primitive> primitives;
  for (const Prototype& prototype : model.prototypes) {
    if (prototype.triangleCount() == 0) continue;
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      if (prototype.ranges[slot].indexCount > 0) primitives.push_back({names.size(), {{&prototype, slot, kUnmoved}}});
    }
    prototypes.push_back(&prototype);
    names.push_back(meshNameOf(prototype));
  }
  addMeshes(gltf, names, primitives, model, baker, options);
  return prototypes;
}

}  // namespace ashlar
