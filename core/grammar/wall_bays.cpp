#include "core/grammar/bays.h"
#include "core/grammar/stages.h"

namespace ashlar {
namespace {

bool needsCentreBay(const Composer& composer, const Wall& wall) {
  const bool hasFrontDoor = wall.tier->role == TierRole::Podium && wall.looksOnto(Outlook::Street);
  return hasFrontDoor || std::ranges::any_of(composer.rulesFor(RuleTable::Zones, wall), [](const Rule* rule) {
           return rule->kind == ZoneKind::CentralAxis || rule->kind == ZoneKind::Portico;
         });
}

/// The wall that this one steps back from.
const Wall* wallBelow(std::span<const Wall> walls, const Wall& wall) {
  const auto setback = [&](const Wall& other) {
    return outward(wall.side) * (other.tier->rect.plane(wall.side) - wall.tier->rect.plane(wall.side));
  };
  const Wall* nearest = nullptr;
  for (const Wall& other : walls) {
    if (other.side != wall.side || other.tier->role == TierRole::Bridge ||
        !near(other.tier->y.end, wall.tier->y.start) || other.edges.size() != wall.edges.size() ||
        !other.span.holds(wall.span) || setback(other) < -kTouching) {
      continue;
    }
    if (nearest == nullptr || setback(other) < setback(*nearest)) nearest = &other;
  }
  return nearest;
}

/// A shaft starts with even bays of its own, unless they would fall out of step with a podium that it is centred on.
bool followsPodium(const Wall& podium, const Wall& wall, bool centred) {
  const int own = centred ? centredBays(wall.span, wall.tier->role, wall.side).count : wall.bayCount();
  return near(podium.span.centre(), wall.span.centre()) && own != podium.bayCount();
}

bool continueBays(Plan& plan, const Wall& below, const Wall& wall, bool centred) {
  // Where a setback moves the centre of a symmetric front, the grid moves with it.
  const bool symmetric = centred || wall.looksOnto(Outlook::Street);
  const Metres shift = symmetric && wall.edges.size() == 1 ? wall.span.centre() - below.span.centre() : 0;
  std::vector<BayGrid> grids;
  for (std::size_t i = 0; i < wall.edges.size(); ++i) {
    BayGrid under = plan.edges[below.edges[i]].bays;
    under.origin += shift;
    const auto grid = continuedBays(under, plan.edges[wall.edges[i]].span, wall.tier->role, wall.side);
    if (!grid || (centred && grid->count % 2 == 0)) return false;
    grids.push_back(*grid);
  }
  for (std::size_t i = 0; i < grids.size(); ++i) plan.edges[wall.edges[i]].bays = grids[i];
  return true;
}

void listBays(const Plan& plan, Wall& wall) {
  wall.bays.clear();
  for (const EdgeIndex index : wall.edges) {
    const Edge& edge = plan.edges[index];
    for (int bay = 0; bay < edge.bays.count; ++bay) wall.bays.push_back({index, bay, edge.baySpan(bay)});
  }
  wall.facts[Fact::Bays] = wall.bayCount();
}

}  // namespace

void divideIntoBays(const Composer& composer, std::span<const Wall> wallsBelow, Wall& wall) {
  Plan& plan = composer.plan;
  listBays(plan, wall);
  const bool centred = wall.edges.size() == 1 && needsCentreBay(composer, wall);
  const Wall* below = wall.tier->role == TierRole::Bridge ? nullptr : wallBelow(wallsBelow, wall);
  if (below != nullptr && below->tier->role == TierRole::Podium && !followsPodium(*below, wall, centred))
    below = nullptr;
  const bool continued = below != nullptr && continueBays(plan, *below, wall, centred);
  if (centred && !continued) plan.edges[wall.edges.front()].bays = centredBays(wall.span, wall.tier->role, wall.side);
  if (centred || continued) listBays(plan, wall);
  wall.composedBays = continued && below->tier->role == TierRole::Shaft ? below->composedBays : wall.bayCount();
}

}  // namespace ashlar
