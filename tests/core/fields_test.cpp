#include "core/fields/bake.h"
#include "core/inspect/subject.h"
#include "core/mesh/compile.h"
#include "tests/support.h"

namespace ashlar {
namespace {

using glm::vec3;

constexpr vec3 kNoLedge{1, 0, 0};

/// Averaged along 40 m, to be rid of the noise.
double meanOf(float glsl::Causes::* cause, glsl::Site site, const Settings& settings = {}) {
  double sum = 0;
  for (int i = 0; i < 400; ++i) {
    site.position.x += 0.1F;
    sum += glsl::fieldsAt(site, finishOf(settings)).causes.*cause;
  }
  return sum / 400;
}

glsl::Site wallAt(float height, vec3 ledge = kNoLedge, int slot = glsl::kLimestoneSlot) {
  return {{0, height, 10}, {0, 0, 1}, slot, 0, ledge, 0.01F};
}

TEST(Fields, EachCauseIsWhereItsReasonIs) {
  using glsl::Causes;
  EXPECT_GT(meanOf(&Causes::moisture, wallAt(0.2F)), 0.9);
  EXPECT_EQ(meanOf(&Causes::moisture, wallAt(4)), 0);
  EXPECT_GT(meanOf(&Causes::moisture, wallAt(2), {.dampHeight = 5}), 0.9);

  const vec3 threeMetresBelow(3 / glsl::kLongestDrop, 1, 0);
  EXPECT_EQ(meanOf(&Causes::runoff, wallAt(20, threeMetresBelow)), 0);
  EXPECT_GT(meanOf(&Causes::runoff, wallAt(20, threeMetresBelow), {.streakLength = 6}), 0.1);

  EXPECT_GT(meanOf(&Causes::soot, wallAt(20, {1, 0, 1})), 3 * meanOf(&Causes::soot, wallAt(20)));
  EXPECT_EQ(meanOf(&Causes::soot, wallAt(20, {0, 1, 1}), {.age = 0}), 0);

  EXPECT_EQ(meanOf(&Causes::patina, wallAt(0.2F)), 0);
  EXPECT_GT(meanOf(&Causes::patina, wallAt(0.2F, kNoLedge, glsl::kBronzeSlot)), 0.3);
  EXPECT_EQ(meanOf(&Causes::patina, wallAt(20, {1, 0, 1}, glsl::kBronzeSlot)), 0);
}

TEST(Fields, BandsFadeToTheirMeanBeforeTheyAlias) {
  glsl::Site site = wallAt(7.3F);
  EXPECT_NE(glsl::fieldsAt(site, finishOf({})).form.streak, 0.5F);
  site.footprint = 0.6F;
  const glsl::Fields far = glsl::fieldsAt(site, finishOf({}));
  EXPECT_EQ(far.form.streak, 0.5F);
  EXPECT_EQ(far.coursing.tone, 0.5F);
  EXPECT_NE(far.form.macro, 0.5F);
}

TEST(LedgeMap, WaterStartsUnderASillAndNotBesideIt) {
  const Plan plan = planWith({"ornamentDensity=0", "shaftRhythm=regular", "variant=classic-bank"});
  Model model;
  compile(plan, model);
  const LedgeMap map(plan, model);
  const Placement& window = placementNamed(plan, "shaft-1/left/0/infill/f3/b2");
  const glm::vec2 origin =
      map.originOf(plan, {Source::Kind::Placement, static_cast<std::uint32_t>(&window - plan.placements.data())});
  const auto dropAt = [&](Metres along) {
    return glsl::kLongestDrop * map.at(origin, Side::Left, glm::dvec3(0, window.y.start + 0.4, along)).x;
  };
  EXPECT_NEAR(dropAt(window.span.centre()), 0.5, 0.15);  // the sill is at 0.9 m
  EXPECT_GT(dropAt(window.span.start + 0.2), 7);
  EXPECT_EQ(map.at(LedgeMap::kNowhere, Side::Left, {0, 20, 0}), kNoLedge);
}

TEST(Bake, OnlyAMergedMeshIsWeathered) {
  const auto meanRed = [](double age, bool isWeathered) {
    const Plan plan = generatePlan({.floors = 7, .age = age});
    Model model;
    compile(plan, model);
    const Baker baker(plan, model, isWeathered);
    double sum = 0;
    for (const MergeJob& job : mergeJobs(model, MaterialSlot::Limestone)) {
      Buffer<Vertex> vertices(job.vertexCount());
      baker.bakeVertices(job, vertices);
      for (const Vertex& vertex : vertices) sum += vertex.tint.red;
    }
    return sum;
  };
  EXPECT_LT(meanRed(1, true), 0.75 * meanRed(0, true));
  EXPECT_EQ(meanRed(1, false), meanRed(0, false));
}

TEST(FormGrid, GivesTheFormAtTheNearestNode) {
  const FormGrid grid({-7.3, 12}, {0, 30.2}, 0.85F);
  EXPECT_EQ(grid.near({-7.3F, 0.2F}).macro, glsl::formAt({-7.5F, 0}, 0.85F).macro);
  EXPECT_EQ(grid.near({11.9F, 30.2F}).macro, glsl::formAt({12, 30}, 0.85F).macro);
}

TEST(FormGrid, CoarsensForAnAbsurdRange) {
  const FormGrid grid({0, 150'000}, {0, 30}, 0.85F);
  EXPECT_EQ(&grid.near({80, 0}), &grid.near({120, 30}));
}

TEST(Bake, VertexColoursFollowTheFields) {
  const Plan plan = generatePlan({.floors = 7, .age = 1});
  Model model;
  compile(plan, model);
  const Baker baker(plan, model, true);
  const LedgeMap ledges(plan, model);
  const Material fresh = materialsOf(plan.settings.materialVariant)[MaterialSlot::Roof];
  const float base = baker.materialOf(MaterialSlot::Roof).colour.y;
  std::vector<float> errors;
  for (const MergeJob& job : mergeJobs(model, MaterialSlot::Roof)) {
    Buffer<Vertex> plain(job.vertexCount());
    Buffer<Vertex> baked(job.vertexCount());
    job.copyVertices(model, plain);
    baker.bakeVertices(job, baked);
    for (std::size_t i = 0; i < plain.size(); ++i) {
      const Instance& instance = job.instances[i / job.range().vertexCount];
      const float cavity = static_cast<float>(plain[i].cavity) / 255;
      const vec3 ledge = ledges.near(ledges.originOf(plan, instance.source), instance.side, plain[i].position);
      const glsl::Site site{plain[i].position, plain[i].normal, glsl::kRoofSlot, cavity, ledge, 0.85F};
      const float share = weathered(fresh, site, finishOf(plan.settings)).colour.y / base;
      const float expected = static_cast<float>(plain[i].tint.green) * (1 - (kCavityDarkening * cavity)) * share;
      errors.push_back(std::abs(static_cast<float>(baked[i].tint.green) - expected));
    }
  }
  ASSERT_GT(errors.size(), 500U);
  std::ranges::sort(errors);
  EXPECT_LT(errors[errors.size() / 2], 2);
  EXPECT_LT(errors.back(), 20);
}

}  // namespace
}  // namespace ashlar
