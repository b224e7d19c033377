#include <nlohmann/json.hpp>

#include "core/io/document.h"
#include "core/io/plan_json.h"
#include "core/mesh/compile.h"
#include "tests/exercise.h"
#include "tests/support.h"

namespace ashlar {
namespace {

using nlohmann::json;

template <class Edit>
Plan edited(const Edit& edit) {
  json plan = json::parse(planText(planWith({"floors=6", "widthBays=5", "depthBays=4"})));
  edit(plan);
  return checkedPlanOf(readDocument(plan.dump()));
}

template <class Edit>
std::string errorAfter(const Edit& edit) {
  return errorOf([&] { edited(edit); });
}

TEST(PlanFile, LoadsBackUnchanged) {
  for (int i = 0; i < 12; ++i) {
    const Plan plan = checkedPlan(randomSettings(i));
    const std::string text = planText(plan);
    const Plan loaded = checkedPlanOf(readDocument(text));
    EXPECT_TRUE(planText(loaded) == text) << replay(randomSettings(i));
    EXPECT_EQ(std::tie(loaded.tiers, loaded.edges, loaded.sides, loaded.zones, loaded.caps, loaded.supports,
                       loaded.adjustments),
              std::tie(plan.tiers, plan.edges, plan.sides, plan.zones, plan.caps, plan.supports, plan.adjustments));
    Model original;
    Model reloaded;
    compile(plan, original);
    compile(loaded, reloaded);
    EXPECT_EQ(reloaded.trianglesBySlot(), original.trianglesBySlot());
    EXPECT_EQ(reloaded.bounds(), original.bounds());
  }
}

TEST(PlanFile, HasTheDocumentedShape) {
  const json plan = json::parse(planText(planWith({})));
  EXPECT_EQ(plan["format"], "ashlar-plan");
  EXPECT_EQ(plan["tiers"][0],
            json::parse(R"({"name": "podium", "role": "podium", "piece": "main", "x": 0, "z": 0, "width": 28.8,
                                              "depth": 22.4, "y0": 0, "height": 13.35, "floors": 3, "inset": 0})"));
  EXPECT_EQ(plan["placements"][0]["id"], "podium/front/0/infill/f0/b0");
  EXPECT_FALSE(plan["placements"].back().contains("edge"));
  EXPECT_EQ(plan["diagnostics"]["moduleUsage"]["revolving-door-bay"], 1);
  EXPECT_EQ(plan["diagnostics"]["moduleUsage"].size() + plan["diagnostics"]["unusedModuleIds"].size(), 78U);
}

TEST(PlanFile, AnEditShowsItsFaultsAndIsNotRepaired) {
  EXPECT_THAT(rulesOf(edited([](json& plan) { plan["placements"].erase(0); }).findings), Contains("infill"));
}

TEST(PlanFile, AModuleWithNoBuilderIsAFindingAndStillCompiles) {
  const Plan plan = edited([](json& file) { file["placements"][0]["module"] = "gargoyle"; });
  EXPECT_THAT(rulesOf(plan.findings), ElementsAre("registry"));
  EXPECT_THAT(planText(plan), HasSubstr("\"module\":\"gargoyle\""));
  Model model;
  compile(plan, model);
  EXPECT_EQ(model.prototypes.front().module->id, "placeholder");
}

TEST(PlanFile, BadReferencesAndNumbersAreBadInput) {
  EXPECT_THAT(errorAfter([](json& p) { p["placements"][3]["edge"] = "podium/frnt/0"; }),
              AllOf(HasSubstr("placements[3].edge"), HasSubstr("podium/front/0")));
  EXPECT_THAT(errorAfter([](json& p) { p["edges"][1]["tier"] = "attic"; }),
              HasSubstr("edges[1].tier: there is no tier \"attic\""));
  EXPECT_THAT(errorAfter([](json& p) { p["placements"][1]["id"] = p["placements"][0]["id"]; }),
              HasSubstr("rename one"));
  EXPECT_THAT(errorAfter([](json& p) { p["tiers"][0]["width"] = 1e30; }), HasSubstr("tiers[0].width"));
  EXPECT_THAT(errorAfter([](json& p) { p["placements"][0]["end"] = -100; }), HasSubstr("must be above \"start\""));
  EXPECT_THAT(errorAfter([](json& p) { p["placements"][0]["modul"] = "x"; }), HasSubstr("did you mean \"module\""));
  EXPECT_THAT(errorAfter([](json& p) { p["tiers"] = json::array(); }), HasSubstr("at least one tier"));
  EXPECT_THAT(errorAfter([](json& p) { p["version"] = 2; }), HasSubstr("update Ashlar"));
}

TEST(PlanFile, AnyNumberMayBeEditedWithoutACrash) {
  const json sound =
      json::parse(planText(planWith({"floors=5", "widthBays=5", "depthBays=4", "footprintStyle=l-shape"}))).flatten();
  std::vector<std::string> numbers;
  for (const auto& [path, value] : sound.items()) {
    if (value.is_number_float() && !path.starts_with("/settings") && path.rfind('/') > 0) numbers.push_back(path);
  }
  const json whole =
      json::parse(planText(planWith({"floors=5", "widthBays=5", "depthBays=4", "footprintStyle=l-shape"})));
  std::size_t judged = 0;
  for (int i = 0; i < 40; ++i) {
    json plan = whole;
    for (int edit = 0; edit < 12; ++edit) {
      const Hash draw = Hash().with(i).with(edit);
      const json::json_pointer at(numbers[draw.bits() % numbers.size()]);
      const double change = std::pow(10, (4 * draw.with(1).unit()) - 2.5);
      plan[at] = plan[at].get<double>() + (at.back() == "start" || at.back() == "y0" ? -change : change);
    }
    const Plan loaded = checkedPlanOf(readDocument(plan.dump()));
    Model model;
    compile(loaded, model);
    judged += loaded.findings.empty() ? 0U : 1U;
  }
  EXPECT_GT(judged, 35U);
}

TEST(ReleasedFiles, StillOpenWhole) {
  const Settings settings = std::get<Settings>(openDocument(sourcePath("tests/data/settings-v1.json")));
  EXPECT_EQ(settings.buildingArchetype, "banded-office");
  EXPECT_EQ(settings.footprintStyle, FootprintStyle::LShape);
  const Plan plan = checkedPlanOf(openDocument(sourcePath("tests/data/plan-v1.json")));
  EXPECT_THAT(messagesOf(plan.findings), IsEmpty());
  EXPECT_EQ(plan.placements.size(), json::parse(readFile(sourcePath("tests/data/plan-v1.json")))["placements"].size());
}

TEST(Fuzzed, InputsThatOnceBrokeSomethingNoLongerDo) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/data/fuzzed"))) {
    EXPECT_EQ(exercise(readFile(entry)), entry.path().stem().string().starts_with("accepted")) << entry;
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace ashlar
