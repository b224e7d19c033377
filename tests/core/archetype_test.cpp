#include "core/archetype/library.h"
#include "core/io/document.h"
#include "core/io/settings_json.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Document archetypeWith(std::string_view tables) {
  return readDocument(
      fmt::format(R"({{"format": "ashlar-archetype", "name": "mine", "inherits": "base", {}}})", tables));
}
Plan planOf(std::string_view tables) { return checkedPlanOf(archetypeWith(tables)); }
std::string mistakeIn(std::string_view tables) {
  return errorOf([&] { archetypeWith(tables); });
}

TEST(Archetypes, EachHasAPresetOfItsName) {
  EXPECT_EQ(archetypeNames({}).size(), 5U);
  for (const std::string_view name : archetypeNames({})) {
    Settings settings;
    applyPreset(name, settings);
    EXPECT_EQ(settings.buildingArchetype, name);
  }
}

TEST(Archetypes, AUsersFileWorksAndEachPlacementNamesItsRule) {
  const Plan plan = checkedPlanOf(openDocument(sourcePath("tests/data/archetype-v1.json")));
  EXPECT_THAT(messagesOf(plan.findings), IsEmpty());
  EXPECT_EQ(plan.settings.buildingArchetype, "banded-office");
  EXPECT_EQ(plan.symbols[placementNamed(plan, "shaft-1/front/0/infill/f2/b2").rule], "wide-bands");
  EXPECT_EQ(plan.symbols[placementNamed(plan, "shaft-1/front/0/infill/f1/b2").rule], "windows");
  EXPECT_THAT(placementsOf(plan, "clock-medallion"), IsEmpty());
  for (const Placement& placement : plan.placements) EXPECT_NE(placement.rule, Symbol::Empty);
}

TEST(Archetypes, SavedSettingsCarryTheUsersOwn) {
  const Document document = openDocument(sourcePath("tests/data/archetype-v1.json"));
  EXPECT_EQ(checkedPlanOf(readDocument(documentText(document))).placements, checkedPlanOf(document).placements);
}

TEST(Archetypes, NewRulesComeFirstAndNamedOnesKeepTheirPlace) {
  const Plan first = planOf(R"("infill": [{"name": "new", "when": {"role": "shaft"}, "module": "arcade-bay"}])");
  EXPECT_EQ(moduleAt(first, "shaft-1/front/0/infill/f0/b0"), "arcade-bay");
  const Plan last = planOf(R"("infill": [{"name": "windows", "module": "arcade-bay"}])");
  EXPECT_EQ(moduleAt(last, "shaft-1/front/0/infill/f0/b0"), "corner-bay");
  EXPECT_EQ(moduleAt(last, "shaft-1/front/0/infill/f0/b2"), "arcade-bay");
}

TEST(Archetypes, WeightsSetTheShares) {
  Settings settings = std::get<Settings>(archetypeWith(
      R"("infill": [{"name": "mix", "when": {"role": "shaft"}, "choose": {"arcade-bay": 3, "deep-window-well": 1}, "per": "bay"}])"));
  settings.floors = 100;
  const Plan plan = generatePlan(settings);
  EXPECT_NEAR(static_cast<double>(placementsOf(plan, "arcade-bay").size()) /
                  static_cast<double>(placementsOf(plan, "deep-window-well").size()),
              3, 0.6);
}

TEST(Archetypes, OneWithNoRulesGivesClosedWallsAndAFindingForTheDoor) {
  EXPECT_THAT(rulesOf(checkedPlanOf(readDocument(R"({"format": "ashlar-archetype", "name": "bare"})")).findings),
              ElementsAre("meaning"));
}

TEST(Archetypes, ABeltOnOneSideOnlyIsAFinding) {
  const Plan plan = planOf(
      R"("courses": [{"name": "stub", "when": {"side": "front", "role": "podium"}, "y": 10, "module": "belt-course-small"}])");
  EXPECT_THAT(rulesOf(plan.findings), ElementsAre("trim"));
}

TEST(Archetypes, OneMayRefineTheBuiltInOneThatItHides) {
  const Plan plan = checkedPlanOf(readDocument(
      R"({"archetypes": {"board-of-trade-tower": {"inherits": "board-of-trade-tower", "facing": "granite"}}})"));
  EXPECT_EQ(placementsOf(plan, "central-glass-shaft").at(0).facing, MaterialSlot::Granite);
}

TEST(Archetypes, AMistakeIsReportedWithItsPlace) {
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a", "module": "window-3m"}, {"name": "b", "module": "windw-4m"}])"),
              AllOf(HasSubstr("rule \"b\": infill[1].module"), HasSubstr("\"window-4m\"")));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a", "module": "antenna"}])"), HasSubstr("cannot go here"));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a", "module": "window-3m", "when": {"flor": 1}}])"),
              AllOf(HasSubstr("infill[0].when.flor"), HasSubstr("\"floor\"")));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a", "module": "window-3m", "when": {"role": "shafts"}}])"),
              HasSubstr("did you mean \"shaft\""));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a", "module": "window-3m", "spacing": 2}])"),
              HasSubstr("\"spacing\" is not a key here"));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "a"}])"), HasSubstr("\"module\" is missing"));
  EXPECT_THAT(mistakeIn(R"("infill": [{"name": "windos", "disabled": true}])"), HasSubstr("no inherited rule"));
  EXPECT_THAT(mistakeIn(R"("zones": [{"name": "a", "kind": "service", "when": {"floor": 1}}])"),
              HasSubstr("not known yet"));
  EXPECT_THAT(mistakeIn(R"("pieces": [{"name": "a", "at": "bay", "module": "bollard", "height": "seed"}])"),
              HasSubstr("must stay from"));
  EXPECT_THAT(mistakeIn(R"("courses": [{"name": "a", "module": "large-cornice", "joint": "belt-corner-joint"}])"),
              HasSubstr("cannot turn"));
}

TEST(Archetypes, InheritanceMustEnd) {
  EXPECT_THAT(errorOf([] { readDocument(R"({"archetypes": {"a": {"inherits": "b"}, "b": {"inherits": "a"}}})"); }),
              HasSubstr("archetypes.a.inherits: goes round in a circle"));
  EXPECT_THAT(errorOf([] { readDocument(R"({"archetypes": {"a": {"inherits": "bse"}}})"); }),
              HasSubstr("did you mean \"base\""));
}

}  // namespace
}  // namespace ashlar
