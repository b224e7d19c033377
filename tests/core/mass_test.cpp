#include <nlohmann/json.hpp>

#include "core/io/document.h"
#include "core/plan/topology.h"
#include "tests/support.h"

namespace ashlar {
namespace {

bool matches(const Tier& tier, const nlohmann::json& expected) {
  const std::array own{tier.rect.x.centre(), tier.rect.z.centre(), tier.rect.x.length(),
                       tier.rect.z.length(), tier.y.start,         tier.y.length()};
  return expected[0] == nameOf(tier.role) &&
         std::equal(own.begin(), own.end(), expected.begin() + 1, [](double a, double b) { return near(a, b); });
}

TEST(Mass, MatchesThePeersSoundCasesToTheMillimetre) {
  std::ifstream cases(sourcePath("tests/data/mass-cases.jsonl"));
  int count = 0;
  for (std::string line; std::getline(cases, line); ++count) {
    const auto json = nlohmann::json::parse(line);
    const Plan plan = checkedPlanOf(readDocument(json["settings"].dump()));
    for (const auto& expected : json["tiers"]) {
      EXPECT_TRUE(std::ranges::any_of(plan.tiers, [&](const Tier& tier) { return matches(tier, expected); }))
          << "case " << count << ": " << expected;
    }
  }
  EXPECT_EQ(count, 90);
}

TEST(Mass, TheHeightModeSaysHowFarAShapeGoes) {
  const auto piecesByLevel = [](std::string_view mode) {
    std::vector<std::size_t> counts;
    for (const TierGroup& level : levelsOf(planWith({"footprintStyle=u-shape", mode}).tiers))
      counts.push_back(level.size());
    return counts;
  };
  EXPECT_THAT(piecesByLevel("footprintHeightMode=full-height"), ElementsAre(3, 3, 3, 3, 3));
  EXPECT_THAT(piecesByLevel("footprintHeightMode=lower-tiers-only"), ElementsAre(3, 3, 1, 1, 1));
  EXPECT_THAT(piecesByLevel("footprintHeightMode=podium-only"), ElementsAre(3, 1, 1, 1, 1));
}

TEST(Mass, ASetbackOfACompoundLevelOnlyRemovesMass) {
  for (int i = 0; i < 150; ++i) {
    Settings settings = randomSettings(i);
    settings.footprintHeightMode = HeightMode::FullHeight;
    const Plan plan = generatePlan(settings);
    for (const Tier& tier : plan.tiers) {
      if (tier.role == TierRole::Podium || tier.role == TierRole::Bridge) continue;
      EXPECT_THAT(subtract(tier.rect, rectsBelow(plan.tiers, tier)), IsEmpty())
          << tier.name << " in " << replay(settings);
    }
  }
}

TEST(Mass, ASetbackStopsBeforeAWingGetsThinAndSaysSo) {
  const Plan plan = planWith({"footprintStyle=u-shape", "hardInsetSide=left", "hardInsetAmount=4"});
  EXPECT_NEAR(tierNamed(plan, "crown-left-wing").rect.x.length(), 1.5 * kBay, kTouching);
  EXPECT_THAT(plan.adjustments, Contains(testing::Field(&Adjustment::key, "hardInsetAmount")));
}

TEST(Mass, ARectangleOverAVoidStandsOnPiersUnderASoffit) {
  const Plan plan = planWith({"footprintStyle=u-shape", "footprintHeightMode=podium-only"});
  ASSERT_THAT(plan.supports, Not(IsEmpty()));
  for (const Support& pier : plan.supports) EXPECT_EQ(pier.y, (Interval{0, 13.35}));
  EXPECT_THAT(plan.caps, Contains(testing::Field(&Cap::kind, CapKind::Soffit)));
}

TEST(Mass, PiersUnderATwinStandOnThePodium) {
  const Plan plan =
      planWith({"massingPattern=twin-towers", "footprintStyle=l-shape", "footprintHeightMode=lower-tiers-only"});
  ASSERT_THAT(plan.supports, Not(IsEmpty()));
  for (const Support& pier : plan.supports) EXPECT_EQ(pier.y.start, 13.35);
}

TEST(Skybridge, TakesTheNearestFloorWithinOneSlice) {
  // The default slices have 5, 3 and 4 floors.
  const auto floorFor = [](std::string_view asked) {
    return planWith({"massingPattern=twin-towers", asked}).settings.skybridgeFloor;
  };
  EXPECT_EQ(floorFor("skybridgeFloor=2"), 2);
  EXPECT_EQ(floorFor("skybridgeFloor=4"), 3);
  EXPECT_EQ(floorFor("skybridgeFloor=5"), 5);
  EXPECT_EQ(floorFor("skybridgeFloor=160"), 10);
}

TEST(Skybridge, AllTwinsWithThreeShaftFloorsGetOne) {
  for (int i = 0; i < 400; ++i) {
    Settings settings = randomSettings(i, i % 8 == 0 ? SampleRange::Legal : SampleRange::Usual);
    settings.massingPattern = Massing::TwinTowers;
    settings.skybridgeEnabled = true;
    settings.floors = std::min(settings.floors, 30);
    const Plan plan = generatePlan(settings);
    const int shaftFloors =
        settings.floors - plan.settings.podiumFloors - (settings.crown ? plan.settings.setbackFloors : 0);
    EXPECT_EQ(plan.tiers.back().role == TierRole::Bridge, shaftFloors >= 3) << replay(settings);
  }
}

TEST(Skybridge, IsDressedEvenWhenFlushWithATower) {
  const Plan plan = planWith({"depthBays=4", "massingPattern=twin-towers", "footprintStyle=t-shape"});
  EXPECT_THAT(messagesOf(plan.findings), IsEmpty());
  EXPECT_TRUE(std::ranges::any_of(plan.placements, [&](const Placement& placement) {
    return plan.tiers[placement.tier].role == TierRole::Bridge;
  }));
}

}  // namespace
}  // namespace ashlar
