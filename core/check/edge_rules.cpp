#include "core/check/rules.h"
#include "core/plan/exposure.h"

namespace ashlar {
namespace {

bool same(Interval a, Interval b) { return near(a.start, b.start, kSlack) && near(a.end, b.end, kSlack); }

void compareSide(Inspection& inspection, const TierSide& side, const std::vector<const Edge*>& edges) {
  const Tier& tier = inspection.plan.tiers[side.tier];
  std::vector<Interval> missing = exposedSpans(side);
  for (const Edge* edge : edges) {
    if (std::erase_if(missing, [&](Interval span) { return same(span, edge->span); }) > 0) continue;
    const auto blocker =
        std::ranges::find_if(side.blockers, [&](const Blocker& b) { return overlap(b.span, edge->span, kSlack); });
    if (blocker == side.blockers.end()) {
      inspection.report(fmt::format("{} matches no exposed part of its tier's side", edge->id),
                        "the tier was changed after its edges were found", {edge->id},
                        wallBox(inspection.plan, *edge, edge->span, tier.y));
    } else {
      const std::string& neighbour = inspection.plan.tiers[blocker->by].name;
      inspection.report(fmt::format("{} is built on the wall that it shares with {}", edge->id, neighbour),
                        "blockers were not subtracted from the side", {edge->id, neighbour},
                        wallBox(inspection.plan, *edge, intersect(blocker->span, edge->span), tier.y));
    }
  }
  const Metres plane = tier.rect.plane(side.side);
  for (const Interval span : missing) {
    inspection.report(fmt::format("the {} of {} is exposed from {:.2f} to {:.2f}, but no edge matches that",
                                  nameOf(side.side), tier.name, span.start, span.end),
                      "an edge was dropped or moved, or the tier was changed afterwards", {tier.name},
                      {Rect::on(side.side, span, {plane, plane}), tier.y});
  }
}

}  // namespace

void checkExposedEdges(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  Table<TierIndex, EnumArray<Side, std::vector<const Edge*>>> listed(plan.tiers.size());
  for (const Edge& edge : plan.edges) listed[edge.tier][edge.side].push_back(&edge);
  for (const TierIndex tier : plan.tiers.indices()) {
    for (const Side side : kAll<Side>) compareSide(inspection, sideOf(plan.tiers, tier, side), listed[tier][side]);
  }
}

void checkCornerKinds(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  for (const Edge& edge : plan.edges) {
    const Corners actual = cornersOf(plan.tiers, {edge.tier, edge.side}, edge.span);
    for (const End end : kAll<End>) {
      if (actual[end] == edge.corners[end]) continue;
      const Metres at = endOf(edge.span, end);
      inspection.report(fmt::format("the {} of {} is marked {}, but is {}", nameOf(end), edge.id,
                                    nameOf(edge.corners[end]), nameOf(actual[end])),
                        "the kind was guessed from the edge's length, not read from the mass", {edge.id},
                        wallBox(plan, edge, {at, at}, plan.tiers[edge.tier].y));
    }
  }
}

}  // namespace ashlar
