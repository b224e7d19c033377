#include "core/check/mesh_check.h"
#include "core/inspect/measures.h"
#include "core/io/settings_json.h"
#include "core/mesh/compile.h"
#include "core/mesh/tracer.h"
#include "tests/support.h"

namespace ashlar {
namespace {

/// Which of a grid of level rays, from the front and from the side, meet the model.
std::vector<bool> silhouetteOf(const Model& model, const Box& bounds) {
  constexpr int kSteps = 70;
  const Tracer tracer(model);
  std::vector<bool> covered;
  for (const Side side : {Side::Front, Side::Right}) {
    const Interval along = bounds.plan.along(side);
    for (int i = 0; i < kSteps * kSteps; ++i) {
      const auto [row, column] = std::div(i, kSteps);
      const Point from = Point::on(side, std::lerp(along.start, along.end, (column + 0.5) / kSteps), 200);
      const Point way = Point::on(side, 0, -1);
      const Ray ray{glm::dvec3(from.x, bounds.y.end * (row + 0.5) / kSteps, from.z), glm::dvec3(way.x, 0, way.z)};
      covered.push_back(tracer.first(ray, 400).has_value());
    }
  }
  return covered;
}

double overlapOf(const std::vector<bool>& a, const std::vector<bool>& b) {
  double both = 0;
  double either = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    both += a[i] && b[i] ? 1 : 0;
    either += a[i] || b[i] ? 1 : 0;
  }
  return both / either;
}

class Detail : public testing::TestWithParam<std::string_view> {};

TEST_P(Detail, FallsWithinItsBudgetAndKeepsOutlineWindowsAndClosure) {
  constexpr EnumArray<Lod, double> kBudgets{{1, 0.30, 0.08, 0.01}};
  Settings settings;
  applyPreset(GetParam(), settings);
  const Plan plan = generatePlan(settings);
  Model full;
  compile(plan, full);
  const std::vector<bool> outline = silhouetteOf(full, full.bounds());
  Model model;
  for (const Lod lod : {Lod::Reduced, Lod::Coarse, Lod::Block}) {
    SCOPED_TRACE(nameOf(lod));
    compile(plan, model, lod);
    EXPECT_LE(static_cast<double>(model.triangleCount()), kBudgets[lod] * static_cast<double>(full.triangleCount()));
    EXPECT_GT(overlapOf(outline, silhouetteOf(model, full.bounds())), lod == Lod::Block ? 0.9 : 0.97);
    EXPECT_GT(measuresOf(plan, model).back().value, 0.9 * measuresOf(plan, full).back().value);
    EXPECT_THAT(messagesOf(checkMesh(plan, model)), IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(Presets, Detail, testing::ValuesIn(presetNames()));

}  // namespace
}  // namespace ashlar
