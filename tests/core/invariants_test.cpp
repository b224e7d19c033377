#include "core/check/box_tree.h"
#include "core/check/check.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Symbol addSymbol(Plan& plan, const char* name) { return plan.symbols.add(name); }

void remove(Plan& plan, std::string_view id) {
  ASSERT_EQ(std::erase_if(plan.placements, [&](const Placement& p) { return placementId(plan, p) == id; }), 1U);
}

Placement& copyOf(Plan& plan, std::string_view id) {
  Placement copy = placementNamed(plan, id);
  copy.name = {.part = addSymbol(plan, "copy"), .isWholeId = true};
  return plan.placements.emplace_back(copy);
}

void slide(Interval& span, Metres by) { span = {span.start + by, span.end + by}; }

struct Damage {
  const char* name;
  const char* rule;
  const char* says;
  std::vector<std::string_view> settings;
  void (*apply)(Plan&);
};

constexpr const char* kWindow = "shaft-1/left/0/infill/f0/b2";
constexpr const char* kDoor = "podium/front/0/infill/f0/b4";

std::vector<Damage> massDamages() {
  return {
      {"LostFloor", "floor-count", "16 floors", {}, [](Plan& p) { --tierNamed(p, "crown").floors; }},
      {"WindowOffItsWall",
       "infill",
       "off its wall",
       {},
       [](Plan& p) { placementNamed(p, kWindow).normalOffset = -0.5; }},
      {"RoofAdrift", "support", "past the level", {}, [](Plan& p) { slide(p.placements.back().span, 20); }},
      {"DoorAloft",
       "openings",
       "nor a deck",
       {},
       [](Plan& p) { placementNamed(p, "shaft-1/left/0/infill/f1/b2").module = placementNamed(p, kDoor).module; }},
      {"NewNeighbour", "lot-line", "projects over", {}, [](Plan& p) { p.settings.partyWalls = {Side::Left}; }},
      {"NarrowCrown", "no-slivers", "12.00 m across", {}, [](Plan& p) { tierNamed(p, "crown").rect.z = {-6, 6}; }},
      {"ThinWing",
       "no-slivers",
       "2.00 m thick",
       {"footprintStyle=u-shape"},
       [](Plan& p) { tierNamed(p, "podium-left-wing").rect.x = {-14.4, -12.4}; }},
      {"OverlappingPieces",
       "no-slivers",
       "overlap",
       {"footprintStyle=u-shape"},
       [](Plan& p) { tierNamed(p, "podium-left-wing").rect.z.end += 1; }},
      {"Slit",
       "no-slivers",
       "face each other",
       {"footprintStyle=u-shape"},
       [](Plan& p) { tierNamed(p, "podium-left-wing").rect.x.end = 4; }},
      {"NoPiers",
       "support",
       "shaft-1",
       {"footprintStyle=u-shape", "footprintHeightMode=podium-only"},
       [](Plan& p) { p.supports.clear(); }},
      {"OnePierGone",
       "support",
       "shaft-1",
       {"footprintStyle=l-shape", "footprintHeightMode=podium-only"},
       [](Plan& p) { p.supports.pop_back(); }},
      {"PiersInTheAir",
       "support",
       "shaft-1",
       {"footprintStyle=u-shape", "footprintHeightMode=podium-only"},
       [](Plan& p) { std::ranges::for_each(p.supports, [](Support& s) { s.y.start = 2; }); }},
      {"BridgeMisses",
       "bridge",
       "left end",
       {"massingPattern=twin-towers"},
       [](Plan& p) { tierNamed(p, "skybridge").rect.x.start += 0.5; }},
      {"EdgeOnSharedWall",
       "exposed-edges",
       "shares with",
       {"footprintStyle=u-shape"},
       [](Plan& p) { edgeNamed(p, "podium-front-bar/back/0").span = {-14.4, 14.4}; }},
      {"ShortEdge",
       "exposed-edges",
       "no edge matches",
       {},
       [](Plan& p) { edgeNamed(p, "crown/left/0").span.end -= 1; }},
      {"WrongCorner",
       "corner-kinds",
       "marked inner, but is outer",
       {"footprintStyle=l-shape"},
       [](Plan& p) { edgeNamed(p, "podium-front-bar/back/0").corners[End::End] = Corner::Inner; }},
      {"NoDecks",
       "closure",
       "of deck",
       {},
       [](Plan& p) { std::erase_if(p.caps, [](const Cap& c) { return c.kind == CapKind::Deck; }); }},
      {"NoSoffit",
       "closure",
       "of soffit",
       {"massingPattern=twin-towers"},
       [](Plan& p) { std::erase_if(p.caps, [](const Cap& c) { return c.kind == CapKind::Soffit; }); }},
  };
}

