#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "core/io/plan_json.h"
#include "core/kit/kit.h"
#include "core/mesh/compile.h"
#include "core/mesh/merge.h"
#include "core/sweep/sweep.h"
#include "tests/support.h"

namespace ashlar {
namespace {

Sweep everything(std::size_t count, SampleRange range) {
  return {{}, {settingRows().begin(), settingRows().end()}, 20270102, count, range};
}

void expectSound(const Sweep& sweep) {
  const SweepResult result =
      runSweep(sweep, [](const Settings& s) { return checkedPlan(s).findings; }, [](std::size_t) {});
  for (const SweepFailure& failure : result.failures)
    ADD_FAILURE() << failure.finding.message << "\n" << replay(failure.smallest);
}

TEST(Soundness, HoldsOverTheUsualRanges) { expectSound(everything(1500, SampleRange::Usual)); }

TEST(Soundness, HoldsOverTheLegalRangesWithTheirEnds) { expectSound(everything(300, SampleRange::Legal)); }

TEST(Soundness, HoldsForEveryShapeOnTheSmallestLots) {
  Sweep sweep = everything(150, SampleRange::Legal);
  std::erase_if(sweep.varied, [](const SettingRow& row) {
    return row.key == "widthBays" || row.key == "depthBays" || row.key == "floors";
  });
  for (const auto& [width, depth, floors] : {std::array{5, 4, 4}, {5, 6, 9}, {6, 6, 12}, {7, 5, 20}}) {
    sweep.base = {.widthBays = width, .depthBays = depth, .floors = floors};
    expectSound(sweep);
  }
}

TEST(Coverage, LegalSamplesReachBothEndsOfEveryRange) {
  for (const SettingRow& row : settingRows()) {
    if (!row.isNumber()) continue;
    std::set<double> drawn;
    for (int i = 0; i < 100; ++i) drawn.insert(std::get<double>(row.field.get(randomSettings(i, SampleRange::Legal))));
    EXPECT_EQ(*drawn.begin(), row.legal.low) << row.key;
    EXPECT_EQ(*drawn.rbegin(), row.legal.high) << row.key;
  }
}

/// Whether some building differs between these two values of one setting.
bool someBuildingDiffers(const SettingRow& row, const SettingValue& one, const SettingValue& other) {
  for (int i = 0; i < 60; ++i) {
    // A twin has room for a court only on a lot wider than the slider's.
    Settings a = randomSettings(i, i < 40 ? SampleRange::Usual : SampleRange::Legal);
    Settings b = a;
    assign(a, row, one);
    assign(b, row, other);
    if (!sameGeometry(generatePlan(a), generatePlan(b))) return true;
  }
  return false;
}

TEST(Coverage, EverySettingAndChoiceChangesSomeBuilding) {
  for (const SettingRow& row : settingRows()) {
    const std::vector<SettingValue> values = representativeValues(row, {});
    for (std::size_t i = 0; i < values.size() && !row.colourOnly; ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        EXPECT_TRUE(someBuildingDiffers(row, values[i], values[j]))
            << row.key << ": " << toText(values[i]) << " and " << toText(values[j]);
      }
    }
  }
}

TEST(Coverage, EveryModuleIsPlacedBySomeArchetype) {
  const std::vector<std::string_view> ids = moduleIds();
  std::set<std::string_view> unused(ids.begin(), ids.end());
  for (int i = 0; i < 200; ++i) {
    const Plan plan = generatePlan(randomSettings(i));
    for (const Placement& placement : plan.placements) unused.erase(plan.symbols[placement.module]);
  }
  EXPECT_THAT(unused, IsEmpty());
}

TEST(Determinism, PlanAndMeshAreTheSameOnAnyNumberOfThreads) {
  const auto build = [](std::size_t threads) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const Plan plan = planWith({"footprintStyle=t-shape", "stoneVariation=0.5"});
    Model model;
    SlotMeshes merged;
    tbb::task_arena(static_cast<int>(threads)).execute([&] {
      compile(plan, model);
      merge(model, merged);
    });
    const Mesh& stone = merged[MaterialSlot::Limestone];
    return std::tuple(planText(plan), stone.vertices, stone.indices);
  };
  EXPECT_TRUE(build(1) == build(4));
}

TEST(Sweep, CountsFailuresByRuleAndShrinksThem) {
  const auto judge = [](const Settings& s) {
    return s.floors > 25 && !s.crown ? std::vector<Finding>{{"tall", "too tall"}, {"tall", "again"}}
                                     : std::vector<Finding>{};
  };
  const Sweep sweep = everything(200, SampleRange::Usual);
  std::size_t expected = 0;
  for (std::size_t i = 0; i < sweep.count; ++i) expected += judge(sweep.settingsOf(i)).size() / 2;
  std::size_t done = 0;
  const SweepResult result = runSweep(sweep, judge, [&](std::size_t count) { done = count; });
  EXPECT_EQ(done, sweep.count);
  EXPECT_EQ(result.failedBuildings, expected);
  ASSERT_EQ(result.failures.size(), 1U);
  EXPECT_EQ(result.failures[0].buildings, expected);
  EXPECT_THAT(changedAssignments(result.failures[0].smallest),
              ElementsAre(testing::StartsWith("floors="), "crown=false"));
}

}  // namespace
}  // namespace ashlar
