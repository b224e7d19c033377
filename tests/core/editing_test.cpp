#include "core/archetype/rule_book.h"
#include "core/archetype/shorthand.h"
#include "core/check/mesh_check.h"
#include "core/grammar/overrides.h"
#include "core/inspect/measures.h"
#include "core/inspect/rule_usage.h"
#include "core/io/command_text.h"
#include "core/io/document.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

using nlohmann::json;
using testing::Each;

constexpr const char* kBayId = "shaft-3/left/0/infill/f1/b2";

TEST(Overrides, WaitWhileTheirTargetIsGoneAndReturnWithIt) {
  Settings settings{.overrides = {{kBayId, "arched-window-bay"}}};
  EXPECT_EQ(moduleAt(checkedPlan(settings), kBayId), "arched-window-bay");
  settings.variant = MassVariant::ClassicBank;
  EXPECT_TRUE(isDormant(checkedPlan(settings), kBayId));
  settings = std::get<Settings>(readDocument(settingsText(settings)));
  settings.variant = MassVariant::SetbackTower;
  settings.widthBays = 13;
  const Plan plan = checkedPlan(settings);
  EXPECT_EQ(moduleAt(plan, kBayId), "arched-window-bay");
  EXPECT_FALSE(isDormant(plan, kBayId));
  EXPECT_THAT(messagesOf(plan.findings), IsEmpty());
}

TEST(Overrides, ADoorLosesThePlinthAndAWrongModuleIsAFinding) {
  const Plan door = checkedPlan({.overrides = {{"podium/left/0/infill/f0/b3", "service-door"}}});
  EXPECT_EQ(placementNamed(door, "podium/left/0/infill/f0/b3").y.start, 0);
  EXPECT_THAT(rulesOf(checkedPlan({.overrides = {{kBayId, "bollard"}}}).findings), ElementsAre("infill"));
  EXPECT_THAT(rulesOf(checkedPlan({.overrides = {{kBayId, "window-3m"}}, .partyWalls = {Side::Left}}).findings),
              ElementsAre("lot-line"));
}

TEST(Overrides, AnyWallOrWindowLeavesTheMeshClosed) {
  std::vector<std::string_view> ids;
  for (const Module& module : kit()) {
    if (module.kind == ModuleKind::Wall || module.kind == ModuleKind::Window) ids.push_back(module.id);
  }
  // A third of all bays, so that each module meets many others, the glass ribbon among them.
  const Plan plain = planWith({});
  Settings settings;
  for (const Placement& placement : plain.placements) {
    const std::string id = placementId(plain, placement);
    const std::uint64_t draw = Hash().withText(id).bits() % (3 * ids.size());
    const bool isBay = placement.layer == Layer::Infill && placement.name.part == Symbol::Empty;
    if (isBay && draw < ids.size() && placement.y.start > kFloorHeight && placement.span.length() > kNarrowestOpening)
      settings.overrides[id] = ids[draw];
  }
  ASSERT_GT(settings.overrides.size(), 100U);
  const Plan plan = checkedPlan(settings);
  Model model;
  compile(plan, model);
  EXPECT_THAT(messagesOf(plan.findings), IsEmpty());
  EXPECT_THAT(messagesOf(checkMesh(plan, model)), IsEmpty());
}

TEST(Overrides, ReachAFloorOrAColumn) {
  const Plan plan = planWith({});
  const auto bay = static_cast<PlacementIndex>(&placementNamed(plan, kBayId) - plan.placements.data());
  EXPECT_THAT(overrideTargets(plan, bay, OverrideScope::Bay), ElementsAre(kBayId));
  EXPECT_THAT(overrideTargets(plan, bay, OverrideScope::Floor),
              AllOf(Each(testing::MatchesRegex("shaft-3/.*/infill/f1/b.")), Contains(HasSubstr("/back/"))));
  EXPECT_THAT(overrideTargets(plan, bay, OverrideScope::Column), AllOf(testing::SizeIs(12), Each(HasSubstr("/left/"))));
}

TEST(RuleUsage, SaysWhyARuleNeverFires) {
  RuleBook book(Settings{});
  book.rows(RuleTable::Infill)
      .push_back({{"name", "late"}, {"module", "window-4m"}, {"when", {{"zone", "central-axis"}}}});
  book.rows(RuleTable::Infill).push_back({{"name", "high"}, {"module", "window-4m"}, {"when", {{"floor", 99}}}});
  const Settings settings = book.appliedTo({});
  const Plan plan = generatePlan(settings);
  EXPECT_THAT(whyIdle({RuleTable::Infill, "late"}, settings, plan), HasSubstr("such as axis"));
  EXPECT_THAT(whyIdle({RuleTable::Infill, "high"}, settings, plan), HasSubstr("hold nowhere"));
}

TEST(RuleBook, AnUntouchedCopyBuildsTheSameBuilding) {
  for (const std::string_view name : presetNames()) {
    Settings settings;
    applyPreset(name, settings);
    const Plan original = generatePlan(settings);
    const Plan copied = generatePlan(std::get<Settings>(readDocument(RuleBook(settings).fileText(), settings)));
    EXPECT_EQ(copied.settings.buildingArchetype, "my-" + settings.buildingArchetype);
    EXPECT_TRUE(sameGeometry(original, copied)) << name;
  }
}

TEST(RuleBook, OrderDecidesAndADisabledRuleNeverFires) {
  RuleBook book(Settings{});
  const auto fired = [&](const char* rule) {
    return worksOfRules(generatePlan(book.appliedTo({}))).contains({RuleTable::Infill, rule});
  };
  EXPECT_TRUE(fired("chicago-windows"));
  book.move(RuleTable::Infill, book.rows(RuleTable::Infill).size() - 1, 0);
  EXPECT_FALSE(fired("chicago-windows"));
  book.add(RuleTable::Infill, 0);
  EXPECT_TRUE(fired("windows-2"));
  book.rows(RuleTable::Infill)[0]["disabled"] = true;
  EXPECT_FALSE(fired("windows-2"));
  book.rows(RuleTable::Infill)[0]["when"]["rôle"] = "shaft";
  EXPECT_THAT(errorOf([&] { fired(""); }), HasSubstr("windows-2"));
}

TEST(RuleBook, ShorthandReadsBack) {
  for (const char* text : {"2", "0.5", R"("shaft")", "[0, 2]", R"(["left", "right"])", R"({"min": 1, "every": 3})",
                           R"({"setting": "floors", "plus": -1})"}) {
    EXPECT_EQ(fromShorthand(shorthandOf(json::parse(text))), json::parse(text));
  }
}

TEST(Measures, MatchAPlainBlock) {
  const Plan plan = planWith({"footprintStyle=l-shape", "widthBays=10", "depthBays=10"});
  Model model;
  compile(plan, model);
  const auto [height, footprint, floorArea, glazing] = measuresOf(plan, model);
  EXPECT_NEAR(height.value, (3 * 4.45) + (14 * 3.35), 1e-6);
  EXPECT_NEAR(footprint.value, 32 * 32 * (0.58 + (0.42 * 0.44)), 1e-3);
  EXPECT_THAT(floorArea.value / footprint.value, AllOf(testing::Gt(12), testing::Lt(17)));
  EXPECT_THAT(glazing.value, AllOf(testing::Gt(15), testing::Lt(50)));
}

TEST(Differences, ListEachChangedKey) {
  const std::vector<Difference> found = differences({}, {.floors = 20, .partyWalls = {Side::Back}});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].key + found[0].before + found[0].after, "floors1720");
  EXPECT_EQ(found[1].key, "partyWalls");
}

}  // namespace
}  // namespace ashlar