std::vector<Damage> placementDamages() {
  return {
      {"MissingBay", "infill", "gap", {}, [](Plan& p) { remove(p, kWindow); }},
      {"MissingTopBay", "infill", "gap", {}, [](Plan& p) { remove(p, "crown/left/0/infill/f1/b2"); }},
      {"PartialOverlap", "infill", "overlap by 0.30", {}, [](Plan& p) { placementNamed(p, kWindow).span.end += 0.3; }},
      {"InfillAboveItsTier",
       "infill",
       "outside",
       {},
       [](Plan& p) { placementNamed(p, "crown/left/0/infill/f1/b2").y.end += 0.3; }},
      {"BollardForAWall",
       "infill",
       "does not close a wall",
       {},
       [](Plan& p) { placementNamed(p, kWindow).module = addSymbol(p, "bollard"); }},
      {"CrossedTrim",
       "layers",
       "collide",
       {},
       [](Plan& p) { slide(copyOf(p, "podium/left/0/trim/first-floor-belt/b0").y, 0.1); }},
      {"TrimIntoInnerCorner",
       "layers",
       "collide",
       {"footprintStyle=l-shape"},
       [](Plan& p) {
         placementNamed(p, "podium-wing/right/0/trim/podium-cornice/b0").span.end =
             edgeNamed(p, "podium-wing/right/0").span.end;
       }},
      {"ExactDuplicate", "duplicate-owner", "same rectangle", {}, [](Plan& p) { copyOf(p, kWindow); }},
      {"ZoneFilledAgain",
       "reserved-zones",
       "fills part of the central-axis",
       {},
       [](Plan& p) { placementNamed(p, "shaft-1/front/0/infill/f1/b4").zone.reset(); }},
      {"ZoneClaimedTwice", "reserved-zones", "overlap", {}, [](Plan& p) { p.zones.push_back(p.zones.front()); }},
      {"WindowBehindBridge",
       "reserved-zones",
       "puts an opening in the bridge",
       {"massingPattern=twin-towers", "skybridgeFloor=2"},
       [](Plan& p) { placementNamed(p, "shaft-1-west/right/0/infill/f2/b3").module = addSymbol(p, "window-3m"); }},
      {"NarrowWindow",
       "openings",
       "1.66 m",
       {},
       [](Plan& p) { placementNamed(p, "shaft-3/front/0/infill/f0/b0").module = addSymbol(p, "window-3m"); }},
      {"MissingJoint",
       "trim",
       "large-cornice",
       {},
       [](Plan& p) { remove(p, "podium/front/0/trim/podium-cornice/joint-end"); }},
      {"CorniceSkipsAWall",
       "trim",
       "does not carry on",
       {"footprintStyle=u-shape"},
       [](Plan& p) { remove(p, "podium-left-wing/left/0/trim/podium-cornice/b0"); }},
      {"NoDoor",
       "meaning",
       "no entrance",
       {"entranceType=paired-lobby", "cornerEntrance=false"},
       [](Plan& p) { p.symbols[placementNamed(p, "podium/front/0/infill/f0/b3").module] = "tall-lobby-window"; }},
      {"ColumnsBeforeDoors",
       "meaning",
       "is blocked by",
       {"cornerEntrance=false"},
       [](Plan& p) {
         std::ranges::for_each(p.placements,
                               [&](Placement& q) { slide(q.span, p.symbols[q.module] == "square-column" ? 1.6 : 0); });
       }},
      {"PlinthUnderDoors",
       "meaning",
       "is blocked by",
       {"cornerEntrance=false"},
       [](Plan& p) {
         copyOf(p, "podium/front/0/infill/apron/f0/b1").span = placementNamed(p, kDoor).span.grown(kBay);
       }},
      {"SecondPortico",
       "meaning",
       "second portico",
       {"buildingArchetype=temple-bank-podium"},
       [](Plan& p) { slide(copyOf(p, "podium/front/0/structure/giant-pediment/b2").y, 5); }},
      {"SecondStatue", "meaning", "second statue", {}, [](Plan& p) { slide(copyOf(p, "crown/roof/statue").span, 4); }},
      {"UnknownModule",
       "registry",
       "\"window-3m\"",
       {},
       [](Plan& p) { placementNamed(p, kWindow).module = addSymbol(p, "window-3mm"); }},
      {"UnknownVariant",
       "registry",
       "variant",
       {},
       [](Plan& p) { placementNamed(p, kWindow).variant = addSymbol(p, "gothic"); }},
  };
}

