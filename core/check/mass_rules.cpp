#include "core/check/rules.h"
#include "core/plan/exposure.h"

namespace ashlar {
namespace {

void checkFacingWalls(Inspection& inspection, TierIndex nearTier, TierIndex farTier, Side side) {
  const Tiers& tiers = inspection.plan.tiers;
  const Tier& a = tiers[nearTier];
  const Tier& b = tiers[farTier];
  const Interval gap{a.rect.plane(side), b.rect.plane(opposite(side))};
  if (gap.length() < kTouching || gap.length() > kNarrowestGap - kSlack) return;
  if (!overlap(a.rect.along(side), b.rect.along(side), kSlack)) return;
  for (const Interval own : exposedSpans(sideOf(tiers, nearTier, side))) {
    for (const Interval facing : exposedSpans(sideOf(tiers, farTier, opposite(side)))) {
      if (!overlap(own, facing, kSlack)) continue;
      inspection.report(fmt::format("walls of {} and {} face each other {:.2f} m apart; the least is {:.2f} m", a.name,
                                    b.name, gap.length(), kNarrowestGap),
                        "the lot is too small for this footprint, or for two towers", {a.name, b.name},
                        {Rect::on(side, intersect(own, facing), gap), a.y});
    }
  }
}

void checkPieces(Inspection& inspection, const TierGroup& level) {
  const Tiers& tiers = inspection.plan.tiers;
  for (const TierIndex index : level) {
    const Tier& tier = tiers[index];
    if (tier.rect.thickness() < kBay - kSlack) {
      inspection.report(
          fmt::format("{} is {:.2f} m thick; the least is {:.2f} m", tier.name, tier.rect.thickness(), kBay),
          "a setback went on after the piece had run out of room", {tier.name}, tier.box());
    }
    for (const TierIndex otherIndex : level) {
      const Tier& other = tiers[otherIndex];
      if (index < otherIndex && overlap(tier.rect, other.rect, kSlack)) {
        inspection.report(fmt::format("{} and {} overlap", tier.name, other.name),
                          "the pieces are wider than the footprint has room for", {tier.name, other.name},
                          intersect(tier.box(), other.box()));
      }
      for (const Side side : {Side::Front, Side::Right}) checkFacingWalls(inspection, index, otherIndex, side);
    }
  }
}

bool landsOnTower(const Tiers& tiers, const Tier& bridge, Side end) {
  const auto isOnTower = [&](Metres z, Metres y) {
    return std::ranges::any_of(tiers, [&](const Tier& tier) {
      return tier.role != TierRole::Bridge && tier.y.distanceTo(y) == 0 &&
             tier.rect.grown(kSlack).holds({bridge.rect.plane(end), z});
    });
  };
  const Interval y = bridge.y.grown(-kSlack);
  const Interval z = bridge.rect.z;
  return isOnTower(z.start, y.start) && isOnTower(z.start, y.end) && isOnTower(z.end, y.start) &&
         isOnTower(z.end, y.end);
}

}  // namespace

void checkFloorCount(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  int floors = 0;
  for (const TierGroup& level : inspection.levels) floors += plan.tiers[level.front()].floors;
  if (floors == plan.settings.floors) return;
  inspection.report(fmt::format("the levels have {} floors, but the settings ask for {}", floors, plan.settings.floors),
                    "floors were lost or gained when the shaft was sliced, or the plan's settings were edited, which "
                    "does not regenerate it",
                    {}, massBounds(plan));
}

void checkSlivers(Inspection& inspection) {
  const Tiers& tiers = inspection.plan.tiers;
  for (const TierGroup& level : inspection.levels) {
    checkPieces(inspection, level);
    if (&level == &inspection.levels.front()) continue;
    for (const TierGroup& tower : towersOf(tiers, level)) {
      const Rect bounds = hull(rectsOf(tiers, tower));
      const Tier& first = tiers[tower.front()];
      if (bounds.thickness() > kNarrowestLevel - kSlack) continue;
      inspection.report(fmt::format("the level of {} is {:.2f} m across; the least is {:.2f} m", first.name,
                                    bounds.thickness(), kNarrowestLevel),
                        "the four-bay minimum span was not kept", {first.name}, {bounds, first.y});
    }
  }
}

void checkBridges(Inspection& inspection) {
  for (const Tier& bridge : inspection.plan.tiers) {
    if (bridge.role != TierRole::Bridge) continue;
    for (const Side end : {Side::Left, Side::Right}) {
      if (landsOnTower(inspection.plan.tiers, bridge, end)) continue;
      const Metres x = bridge.rect.plane(end);
      inspection.report(fmt::format("the {} end of {} does not land wholly on a tower", nameOf(end), bridge.name),
                        "the bridge was placed without looking at the walls on its floor", {bridge.name},
                        {{{x, x}, bridge.rect.z}, bridge.y});
    }
  }
}

void checkClosure(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  const auto require = [&](const Tier& tier, CapKind kind, Metres y, std::vector<Rect> covers) {
    for (const Cap& cap : plan.caps) {
      if (cap.kind == kind && near(cap.box.y.start, y, kSlack)) covers.push_back(cap.box.plan);
    }
    for (const Rect& open : subtract(tier.rect, covers, kSlack)) {
      inspection.report(fmt::format("{} lacks {:.2f} m2 of {}", tier.name, open.area(), nameOf(kind)),
                        "closing the mass was left to the façade modules", {tier.name}, {open, {y, y}});
    }
  };
  for (const Tier& tier : plan.tiers) {
    require(tier, CapKind::Deck, tier.y.end, rectsAbove(plan.tiers, tier));
    if (tier.y.start > kSlack) require(tier, CapKind::Soffit, tier.y.start, rectsBelow(plan.tiers, tier));
  }
}

}  // namespace ashlar
