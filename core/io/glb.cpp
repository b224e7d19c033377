#include "core/io/glb.h"

#include <glm/gtc/constants.hpp>

#include "core/base/error.h"
#include "core/inspect/collision.h"
#include "core/inspect/subject.h"
#include "core/io/gltf_meshes.h"
#include "core/io/json.h"
#include "core/mesh/ray.h"

namespace ashlar {
namespace {

using nlohmann::json;
using Target = GltfBuilder::Target;
using Component = GltfBuilder::Component;

constexpr const char* kInstancing = "EXT_mesh_gpu_instancing";

/// As x, y, z, w.
glm::vec4 rotationOf(Side side) {
  constexpr auto kRoot = glm::one_over_root_two<float>();
  constexpr EnumArray<Side, glm::vec4> kTurns{
      {{{0, 0, 0, 1}, {0, 1, 0, 0}, {0, -kRoot, 0, kRoot}, {0, kRoot, 0, kRoot}}}};
  return kTurns[side];
}

/// Adds the nodes under the scene's root, and returns how many there are.
std::size_t addSharedNodes(GltfBuilder& gltf, const Plan& plan, const Model& model,
                           std::span<const Prototype* const> meshes) {
  // A long or tall placement is several instances, so its id takes a number.
  std::map<std::pair<Source::Kind, std::uint32_t>, int> parts;
  std::size_t count = 0;
  for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
    for (const Instance& instance : meshes[mesh]->instances.of(model.instances)) {
      const json name = fmt::format("{}#{}", idOf(plan, Subject::of(instance.source)),
                                    parts[{instance.source.kind, instance.source.index}]++);
      const glm::vec4 turn = rotationOf(instance.side);
      const glm::vec3 at = instance.origin;
      count = 1 + gltf.addText("nodes",
                               fmt::format(R"({{"name":{},"mesh":{},"translation":[{},{},{}],"rotation":[0,{},0,{}]}})",
                                           name.dump(), mesh, at.x, at.y, at.z, turn.y, turn.w));
    }
  }
  return count;
}

std::size_t addInstancedNodes(GltfBuilder& gltf, const Model& model, std::span<const Prototype* const> meshes) {
  gltf.set("extensionsUsed", {kInstancing});
  gltf.set("extensionsRequired", {kInstancing});
  for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
    std::vector<glm::vec3> origins;
    std::vector<glm::vec4> turns;
    for (const Instance& instance : meshes[mesh]->instances.of(model.instances)) {
      origins.push_back(instance.origin);
      turns.push_back(rotationOf(instance.side));
    }
    const json attributes{
        {"TRANSLATION",
         gltf.addAccessor(gltf.addData(origins, Target::Other), 0, origins.size(), "VEC3", Component::Float)},
        {"ROTATION", gltf.addAccessor(gltf.addData(turns, Target::Other), 0, turns.size(), "VEC4", Component::Float)}};
    gltf.add("nodes", {{"name", meshNameOf(*meshes[mesh])},
                       {"mesh", mesh},
                       {"extensions", {{kInstancing, {{"attributes", attributes}}}}}});
  }
  return meshes.size();
}

std::size_t addCollisionNodes(GltfBuilder& gltf, const Plan& plan, Engine engine) {
  // Corner i has the high x if bit 0 is set, the high y for bit 1, and the high z for bit 2.
  constexpr std::array<std::uint32_t, 36> kTriangles{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                                     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
  const std::size_t indices = gltf.addAccessor(gltf.addData(kTriangles, Target::Indices), 0, kTriangles.size(),
                                               "SCALAR", Component::UnsignedInt);
  std::size_t count = 0;
  for (const auto& [kind, box] : collisionBoxesOf(plan)) {
    const std::size_t corners = gltf.addAccessor(gltf.addData(cornersOf(box), Target::Vertices), 0, 8, "VEC3",
                                                 Component::Float, boundsText({lowCorner(box), highCorner(box)}));
    const std::string name = engine == Engine::Godot ? fmt::format("{}_{:02}-convcolonly", nameOf(kind), count)
                                                     : fmt::format("UCX_building_{:02}", count);
    const json primitive{{"attributes", {{"POSITION", corners}}}, {"indices", indices}};
    gltf.add("nodes", {{"name", name},
                       {"mesh", gltf.add("meshes", {{"name", name}, {"primitives", json::array({primitive})}})}});
    ++count;
  }
  return count;
}

}  // namespace

void writeGlb(std::ostream& output, const Plan& plan, const Model& model, const ExportOptions& options,
              std::string_view document) {
  GltfBuilder gltf;
  gltf.set("asset", {{"version", "2.0"}, {"generator", "Ashlar"}, {"extras", {{"ashlar", json::parse(document)}}}});
  const Baker baker(plan, model, options.layout == Layout::Merged);
  std::size_t nodes = 1;
  if (options.layout == Layout::Merged) {
    addMergedMesh(gltf, model, baker, options);
    gltf.add("nodes", {{"name", "building"}, {"mesh", 0}});
  } else {
    const std::vector<const Prototype*> meshes = addPrototypeMeshes(gltf, model, baker, options);
    nodes = options.layout == Layout::Shared ? addSharedNodes(gltf, plan, model, meshes)
                                             : addInstancedNodes(gltf, model, meshes);
  }
  if (options.engine != Engine::None) nodes += addCollisionNodes(gltf, plan, options.engine);
  std::vector<std::size_t> roots(nodes);
  std::iota(roots.begin(), roots.end(), 0);
  if (options.layout != Layout::Merged) roots = {gltf.add("nodes", {{"name", "building"}, {"children", roots}})};
  gltf.set("scene", gltf.add("scenes", {{"nodes", roots}}));
  gltf.write(output);
}

std::string documentInGlb(std::istream& input) {
  const JsonDocument gltf(jsonInGlb(input));
  const auto extras = gltf.root()["asset"].find("extras");
  const auto document = extras ? extras->find("ashlar") : std::nullopt;
  if (!document) throw InputError("this model carries no building; use one as Ashlar wrote it");
  return document->dump();
}

}  // namespace ashlar
