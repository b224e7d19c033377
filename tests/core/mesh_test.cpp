#include <glm/geometric.hpp>
#include <tbb/task_arena.h>

#include "core/check/mesh_check.h"
#include "core/io/settings_json.h"
#include "core/mesh/compile.h"
#include "core/mesh/merge.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Model modelOf(const Plan& plan, Lod lod = Lod::Full) {
  Model model;
  compile(plan, model, lod);
  return model;
}

Plan smallPlan() { return planWith({"floors=7", "widthBays=7", "depthBays=5"}); }

TEST(Compile, ATallerBuildingAddsInstancesAndHardlyAnyPrototypes) {
  const Model low = modelOf(planWith({"floors=30"}));
  const Model tall = modelOf(planWith({"floors=150"}));
  EXPECT_GT(tall.instances.size(), 4 * low.instances.size());
  EXPECT_LT(tall.prototypes.size(), low.prototypes.size() + 20);
}

TEST(Compile, EveryPlacementCapAndSupportIsDrawn) {
  const Plan plan = planWith({"footprintStyle=u-shape", "footprintHeightMode=podium-only"});
  std::set<std::pair<Source::Kind, std::uint32_t>> sources;
  for (const Instance& instance : modelOf(plan).instances) sources.emplace(instance.source.kind, instance.source.index);
  EXPECT_EQ(sources.size(), plan.placements.size() + plan.caps.size() + plan.supports.size());
}

TEST(Compile, AReusedModelHoldsNothingOfTheLastBuilding) {
  Model reused = modelOf(planWith({"massingPattern=twin-towers"}));
  compile(smallPlan(), reused);
  const Model fresh = modelOf(smallPlan());
  EXPECT_EQ(reused.trianglesBySlot(), fresh.trianglesBySlot());
  EXPECT_EQ(reused.bounds(), fresh.bounds());
}

TEST(Merge, GivesOneMeshForEachSlotWithGlassFacingOutOnAllSides) {
  const Model model = modelOf(planWith({}));
  SlotMeshes merged;
  merge(model, merged);
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    EXPECT_GT(merged[slot].triangleCount(), 0U) << nameOf(slot);
    EXPECT_EQ(merged[slot].triangleCount(), model.trianglesBySlot()[slot]);
    EXPECT_EQ(std::ranges::max(merged[slot].indices), merged[slot].vertices.size() - 1);
  }
  for (const Vertex& vertex : merged[MaterialSlot::Glass].vertices) {
    if (vertex.position.y < kPodiumFloorHeight) continue;
    ASSERT_GT(glm::dot(vertex.normal, vertex.position), 0);
  }
}

TEST(MeshCheck, EveryPresetIsClean) {
  for (const std::string_view name : presetNames()) {
    Settings settings;
    applyPreset(name, settings);
    const Plan plan = generatePlan(settings);
    EXPECT_THAT(messagesOf(checkMesh(plan, modelOf(plan))), IsEmpty()) << name;
  }
}

TEST(MeshCheck, LowerDetailIsCleanToo) {
  const Plan plan = planWith({"footprintStyle=l-shape", "footprintHeightMode=lower-tiers-only"});
  for (const Lod lod : {Lod::Reduced, Lod::Coarse, Lod::Block}) {
    EXPECT_THAT(messagesOf(checkMesh(plan, modelOf(plan, lod))), IsEmpty()) << nameOf(lod);
  }
}

TEST(MeshCheck, BracketsAndDentilsShareNoPlaneWithWhatCrossesTheirCourse) {
  const Plan portico = generatePlan({.widthBays = 5,
                                     .podiumFloors = 2,
                                     .roofStyle = RoofStyle::ServicePenthouse,
                                     .partyWalls = {Side::Left, Side::Right}});
  EXPECT_THAT(messagesOf(checkMesh(portico, modelOf(portico))), IsEmpty());
  const Plan pylon =
      planWith({"buildingArchetype=federal-fortress", "widthBays=11", "depthBays=12", "floors=8", "podiumFloors=5",
                "massingPattern=outer-ring", "innerCourtDepth=0.63", "innerCourtOffsetZ=-0.2",
                "podiumStyle=service-bank", "crownStyle=corner-parapets", "roofStyle=pyramidal-metal"});
  EXPECT_THAT(messagesOf(checkMesh(pylon, modelOf(pylon))), IsEmpty());
}

