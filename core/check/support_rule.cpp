#include "core/check/rules.h"

namespace ashlar {
namespace {

constexpr Metres kFinestPatch = 0.1;

/// Something that carries every point within `reach` of it. That region is convex.
struct Bearer {
  Rect rect;
  Metres reach;

  [[nodiscard]] bool carries(Metres x, Metres z) const { return distance(rect, {{x, x}, {z, z}}) <= reach; }
  [[nodiscard]] bool carries(const Rect& patch) const {
    return carries(patch.x.start, patch.z.start) && carries(patch.x.start, patch.z.end) &&
           carries(patch.x.end, patch.z.start) && carries(patch.x.end, patch.z.end);
  }
};

bool stands(const Tiers& tiers, const Support& pier) {
  return pier.y.start < kSlack || std::ranges::any_of(
                                      tiers,
                                      [&](const Tier& tier) {
                                        return tier.role != TierRole::Bridge &&
                                               near(tier.y.end, pier.y.start, kSlack) && tier.rect.holds(pier.at);
                                      });
}

std::array<Rect, 2> halves(const Rect& patch) {
  const Side side = patch.x.length() > patch.z.length() ? Side::Front : Side::Left;
  const Interval longer = patch.along(side);
  return {Rect::on(side, {longer.start, longer.centre()}, patch.across(side)),
          Rect::on(side, {longer.centre(), longer.end}, patch.across(side))};
}

struct Unsupported {
  std::optional<Rect> bounds;
  double area = 0;
};

/// Halves patches until each is wholly carried or out of all reach, so the work follows the edge of the fault.
Unsupported findUnsupported(const std::vector<Rect>& overhangs, const std::vector<Bearer>& allBearers) {
  Unsupported found;
  std::vector<std::pair<Rect, std::vector<Bearer>>> waiting;
  waiting.reserve(overhangs.size());
  for (const Rect& overhang : overhangs) waiting.emplace_back(overhang, allBearers);
  while (!waiting.empty()) {
    const Rect patch = waiting.back().first;
    std::vector<Bearer> bearers = std::move(waiting.back().second);
    waiting.pop_back();
    std::erase_if(bearers, [&](const Bearer& bearer) { return distance(bearer.rect, patch) > bearer.reach; });
    if (bearers.empty()) {
      found.bounds = hull(patch, found.bounds.value_or(patch));
      found.area += patch.area();
    } else if (std::max(patch.x.length(), patch.z.length()) > kFinestPatch &&
               std::ranges::none_of(bearers, [&](const Bearer& bearer) { return bearer.carries(patch); })) {
      for (const Rect& half : halves(patch)) waiting.emplace_back(half, bearers);
    }
  }
  return found;
}

void checkRoofPieces(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  Table<TierIndex, Rect> roofs(plan.tiers.size());
  for (const TierGroup& level : inspection.levels) {
    const Rect roof = hull(rectsOf(plan.tiers, level)).grown(kLongestOverhang);
    for (const TierIndex tier : level) roofs[tier] = roof;
  }
  for (const Side side : kAll<Side>) {
    for (const Placement* piece : inspection.onRoofs(side)) {
      const Box box = ownedBox(plan, *piece);
      const Rect& roof = roofs[piece->tier];
      if (plan.tiers[piece->tier].role == TierRole::Bridge || (roof.x.holds(box.plan.x) && roof.z.holds(box.plan.z)))
        continue;
      const std::string id = inspection.idOf(*piece);
      inspection.report(
          fmt::format("{} reaches more than {:.1f} m past the level that it stands on", id, kLongestOverhang),
          "it was placed or sized for another roof", {id}, box);
    }
  }
}

}  // namespace

void checkSupport(Inspection& inspection) {
  checkRoofPieces(inspection);
  const Plan& plan = inspection.plan;
  for (const Tier& tier : plan.tiers) {
    if (tier.role == TierRole::Bridge || tier.y.start < kSlack) continue;
    const std::vector<Rect> below = rectsBelow(plan.tiers, tier);
    const std::vector<Rect> overhangs = subtract(tier.rect, below);
    if (overhangs.empty()) continue;
    std::vector<Bearer> bearers;
    bearers.reserve(below.size());
    for (const Rect& rect : below) bearers.push_back({rect, kLongestOverhang + kSlack});
    for (const Support& pier : plan.supports) {
      if (!near(pier.y.end, tier.y.start, kSlack) || !stands(plan.tiers, pier)) continue;
      bearers.push_back({Rect::around(pier.at, 0, 0), kPierReach});
    }
    if (const Unsupported found = findUnsupported(overhangs, bearers); found.bounds) {
      inspection.report(
          fmt::format("{:.1f} m2 of {} is more than {:.1f} m from the mass below and {:.1f} m from a pier", found.area,
                      tier.name, kLongestOverhang, kPierReach),
          "the level spans a void with no piers under it", {tier.name}, {*found.bounds, {tier.y.start, tier.y.start}});
    }
  }
}

}  // namespace ashlar
