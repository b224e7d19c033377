#include "core/grammar/generate.h"

#include "core/check/check.h"
#include "core/grammar/caps.h"
#include "core/grammar/edges.h"
#include "core/grammar/mass.h"
#include "core/grammar/overrides.h"
#include "core/grammar/stages.h"
#include "core/grammar/supports.h"

namespace ashlar {
namespace {

/// A generous guess, so that the list is seldom moved.
std::size_t likelyPlacements(const Plan& plan) {
  std::size_t count = 0;
  for (const Edge& edge : plan.edges) {
    count += static_cast<std::size_t>(2 * (edge.bays.count + 4) * (plan.tiers[edge.tier].floors + 1));
  }
  return count;
}

void composeFacades(Plan& plan) {
  plan.placements.reserve(likelyPlacements(plan));
  const Composer composer(plan);
  std::vector<Wall> walls = findWalls(plan, composer.links);
  for (std::size_t i = 0; i < walls.size(); ++i) {
    divideIntoBays(composer, std::span(walls).first(i), walls[i]);
    reserveZones(composer, walls[i]);
    placeInfill(composer, walls[i]);
    placePieces(composer, walls[i]);
  }
  placeCourses(composer, walls);
  placeRoofs(composer, walls);
}

}  // namespace

Plan generatePlan(const Settings& settings) {
  Normalized normalized = normalize(settings);
  Plan plan;
  plan.tiers = createTiers(normalized);
  plan.settings = std::move(normalized.settings);
  plan.adjustments = std::move(normalized.adjustments);
  plan.supports = createSupports(plan.tiers);
  createEdges(plan);
  plan.caps = createCaps(plan);
  composeFacades(plan);
  applyOverrides(plan);
  return plan;
}

Plan checkedPlan(const Settings& settings) {
  Plan plan = generatePlan(settings);
  plan.findings = checkPlan(plan);
  return plan;
}

}  // namespace ashlar
