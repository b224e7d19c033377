#include "core/settings/lot.h"

#include "core/check/mesh_check.h"
#include "core/io/command_text.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Rect inBays(double left, double right, double back, double front) {
  return Rect{{left * kBay, right * kBay}, {back * kBay, front * kBay}}.snapped();
}

std::string faultOf(const std::vector<Rect>& rects) {
  return errorOf([&] { requireLegalFootprint(rects); });
}

/// Grows a footprint on a grid of half bays, keeping each rectangle that leaves it legal.
Settings randomLot(int number) {
  Hash draw = Hash().withText("lot").with(number);
  const auto halves = [&](int low, int high) {
    draw = draw.with(0);
    return (low + std::floor(draw.unit() * (high - low + 1))) / 2;
  };
  Settings settings = randomSettings(number);
  std::vector<Rect>& rects = settings.footprint = {inBays(0, halves(8, 18), 0, halves(8, 14))};
  for (int attempt = 0; attempt < number % 60; ++attempt) {
    const Rect& host = rects[draw.bits() % rects.size()];
    const Side side = kAll<Side>[draw.with(1).bits() % kCount<Side>];
    const Metres start = host.along(side).start + (kBay * halves(-6, 12));
    const Interval along{start, start + (kBay * halves(2, 12))};
    const Metres far = host.plane(side) + (outward(side) * kBay * halves(2, 10));
    rects.push_back(Rect::on(side, along, Interval::between(host.plane(side), far)).snapped());
    if (faultOf(rects) != "(no error)") rects.pop_back();
  }
  for (const Side side : {Side::Back, Side::Left, Side::Right}) {
    if (halves(0, 3) == 0) settings.partyWalls.push_back(side);
  }
  return settings;
}

TEST(Lots, RandomLegalOnesAreSound) {
  std::size_t mostPieces = 0;
  for (int number = 0; number < 600; ++number) {
    const Settings settings = randomLot(number);
    mostPieces = std::max(mostPieces, settings.footprint.size());
    const Plan plan = checkedPlan(settings);
    ASSERT_THAT(messagesOf(plan.findings), IsEmpty()) << replay(settings);
    for (const Support& pier : plan.supports) ASSERT_GT(pier.y.length(), kSlack) << replay(settings);
  }
  EXPECT_GE(mostPieces, 10U);
}

TEST(Lots, TheirMeshesAreClean) {
  Model model;
  for (int number = 20; number < 26; ++number) {
    const Plan plan = generatePlan(randomLot(number));
    compile(plan, model);
    EXPECT_THAT(messagesOf(checkMesh(plan, model)), IsEmpty()) << "ashlar" << setOptions(plan.settings);
  }
}

TEST(PartyWalls, CoursesOfTwoLevelsDoNotEndInOnePlane) {
  const Plan plan = generatePlan({.buildingArchetype = "terra-cotta-arcade",
                                  .massingPattern = Massing::TwinTowers,
                                  .partyWalls = {Side::Left, Side::Back}});
  Model model;
  compile(plan, model);
  EXPECT_THAT(messagesOf(checkMesh(plan, model)), IsEmpty());
}

TEST(Lots, ThePodiumIsTheRectanglesAsGiven) {
  const Settings settings{.footprint = {inBays(2, 9, 1, 4), inBays(4, 7, -3, 1)}};
  const Plan plan = generatePlan(settings);
  EXPECT_EQ(tierNamed(plan, "podium-piece-1").rect, settings.footprint[0]);
  EXPECT_EQ(tierNamed(plan, "podium-piece-2").rect, settings.footprint[1]);
}

TEST(Lots, AFaultNamesItsRectanglesAndTheMend) {
  const Rect main = inBays(0, 6, 0, 5);
  EXPECT_THAT(faultOf({main, inBays(5, 9, 0, 5)}), HasSubstr("rectangles 1 and 2 overlap"));
  EXPECT_THAT(faultOf({main, inBays(9, 12, 0, 5)}), HasSubstr("rectangle 2 is not joined"));
  EXPECT_THAT(faultOf({main, inBays(6, 9, 5, 8)}), HasSubstr("only at a corner"));
  EXPECT_THAT(faultOf({main, inBays(6, 9, 0, 4.9)}), HasSubstr("0.32 m out of line"));
  EXPECT_THAT(faultOf({main, inBays(0, 2, -3, 0), inBays(3, 6, -3, 0)}), HasSubstr("2 and 3 face each other 3.20 m"));
  EXPECT_THAT(faultOf({main, inBays(0, 0.5, -3, 0)}), HasSubstr("rectangle 2 is 1.60 m thick"));
  EXPECT_THAT(faultOf({main, inBays(0, 1, 5, 7)}), HasSubstr("room for an entrance"));
  EXPECT_THAT(faultOf({inBays(0, 3, 0, 5)}), HasSubstr("the lot is 9.6 x 16.0 m"));
}

TEST(PartyWalls, AreBlankAndNoVertexCrossesThem) {
  Model model;
  for (int number = 0; number < 60; ++number) {
    Settings settings = randomSettings(number);
    settings.partyWalls = {Side::Left, number % 2 == 0 ? Side::Back : Side::Right};
    const Plan plan = checkedPlan(settings);
    ASSERT_THAT(messagesOf(plan.findings), IsEmpty()) << "ashlar" << setOptions(settings);
    compile(plan, model);
    for (const Side side : settings.partyWalls)
      ASSERT_NEAR(model.bounds().plan.plane(side), massBounds(plan).plan.plane(side), kTouching)
          << "ashlar" << setOptions(settings);
  }
}

}  // namespace
}  // namespace ashlar
