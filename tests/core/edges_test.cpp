#include "core/grammar/bays.h"
#include "tests/support.h"

namespace ashlar {
namespace {

using enum Corner;

TEST(Intervals, SubtractionKeepsOrderAndDropsShortParts) {
  EXPECT_THAT(subtract(Interval{0, 10}, {{6, 8}, {-1, 2}, {7, 9.9}}, 0.25), ElementsAre(Interval{2, 6}));
  EXPECT_THAT(subtract(Interval{0, 10}, {}, 0.25), ElementsAre(Interval{0, 10}));
  EXPECT_THAT(subtract(Interval{0, 10}, {{12, 14}}, 0.25), ElementsAre(Interval{0, 10}));
  EXPECT_THAT(subtract(Interval{0, 10}, {{0, 10}}, 0.25), IsEmpty());
}

TEST(Rectangles, SubtractionLeavesTheRestOfTheArea) {
  const std::array cuts{Rect{{2, 4}, {2, 4}}, Rect{{3, 12}, {3, 5}}};
  double area = 0;
  for (const Rect& rect : subtract(Rect{{0, 10}, {0, 10}}, cuts)) area += rect.area();
  EXPECT_DOUBLE_EQ(area, 100 - 4 - 14 + 1);
}

TEST(Edges, AUShapeKeepsItsFullSidesAndBlockers) {
  const Plan plan = planWith({"footprintStyle=u-shape"});
  const TierSide& back = theOne(plan.sides, [&](const TierSide& s) {
    return plan.tiers[s.tier].name == "podium-front-bar" && s.side == Side::Back;
  });
  EXPECT_EQ(back.full, (Interval{-14.4, 14.4}));
  ASSERT_EQ(back.blockers.size(), 2U);
  EXPECT_EQ(back.blockers[0].span, (Interval{-14.4, -6.912}));
  EXPECT_EQ(plan.tiers[back.blockers[1].by].name, "podium-right-wing");
  EXPECT_EQ(edgeNamed(plan, "podium-front-bar/back/0").span, (Interval{-6.912, 6.912}));
  EXPECT_THAT(plan.edges, Not(Contains(testing::Field(&Edge::id, "podium-left-wing/front/0"))));
}

TEST(Edges, EachEndHasItsOwnCornerKind) {
  const Plan plan = planWith({"footprintStyle=l-shape"});
  EXPECT_THAT(edgeNamed(plan, "podium-front-bar/front/0").corners, ElementsAre(Outer, Outer));
  EXPECT_THAT(edgeNamed(plan, "podium-front-bar/back/0").corners, ElementsAre(Inner, Outer));
  EXPECT_THAT(edgeNamed(plan, "podium-front-bar/left/0").corners, ElementsAre(Flush, Outer));
  EXPECT_THAT(edgeNamed(plan, "podium-wing/left/0").corners, ElementsAre(Outer, Flush));
  EXPECT_THAT(edgeNamed(plan, "podium-wing/right/0").corners, ElementsAre(Outer, Inner));
}

TEST(Edges, ABridgeHasTwoAndLeavesTheTowersWhole) {
  const Plan plan = planWith({"massingPattern=twin-towers"});
  EXPECT_THAT(edgeNamed(plan, "skybridge/front/0").corners, ElementsAre(Inner, Inner));
  EXPECT_THAT(plan.edges, Not(Contains(testing::Field(&Edge::id, "skybridge/left/0"))));
  EXPECT_EQ(edgeNamed(plan, "shaft-3-west/right/0").span, tierNamed(plan, "shaft-3-west").rect.z);
}

TEST(Bays, AreEqualAndNearTheModule) {
  EXPECT_EQ(evenBays({0, 27.9}, TierRole::Shaft, Side::Front), (BayGrid{9, 3.1, 0}));
  EXPECT_EQ(evenBays({0, 12.8}, TierRole::Podium, Side::Back).count, 5);
  EXPECT_EQ(evenBays({0, 7}, TierRole::Podium, Side::Left).count, 3);
}

TEST(Bays, TheMinimumCountGivesWayToRoomForAWindow) {
  EXPECT_EQ(evenBays({0, 6.4}, TierRole::Shaft, Side::Front).count, 3);
  EXPECT_EQ(evenBays({0, 1.6}, TierRole::Shaft, Side::Front).count, 1);
}

TEST(Bays, ACentreTakesTheNearestOddCount) {
  EXPECT_EQ(centredBays({0, 7.9 * kBay}, TierRole::Shaft, Side::Front).count, 7);
  EXPECT_EQ(centredBays({0, 8.1 * kBay}, TierRole::Shaft, Side::Front).count, 9);
  EXPECT_EQ(centredBays({0, 4 * kBay}, TierRole::Shaft, Side::Front).count, 5);
  EXPECT_EQ(centredBays({0, 9}, TierRole::Podium, Side::Front).count, 3);
}

TEST(Bays, WindowColumnsLineUpAcrossSetbacks) {
  const Plan plan = planWith({});
  for (const std::string side : {"/front/0", "/left/0"}) {
    const Edge& lowest = edgeNamed(plan, "shaft-1" + side);
    for (const std::string tier : {"shaft-2", "shaft-3", "crown"}) {
      const Edge& edge = edgeNamed(plan, tier + side);
      for (int line = 1; line < edge.bays.count; ++line) {
        EXPECT_NEAR(std::remainder(edge.bayLine(line) - lowest.span.start, lowest.bays.width), 0, kTouching) << edge.id;
      }
    }
  }
}

}  // namespace
}  // namespace ashlar