constexpr const char* kWindow = "shaft-1/left/0/infill/f0/b1";

auto blames(const char* rule, const char* id) { return Contains(AllOf(testing::StartsWith(rule), HasSubstr(id))); }

Prototype& prototypeOf(Model& model, std::string_view module) {
  return theOne(model.prototypes, [&](const Prototype& p) { return p.module->id == module; });
}

TEST(MeshCheck, TracesALeakToItsPlacement) {
  const Plan plan = smallPlan();
  Plan holed = plan;
  std::erase_if(holed.placements, [&](const Placement& p) { return placementId(plan, p) == kWindow; });
  EXPECT_THAT(messagesOf(checkMesh(plan, modelOf(holed))), blames("mesh-leak", kWindow));
}

TEST(MeshCheck, TracesZFightingToBothPlacements) {
  Plan plan = smallPlan();
  Placement copy = placementNamed(plan, kWindow);
  copy.name = {.part = plan.symbols.add("the-copy"), .isWholeId = true};
  plan.placements.push_back(copy);
  EXPECT_THAT(messagesOf(checkMesh(plan, modelOf(plan))),
              Contains(AllOf(testing::StartsWith("mesh-coplanar"), HasSubstr(kWindow), HasSubstr("the-copy"))));
}

TEST(MeshCheck, FindsAFloatingStatue) {
  Plan plan = smallPlan();
  Placement& statue = placementNamed(plan, "crown/roof/statue");
  statue.y = {statue.y.start + 0.2, statue.y.end + 0.2};
  EXPECT_THAT(messagesOf(checkMesh(plan, modelOf(plan))), blames("mesh-floating", "crown/roof/statue"));
}

TEST(MeshCheck, FindsReversedDegenerateAndStrayTriangles) {
  const Plan plan = smallPlan();
  Model model = modelOf(plan);
  const auto indicesOf = [&](const Prototype& p, MaterialSlot slot) {
    return std::span(model.pages[p.page].meshes[slot].indices)
        .subspan(p.ranges[slot].firstIndex, p.ranges[slot].indexCount);
  };
  std::ranges::reverse(indicesOf(prototypeOf(model, "sloped-metal-roof"), MaterialSlot::Roof));
  const auto clock = indicesOf(prototypeOf(model, "clock-medallion"), MaterialSlot::Ornament);
  clock[1] = clock[0];
  prototypeOf(model, "roof-lantern").bounds.high.x += 1;
  EXPECT_THAT(messagesOf(checkMesh(plan, model)),
              AllOf(blames("mesh-back-face", "metal-roof"), blames("mesh-degenerate", "portico-clock"),
                    blames("mesh-overhang", "lantern")));
}

TEST(MeshCheck, FindsDetailThatIsBuriedInTheMass) {
  Plan plan = smallPlan();
  for (Placement& placement : plan.placements)
    placement.normalOffset -= placement.layer != Layer::Infill && placement.edge ? 6 : 0;
  EXPECT_THAT(rulesOf(checkMesh(plan, modelOf(plan))), Contains("mesh-buried"));
}

TEST(Compile, RefusesAnOversizedPlanOnAnyNumberOfThreads) {
  Plan plan = planWith({});
  Placement wall = placementsOf(plan, "window-3m").at(0);
  wall.module = plan.symbols.add("blank-bay");
  for (int i = 0; i < 7; ++i) {
    wall.span = wall.y = {0, 900.0 + i};
    plan.placements.push_back(wall);
  }
  Model model;
  EXPECT_THAT(errorOf([&] { tbb::task_arena(4).execute([&] { compile(plan, model); }); }), HasSubstr("too large"));
}

}  // namespace
}  // namespace ashlar
