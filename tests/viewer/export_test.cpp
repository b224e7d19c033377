#include "core/io/export.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <tiny_gltf.h>

#include "core/inspect/collision.h"
#include "core/mesh/compile.h"
#include "core/mesh/ray.h"
#include "tests/viewer/program.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOptions = "--set floors=6 --set footprintStyle=l-shape --set footprintHeightMode=podium-only";

Plan planOfOptions() { return planWith({"floors=6", "footprintStyle=l-shape", "footprintHeightMode=podium-only"}); }

fs::path exported(const Scratch& folder, std::string_view name, std::string_view options) {
  const Outcome outcome = runProgram(folder, fmt::format("export -o '{}' {}", name, options));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return folder / name;
}

tinygltf::Model readGltf(const fs::path& path) {
  tinygltf::Model gltf;
  std::string error;
  EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromFile(&gltf, &error, nullptr, path.string())) << error;
  return gltf;
}

int validate(const Scratch& folder, std::string_view files) {
  return finish(start(folder, fmt::format("node '{}' {}", sourcePath("tests/validate_gltf.js").string(), files)));
}

TEST(Export, EveryFormPassesTheKhronosValidator) {
  const Scratch folder;
  for (const std::string_view layout : kNames<Layout>) {
    for (const char* more : {"--lod 0", "--lod 1 --engine godot", "--lod 2 --engine unreal", "--lod 3"}) {
      exported(folder, fmt::format("{}{}.glb", layout, std::string_view(more).at(6)),
               fmt::format("{} --set buildingArchetype=terra-cotta-arcade --layout {} {}", kOptions, layout, more));
    }
  }
  EXPECT_EQ(validate(folder, "*.glb"), 0);
  std::string damaged = readFile(folder / "merged3.glb");
  damaged.replace(damaged.find("VEC3"), 4, "VEC2");
  folder.write("damaged", damaged);
  EXPECT_EQ(validate(folder, "damaged 2>/dev/null"), 1);
}

TEST(Export, AssimpReadsTheSameTrianglesAndBounds) {
  const Scratch folder;
  Model model;
  compile(planOfOptions(), model);
  for (const auto& [name, layout] :
       {std::pair("a.glb", "merged"), std::pair("b.glb", "shared"), std::pair("my tower é.obj", "merged")}) {
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(exported(folder, name, fmt::format("{} --layout {}", kOptions, layout)).string(),
                          aiProcess_PreTransformVertices);
    ASSERT_NE(scene, nullptr) << importer.GetErrorString();
    EnumArray<MaterialSlot, std::size_t> triangles{};
    glm::vec3 low(1e9F);
    glm::vec3 high(-1e9F);
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
      const aiMaterial& material = *std::span(scene->mMaterials, scene->mNumMaterials)[mesh->mMaterialIndex];
      const MaterialSlot slot =
          kAll<MaterialSlot>.at(findName(kNames<MaterialSlot>, material.GetName().C_Str()).value_or(99));
      triangles[slot] += mesh->mNumFaces;
      EXPECT_EQ(material.GetTextureCount(aiTextureType_DIFFUSE), textureSetOf(slot) ? 1U : 0U) << name;
      for (const aiVector3D& point : std::span(mesh->mVertices, mesh->mNumVertices)) {
        low = glm::min(low, {point.x, point.y, point.z});
        high = glm::max(high, {point.x, point.y, point.z});
      }
    }
    EXPECT_EQ(triangles, model.trianglesBySlot()) << name;
    EXPECT_LT(glm::distance(low, lowCorner(model.bounds())) + glm::distance(high, highCorner(model.bounds())),
              kTouching)
        << name;
  }
}

TEST(Export, TheDefaultIsOneMeshWithTangentsWhereThereIsANormalMap) {
  const Scratch folder;
  const tinygltf::Model gltf = readGltf(exported(folder, "a.glb", kOptions));
  ASSERT_EQ(gltf.meshes.size(), 1U);
  EXPECT_THAT(gltf.extensionsUsed, IsEmpty());
  EXPECT_EQ(gltf.meshes[0].primitives.size(), kCount<MaterialSlot>);
  for (const tinygltf::Primitive& primitive : gltf.meshes[0].primitives)
    EXPECT_EQ(primitive.attributes.contains("TANGENT"), gltf.materials.at(primitive.material).normalTexture.index >= 0);
  EXPECT_TRUE(readFile(folder / "a.glb") == readFile(exported(folder, "again.glb", kOptions)));
}

TEST(Export, SharingMakesATallBuildingSeveralTimesSmallerAndLosesNoTriangle) {
  const Scratch folder;
  const auto sizeOf = [&](const char* layout) {
    return fs::file_size(exported(folder, "a.glb", fmt::format("--set floors=100 --layout {}", layout)));
  };
  const auto merged = sizeOf("merged");
  EXPECT_LT(5 * sizeOf("shared"), merged);
  EXPECT_LT(5 * sizeOf("instanced"), merged);
  const tinygltf::Model gltf = readGltf(folder / "a.glb");
  std::size_t triangles = 0;
  for (const tinygltf::Node& node : gltf.nodes) {
    if (node.mesh < 0) continue;
    const int origins =
        node.extensions.at("EXT_mesh_gpu_instancing").Get("attributes").Get("TRANSLATION").GetNumberAsInt();
    for (const tinygltf::Primitive& primitive : gltf.meshes.at(node.mesh).primitives)
      triangles += gltf.accessors.at(origins).count * gltf.accessors.at(primitive.indices).count / 3;
  }
  Model model;
  compile(planWith({"floors=100"}), model);
  EXPECT_EQ(triangles, model.triangleCount());
}

TEST(Export, CollisionBoxesAreNamedForTheEngineAndLeaveAWayToTheDoor) {
  const Scratch folder;
  const Plan plan = planOfOptions();
  const std::vector<CollisionBox> boxes = collisionBoxesOf(plan);
  const auto countNamed = [&](const char* engine, const char* pattern) {
    return std::ranges::count_if(
        readGltf(exported(folder, "a.glb", fmt::format("{} --lod 3 --engine {}", kOptions, engine))).nodes,
        testing::Matches(testing::MatchesRegex(pattern)), &tinygltf::Node::name);
  };
  EXPECT_EQ(countNamed("godot", ".*-convcolonly"), std::ssize(boxes));
  EXPECT_EQ(countNamed("unreal", "UCX_building_[0-9]+"), std::ssize(boxes));
  const Metres front = massBounds(plan).plan.z.end;
  const auto blocks = [&](Metres x) {
    return std::ranges::any_of(boxes, [&](const CollisionBox& one) {
      return overlap(one.box, {{Interval::around(x, 1.2), {front, front + 9}}, {0, 2}});
    });
  };
  EXPECT_FALSE(blocks(0));
  EXPECT_TRUE(blocks(kBay / 2));
}

TEST(Export, CancellingLeavesTheOldFile) {
  const Scratch folder;
  folder.write("a.glb", "old");
  const ExportOptions options{.progress = [](float done) {
    if (done > 0.5F) throw InputError("cancelled");
  }};
  EXPECT_THAT(errorOf([&] { exportModel(folder / "a.glb", Settings{}, planWith({}), options); }),
              HasSubstr("cancelled"));
  EXPECT_EQ(readFile(folder / "a.glb"), "old");
  EXPECT_EQ(folder.fileCount(), 1U);
  fs::create_symlink("/dev/full", folder / "full.glb");
  EXPECT_THAT(runProgram(folder, "export -o full.glb").errors, HasSubstr("No space left"));
}

}  // namespace
}  // namespace ashlar
