#include "core/kit/kit.h"

#include <glm/geometric.hpp>

#include "core/kit/shapes.h"
#include "core/mesh/atlas.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Sketch build(const Module& module, const ModuleRequest& request, Lod lod = Lod::Full) {
  Sketch sketch;
  MeshWriter writer(sketch, lod);
  module.build(writer, request);
  return sketch;
}

ModuleRequest usualRequest(const Module& module) {
  return {static_cast<float>(module.usual.width), static_cast<float>(module.usual.height),
          static_cast<float>(module.usual.depth)};
}

/// Any legal size, variant and ends. Each axis is at one of its limits half of the time.
ModuleRequest randomRequest(const Module& module, Hash draw) {
  const auto share = [&](int axis) {
    return static_cast<float>(
        std::lerp(kSmallestModuleShare, kLargestModuleShare, std::clamp((2 * draw.with(axis).unit()) - 0.5, 0.0, 1.0)));
  };
  ModuleRequest request = usualRequest(module);
  request.width *= share(0);
  request.height *= share(1);
  request.depth *= share(2);
  const std::size_t variant = draw.with(3).bits() % (module.variants.size() + 1);
  if (variant < module.variants.size()) request.variant = module.variants[variant];
  constexpr auto kInscriptions = nameList("", "Abcdefghijklm nopqrstuvwxyz", "0123456789 & - . , '", "Union Trust");
  request.inscription = kInscriptions[draw.with(8).bits() % kInscriptions.size()];
  request.left = kAll<Corner>[draw.with(4).bits() % kCount<Corner>];
  request.right = kAll<Corner>[draw.with(5).bits() % kCount<Corner>];
  // Two inner mitres cannot pass each other.
  const auto inner = static_cast<float>(std::ranges::count(std::array{request.left, request.right}, Corner::Inner));
  if (request.width < inner * request.depth) request.left = request.right = Corner::Free;
  request.continuesBelow = module.repeat == Repeat::Up && draw.with(6).unit() < 0.5;
  request.continuesAbove = module.repeat == Repeat::Up && draw.with(7).unit() < 0.5;
  return request;
}

std::size_t trianglesIn(const Sketch& sketch) {
  std::size_t count = 0;
  for (const Mesh& mesh : sketch.meshes) count += mesh.triangleCount();
  return count;
}

template <class Visit>
void forEachTriangle(const Mesh& mesh, const Visit& visit) {
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    visit(mesh.vertices.at(mesh.indices[i]), mesh.vertices.at(mesh.indices[i + 1]),
          mesh.vertices.at(mesh.indices[i + 2]));
  }
}

/// The first thing wrong with the geometry, or nothing.
std::string flawOf(const Sketch& sketch, const LocalBounds& reach) {
  std::string flaw;
  for (const Mesh& mesh : sketch.meshes) {
    for (const Vertex& v : mesh.vertices) {
      const bool inside = glm::all(glm::greaterThan(v.position, reach.low - 0.005F)) &&
                          glm::all(glm::lessThan(v.position, reach.high + 0.005F));
      if (!inside) return fmt::format("a vertex at {} {} {} is out of reach", v.position.x, v.position.y, v.position.z);
      const bool isUsable = std::abs(glm::length(v.normal) - 1) < 1e-3F && std::isfinite(v.uv.x + v.uv.y);
      if (!isUsable) return "a normal or a UV is unusable";
    }
    forEachTriangle(mesh, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
      const glm::vec3 area = glm::cross(b.position - a.position, c.position - a.position);
      if (glm::length(area) < 1e-8F || glm::dot(area, a.normal + b.normal + c.normal) <= 0)
        flaw = "a triangle is degenerate or inside out";
    });
  }
  return flaw;
}

TEST(Kit, HasAll78ModulesOnceEach) {
  const std::vector<std::string_view> ids = moduleIds();
  EXPECT_EQ(ids.size(), 78U);
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), 78U);
}

TEST(Kit, EveryModuleIsWellFormedAndWithinReachAtEveryLegalSize) {
  for (const Module& module : kit()) {
    for (int i = 0; i < 40; ++i) {
      const ModuleRequest request = randomRequest(module, Hash().withText(module.id).with(i));
      const std::string flaw =
          flawOf(build(module, request, i % 2 == 0 ? Lod::Full : kAll<Lod>[(i / 2) % 4]), reachOf(module, request));
      if (flaw.empty()) continue;
      ADD_FAILURE() << fmt::format("{} {} at {} x {} x {}, {} to {}: {}", module.id, request.variant, request.width,
                                   request.height, request.depth, nameOf(request.left), nameOf(request.right), flaw);
      break;
    }
  }
}

TEST(Kit, LowerDetailNeverAddsTriangles) {
  for (const Module& module : kit()) {
    EnumArray<Lod, std::size_t> counts{};
    for (const Lod lod : kAll<Lod>) counts[lod] = trianglesIn(build(module, usualRequest(module), lod));
    EXPECT_TRUE(std::ranges::is_sorted(counts, std::greater{})) << module.id;
    EXPECT_GT(counts.front(), counts.back()) << module.id;
  }
}

