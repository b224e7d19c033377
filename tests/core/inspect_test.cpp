#include <nlohmann/json.hpp>

#include "core/check/mesh_check.h"
#include "core/inspect/diagnostics.h"
#include "core/inspect/drawing.h"
#include "core/inspect/examples.h"
#include "core/inspect/explode.h"
#include "core/inspect/provenance.h"
#include "core/io/diagnostics_json.h"
#include "core/io/document.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

using testing::Field;
using testing::IsSupersetOf;

Plan peerPlan(std::string_view name) {
  return checkedPlanOf(openDocument(sourcePath(fmt::format("tests/data/peer-plans/{}.json", name))));
}

std::vector<Finding> findingsOf(const Document& document, MeshDamage damage) {
  const Plan plan = checkedPlanOf(document);
  if (damage == nullptr) return plan.findings;
  Model model;
  compile(plan, model);
  damage(model);
  return checkMesh(plan, model);
}

TEST(Examples, EachIsCaughtAndGivenItsCause) {
  const std::map<std::string_view, std::string> causes{
      {"inner-facades", "blockers"},      {"slivers", "four-bay minimum"},
      {"refilled-zones", "filled again"}, {"broken-cornice", "every exposed edge"},
      {"stretched-stone", "tile"},        {"open-setbacks", "left to the façade modules"},
      {"missing-builder", "registered"},  {"partial-overlap", "duplicate"}};
  ASSERT_EQ(examples().size(), causes.size());
  for (const Example& example : examples()) {
    const MeshDamage none = [](Model& /*model*/) {};
    EXPECT_THAT(messagesOf(findingsOf(readDocument(example.settings), example.damageMesh ? none : nullptr)), IsEmpty());
    EXPECT_THAT(findingsOf(example.plan(), example.damageMesh),
                Contains(AllOf(Field(&Finding::rule, example.rule),
                               Field(&Finding::cause, HasSubstr(causes.at(example.name))))))
        << example.name;
  }
}

TEST(PeerPlans, AllHaveOverlapsAndGaps) {
  for (const char* name : {"default", "narrow-twins", "small-courtyard", "tower-over-void"}) {
    EXPECT_THAT(messagesOf(peerPlan(name).findings), AllOf(Contains(AllOf(HasSubstr("infill: "), HasSubstr("overlap"))),
                                                           Contains(AllOf(HasSubstr("infill: "), HasSubstr("gap")))))
        << name;
  }
}

TEST(PeerPlans, FaultsOfTheMassAreFoundWhereTheyAre) {
  EXPECT_THAT(rulesOf(peerPlan("tower-over-void").findings), Contains("support"));
  EXPECT_THAT(rulesOf(peerPlan("narrow-twins").findings), Contains("bridge"));
  EXPECT_THAT(rulesOf(peerPlan("default").findings), AllOf(Not(Contains("support")), Not(Contains("bridge"))));
}

TEST(PeerPlans, NothingIsDroppedOrMoved) {
  const auto file = nlohmann::json::parse(readFile(sourcePath("tests/data/peer-plans/narrow-twins.json")));
  const Plan plan = peerPlan("narrow-twins");
  ASSERT_EQ(plan.placements.size(), file["placements"].size());
  for (const PlacementIndex index : plan.placements.indices()) {
    EXPECT_NEAR(plan.placements[index].y.start, file["placements"][ordinal(index)]["y"].get<double>(), 1e-6);
  }
  EXPECT_THAT(plan.supports, IsEmpty());
  EXPECT_EQ(checkedPlanOf(readDocument(documentText(plan))).findings.size(), plan.findings.size());
}

TEST(Subjects, AreAllFoundByTheirIds) {
  const Plan plan = planWith({"floors=6", "footprintStyle=u-shape", "footprintHeightMode=podium-only"});
  for (const Subject::Kind kind : kAll<Subject::Kind>) {
    for (Subject subject{kind, 0}; subject.index < countOf(plan, kind); subject.index += 7)
      EXPECT_EQ(findSubject(plan, idOf(plan, subject)), subject) << idOf(plan, subject);
  }
}

TEST(Provenance, LeadsFromABayToItsRule) {
  const Plan plan = planWith({});
  Model model;
  compile(plan, model);
  std::map<std::string, std::string> lines;
  const Subject bay = findSubject(plan, "shaft-1/front/0/infill/f1/b4").value_or(Subject{});
  for (const ProvenanceLine& line : provenanceOf(plan, model, bay)) lines[line.label] = line.value;
  EXPECT_THAT(lines, IsSupersetOf(std::map<std::string, std::string>{{"Tier", "shaft-1"},
                                                                     {"Edge", "shaft-1/front/0"},
                                                                     {"Zone", "central-axis"},
                                                                     {"Starts in", "floor 1, bay 4"},
                                                                     {"Rule", "axis"},
                                                                     {"Module", "central-glass-shaft"}}));
  EXPECT_THAT(lines["glass"], HasSubstr("triangles"));
}

TEST(Explode, PartsEveryTierAndKeepsItsPlacementsOnIt) {
  const Plan plan = planWith({"footprintStyle=courtyard-block", "widthBays=11", "depthBays=10"});
  const Plan parted = exploded(plan, 4);
  for (const Tier& tier : parted.tiers) {
    EXPECT_EQ(std::ranges::count_if(parted.tiers, [&](const Tier& t) { return overlap(t.box(), tier.box(), -1); }), 1);
  }
  for (const PlacementIndex index : plan.placements.indices()) {
    const auto above = [&](const Plan& own) {
      return own.placements[index].y.start - own.tiers[own.placements[index].tier].y.start;
    };
    EXPECT_NEAR(above(parted), above(plan), kTouching);
  }
}

TEST(Drawings, PickWhatTheyShow) {
  const Plan plan = planWith({"footprintStyle=l-shape"});
  const Drawing level = levelPlan(plan, levelsOf(plan.tiers).front());
  EXPECT_EQ(level.subjectAt({-10, -8}, 0.1), findSubject(plan, "podium-wing"));
  EXPECT_EQ(level.subjectAt({10, -8}, 0.1), std::nullopt);
  EXPECT_THAT(level.dimensions, Contains(Field(&Drawing::Dimension::text, "28.80")));
  const EnumArray<Layer, bool> onlyInfill{{false, true, true, true, true}};
  EXPECT_EQ(elevation(plan, EdgeIndex{}, onlyInfill).subjectAt({-9.6, -6}, 0.1),
            findSubject(plan, "podium-front-bar/front/0/infill/f1/b1"));
}

TEST(Diagnostics, AddUpAndSort) {
  const Plan plan = planWith({"footprintStyle=u-shape", "floors=8"});
  Model model;
  compile(plan, model);
  const auto tables = nlohmann::json::parse(diagnosticsText(plan, model));
  EXPECT_EQ(tables["placements"].size(), plan.placements.size());
  double triangles = 0;
  for (const auto& slot : tables["slots"]) triangles += slot["triangles"].get<double>();
  EXPECT_EQ(triangles, static_cast<double>(model.triangleCount()));
  const DataTable table{{"a"}, {{{10.0}}, {{"text"}}, {{9.0}}}};
  EXPECT_THAT(table.orderBy(0, true), ElementsAre(2, 0, 1));
}

}  // namespace
}  // namespace ashlar