std::vector<Damage> allDamages() {
  std::vector<Damage> damages = massDamages();
  std::ranges::move(placementDamages(), std::back_inserter(damages));
  return damages;
}

std::ostream& operator<<(std::ostream& output, const Damage& damage) { return output << damage.name; }

class BrokenPlan : public testing::TestWithParam<Damage> {};

TEST_P(BrokenPlan, IsCaughtByItsInvariant) {
  const Damage& damage = GetParam();
  Settings settings;
  for (const std::string_view assignment : damage.settings) applyAssignment(settings, assignment);
  Plan plan = checkedPlan(settings);
  ASSERT_THAT(messagesOf(plan.findings), IsEmpty());
  damage.apply(plan);
  const std::vector<Finding> findings = checkPlan(plan);
  EXPECT_THAT(messagesOf(findings),
              Contains(AllOf(testing::StartsWith(std::string(damage.rule) + ":"), HasSubstr(damage.says))));
  for (const Finding& finding : findings) {
    EXPECT_THAT(finding.cause, Not(IsEmpty()));
    EXPECT_NE(finding.region, Box{}) << finding.message;
    EXPECT_TRUE(overlap(finding.region, massBounds(plan), -20)) << finding.message;
  }
}

INSTANTIATE_TEST_SUITE_P(Invariants, BrokenPlan, testing::ValuesIn(allDamages()), testing::PrintToStringParamName());

TEST(Invariants, EachIsBrokenBySomeTestAndIsDocumented) {
  const std::vector<Damage> damages = allDamages();
  const std::string page = readFile(sourcePath("docs/checks.md"));
  for (const Invariant& invariant : invariants()) {
    EXPECT_TRUE(std::ranges::any_of(damages, [&](const Damage& damage) { return damage.rule == invariant.name; }))
        << invariant.name;
    EXPECT_THAT(page, HasSubstr(fmt::format("| `{}` | {} |", invariant.name, invariant.holdsWhen)));
  }
}

TEST(Invariants, AFindingHoldsTheExactRegionAndItsParties) {
  Plan plan = planWith({});
  Placement& window = placementNamed(plan, kWindow);
  const Interval stolen{window.span.start - 0.3, window.span.start};
  window.span.start = stolen.start;
  const std::vector<Finding> findings = checkPlan(plan);
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_THAT(findings[0].subjects, ElementsAre("shaft-1/left/0/infill/f0/b1", kWindow));
  EXPECT_EQ(findings[0].region, wallBox(plan, edgeNamed(plan, "shaft-1/left/0"), stolen.snapped(), window.y));
}

TEST(Invariants, ARoofPieceMayNotStandTwice) {
  Plan plan = planWith({});
  plan.placements.push_back(placementsOf(plan, "roof-lantern").at(0));
  EXPECT_THAT(rulesOf(checkPlan(plan)), ElementsAre("duplicate-owner"));
}

TEST(BoxTree, FindsWhatASearchOfEveryBoxDoes) {
  std::vector<Box> boxes;
  for (int i = 0; i < 600; ++i) {
    const auto at = [&](int axis) { return Interval::around((0.05 * i) + (5 * Hash().with(i).with(axis).unit()), 2); };
    boxes.push_back({{at(0), at(1)}, at(2)});
  }
  const BoxTree tree(boxes);
  std::size_t pairs = 0;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    std::vector<std::size_t> found;
    tree.visitOverlapping(boxes[i], kSlack, i, [&](std::size_t other) { found.push_back(other); });
    std::vector<std::size_t> expected;
    for (std::size_t other = 0; other < i; ++other) {
      if (overlap(boxes[other], boxes[i], kSlack)) expected.push_back(other);
    }
    EXPECT_EQ(found, expected);
    pairs += expected.size();
  }
  EXPECT_GT(pairs, boxes.size());
}

TEST(Invariants, PiecesAtDifferentDepthsMayShareARectangle) {
  Plan plan = planWith({});
  copyOf(plan, "podium/front/0/structure/portico-columns/b2").normalOffset += 1.2;
  EXPECT_THAT(messagesOf(checkPlan(plan)), IsEmpty());
}

}  // namespace
}  // namespace ashlar