TEST(Kit, EveryWindowHasGlassAndAnchorsAtEveryDetail) {
  for (const Module& module : kit()) {
    if (module.kind != ModuleKind::Window) continue;
    for (const Lod lod : kAll<Lod>) {
      const Sketch sketch = build(module, usualRequest(module), lod);
      EXPECT_GT(sketch.meshes[MaterialSlot::Glass].triangleCount(), 0U) << module.id;
      EXPECT_THAT(sketch.anchors, Contains(testing::Field(&Anchor::name, "sill"))) << module.id;
    }
  }
}

TEST(Kit, ALongerCorniceHasMoreBracketsAndNotWiderOnes) {
  const auto brackets = [](float width) {
    const Mesh mesh = build(*findModule("large-cornice"), {width, 0.9F, 0.9F}).meshes[MaterialSlot::Ornament];
    std::set<long> sides;
    const float root = std::ranges::min(mesh.vertices, {}, [](const Vertex& v) { return v.position.z; }).position.z;
    for (const Vertex& vertex : mesh.vertices) {
      if (vertex.position.z == root) sides.insert(std::lround(vertex.position.x * 1000));
    }
    return std::pair(sides.size() / 2, *std::next(sides.begin()) - *sides.begin());
  };
  EXPECT_EQ(brackets(3.2F), std::pair(std::size_t{4}, 192L));
  EXPECT_EQ(brackets(6.4F), std::pair(std::size_t{8}, 192L));
}

TEST(Kit, ACourseIsMitredByItsCornerKindAndShedsWater) {
  const Sketch sketch =
      build(*findModule("belt-course-small"),
            {.width = 4, .height = 0.3F, .depth = 0.25F, .left = Corner::Inner, .right = Corner::Outer});
  ASSERT_EQ(sketch.ledges.size(), 1U);
  EXPECT_EQ(sketch.ledges[0].from, glm::vec3(-1.75F, 0, 0.25F));
  EXPECT_EQ(sketch.ledges[0].to, glm::vec3(2.25F, 0, 0.25F));
}

TEST(Profiles, CurvesShadeSmoothlyAndEdgesStayCrisp) {
  Sketch sketch;
  MeshWriter writer(sketch, Lod::Full);
  sweep(writer, kBronze, Profile(Lod::Full, {0, 0}).ovolo(1, 1).out(0), pathThrough(Plane::Plan, {{0, 0}, {1, 0}}));
  std::map<std::pair<float, float>, std::set<float>> normalsAt;
  for (const Vertex& v : sketch.meshes[MaterialSlot::Bronze].vertices)
    normalsAt[{v.position.y, v.position.z}].insert(v.normal.y);
  ASSERT_EQ(normalsAt.size(), 5U);
  for (const auto& [knot, normals] : normalsAt) EXPECT_EQ(normals.size(), knot == std::pair(1.0F, 1.0F) ? 2U : 1U);
}

TEST(Atlas, ALargeFaceIsCutIntoTilesOfOneCell) {
  const auto wall = [](Lod lod, double variation) {
    Sketch sketch;
    MeshWriter writer(sketch, lod, {variation});
    panel(writer, kLimestone, {0, 0}, {10, 3});
    return sketch.meshes[MaterialSlot::Limestone];
  };
  const auto cellsOf = [](const Mesh& mesh) {
    std::set<int> cells;
    for (const Vertex& v : mesh.vertices)
      cells.insert(static_cast<int>(v.uv.x * kAtlasColumns) + (kAtlasColumns * static_cast<int>(v.uv.y * kAtlasRows)));
    return cells;
  };
  EXPECT_EQ(wall(Lod::Full, 0).triangleCount(), 2U * 7 * 3);
  EXPECT_EQ(wall(Lod::Reduced, 0).triangleCount(), 2U * 7 * 3);
  EXPECT_EQ(wall(Lod::Coarse, 0).triangleCount(), 2U);
  EXPECT_THAT(cellsOf(wall(Lod::Full, 0)), ElementsAre(kCoherentCell));
  EXPECT_GT(cellsOf(wall(Lod::Full, 1)).size(), 3U);
}

TEST(Atlas, StoneHasOneScaleOnEveryModule) {
  for (const Module& module : kit()) {
    double metres = 0;
    double tiles = 0;
    forEachTriangle(build(module, usualRequest(module)).meshes[MaterialSlot::Limestone],
                    [&](const Vertex& a, const Vertex& b, const Vertex& c) {
                      metres += glm::length(glm::cross(b.position - a.position, c.position - a.position));
                      tiles += glm::length(
                          glm::cross(glm::vec3((b.uv - a.uv) / kCellSpan, 0), glm::vec3((c.uv - a.uv) / kCellSpan, 0)));
                    });
    if (metres == 0) continue;
    EXPECT_NEAR(std::sqrt(metres / tiles), kTileMetres, 0.04 * kTileMetres) << module.id;
  }
}

}  // namespace
}  // namespace ashlar
