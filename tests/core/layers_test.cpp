#include "core/debug/layers.h"

#include "core/debug/specimen.h"
#include "core/kit/kit.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

DrawList drawn(const Plan& plan, ViewLayer layer, LayerChoice choice = {}) {
  Model model;
  compile(plan, model);
  choice.shown[layer] = true;
  return drawLayers({plan, model, choice});
}

TEST(Layers, TopologyLabelsEveryTier) {
  const Plan plan = planWith({"massingPattern=twin-towers"});
  EXPECT_TRUE(
      std::ranges::equal(drawn(plan, ViewLayer::Topology).labels, plan.tiers, {}, &DebugLabel::text, &Tier::name));
}

TEST(Layers, BlockersShowThroughTheMass) {
  const DrawList list = drawn(planWith({"footprintStyle=u-shape"}), ViewLayer::Edges);
  // Five levels have two seams each, seen from both sides.
  EXPECT_EQ(std::ranges::count(list.lines, Hidden::Show, &DebugLine::hidden), 20);
  EXPECT_THAT(list.markers, Contains(testing::Field(&DebugMarker::shape, Shape::Diamond)).Times(20));
}

TEST(Layers, OwnershipCanBeFiltered) {
  const Plan plan = planWith({});
  LayerChoice onlyTrim;
  onlyTrim.hiddenOwners.fill(true);
  onlyTrim.hiddenOwners[Layer::Trim] = false;
  const DrawList list = drawn(plan, ViewLayer::Ownership, onlyTrim);
  EXPECT_EQ(std::ssize(list.panels), std::ranges::count(plan.placements, Layer::Trim, &Placement::layer));
  EXPECT_THAT(list.legends.at(0).entries, ElementsAre(testing::Field(&Legend::Entry::text, "trim")));
}

TEST(Layers, ZonesGetOnePanelEach) {
  const Plan plan = planWith({});
  EXPECT_EQ(drawn(plan, ViewLayer::Zones).panels.size(), plan.zones.size());
}

TEST(Layers, NoLegendUsesAColourTwice) {
  const Plan plan = planWith(
      {"massingPattern=twin-towers", "widthBays=19", "footprintStyle=u-shape", "footprintHeightMode=lower-tiers-only"});
  for (const ViewLayer layer : {ViewLayer::Topology, ViewLayer::Edges, ViewLayer::Ownership, ViewLayer::Zones,
                                ViewLayer::Materials, ViewLayer::Caps}) {
    const std::vector<Legend::Entry> entries = drawn(plan, layer).legends.at(0).entries;
    EXPECT_GE(entries.size(), 4U) << nameOf(layer);
    for (const Legend::Entry& entry : entries)
      EXPECT_EQ(std::ranges::count(entries, entry.colour, &Legend::Entry::colour), 1) << entry.text;
  }
}

TEST(Layers, CountsAreGroupedInThousands) {
  EXPECT_EQ(countText(999), "999");
  EXPECT_EQ(countText(1234567), "1,234,567");
}

TEST(Specimen, ShowsAModulesAnchorsAndTriangles) {
  const Specimen specimen = Specimen::of(*findModule("window-3m"));
  Model model;
  compileSpecimen(specimen, model);
  const DrawList list = drawSpecimen(specimen, model);
  EXPECT_THAT(list.labels,
              ElementsAre(testing::Field(&DebugLabel::text, "sill"), testing::Field(&DebugLabel::text, "head")));
  EXPECT_THAT(list.legends.back().entries, Contains(testing::FieldsAre(testing::_, testing::_, "glass", "2")));
}

}  // namespace
}  // namespace ashlar
