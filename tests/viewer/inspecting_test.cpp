#include "core/inspect/subject.h"
#include "core/mesh/ray.h"
#include "tests/viewer/window.h"
#include "viewer/scene/camera.h"

namespace ashlar {
namespace {

TEST_F(Viewer, AClickOnAForeignPlansFindingSelectsAndFramesIt) {
  const std::filesystem::path path = sourcePath("tests/data/peer-plans/tower-over-void.json");
  const Plan plan = checkedPlanOf(openDocument(path));
  const Finding& unsupported = theOne(plan.findings, [](const Finding& one) { return one.rule == "support"; });
  open(fmt::format("'{}'", path.string()));
  click("rule:support");
  click("finding:support:0");
  EXPECT_EQ(state()["selected"], std::to_string(&unsupported - plan.findings.data() + 1));
  EXPECT_EQ(state()["provenance"]["Likely cause"], unsupported.cause);
  const json seen = state()["camera"];
  const Camera camera{
      {seen["target"][0], seen["target"][1], seen["target"][2]}, seen["distance"], seen["yaw"], seen["pitch"]};
  const Ray sight = camera.rayThrough({0, 0}, 1);
  const glm::vec3 centre = (lowCorner(unsupported.region) + highCorner(unsupported.region)) / 2.0F;
  EXPECT_LT(glm::distance(sight.at(glm::distance(sight.origin, centre)), centre), 0.25F * camera.halfHeight());
  EXPECT_LT(camera.eye().y, centre.y);  // an underside is seen from below
  EXPECT_GT(shareOf(screenshot("ashlar-001.png"), palette::kVermilion), 0.005);
  EXPECT_EQ(click("link:" + unsupported.subjects.front())["selected"], unsupported.subjects.front());
}

TEST_F(Viewer, PicksInThePictureAndFollowsInTheOutlinerAndTheElevation) {
  open("--set floors=9");
  click("tab:Outliner");
  const std::string picked = click("picture")["selected"];
  EXPECT_TRUE(state()["provenance"].contains("Rule"));
  EXPECT_TRUE(state()["controls"].contains("row:" + picked));
  EXPECT_GT(send("key h")["hiddenInstances"], 0);
  EXPECT_NE(click("picture")["selected"], picked);
  EXPECT_EQ(send("key u")["hiddenInstances"], 0);
  click("picture");
  click("button:Elevation");
  const std::string edge = state()["provenance"]["Edge"];
  send("key Escape");
  EXPECT_THAT(click("elevation")["selected"].get<std::string>(), testing::StartsWith(edge));
}

TEST_F(Viewer, AnExampleOpensAtItsFindingEvenIfOnlyTheMeshShowsIt) {
  open("--set floors=9");
  click("tab:Help");
  click("example:stretched-stone");
  waitUntil([](const json& now) { return !now["selected"].get<std::string>().empty(); });
  EXPECT_EQ(state()["provenance"]["Rule"], "mesh-stone-scale");
}

}  // namespace
}  // namespace ashlar
