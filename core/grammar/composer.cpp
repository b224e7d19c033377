#include "core/grammar/composer.h"

#include "core/archetype/library.h"

namespace ashlar {

Composer::Composer(Plan& target)
    : plan(target), archetype(archetypeOf(target.settings)), links(linkEdges(target)), partyLines(target) {
  plan.symbols = archetype.symbols;
  for (const RuleTable table : kAll<RuleTable>) {
    for (const Rule& rule : archetype.tables[table]) {
      if (rule.appliesTo(plan.settings)) inForce_[table].push_back(&rule);
    }
  }
}

std::vector<const Rule*> Composer::rulesFor(RuleTable table, const Wall& wall) const {
  if (wall.looksOnto(Outlook::Party) && table < RuleTable::Courses) return {};
  std::vector<const Rule*> rules = inForce_[table];
  std::erase_if(rules, [&](const Rule* rule) { return !rule->appliesToWall(wall.facts); });
  return rules;
}

Placement Composer::draft(const Rule& rule, const ModuleChoice& choice, Layer layer) const {
  return {.normalOffset = snap(value(rule.offset)),
          .depth = snap(value(rule.depth, choice.module->usual.depth)),
          .name = {.part = rule.name},
          .module = choice.id,
          .variant = rule.variant,
          .rule = rule.name,
          .layer = layer,
          .facing = rule.facing.value_or(archetype.facing)};
}

std::ranges::iota_view<int, int> Composer::floorsFor(const Rule& rule, const Wall& wall) {
  const int floors = wall.tier->floors;
  return {rule.from == Datum::Top ? floors - 1 : 0, rule.from == Datum::Base ? 1 : floors};
}

Interval Composer::heightsFor(const Rule& rule, const Module& module, const Wall& wall, int floor) const {
  const Tier& tier = *wall.tier;
  const Metres bottom = (rule.from == Datum::Top ? tier.y.end : tier.floorSpan(floor).start) + value(rule.y);
  const Metres top = rule.until ? tier.y.end + value(*rule.until) : bottom + value(rule.height, module.usual.height);
  return Interval{bottom, top}.snapped();
}

bool Composer::staysOnLot(Placement placement, const Wall& wall, Metres overhang) const {
  if (partyLines.isEmpty()) return true;
  placement.edge = wall.edges.front();
  placement.tier = plan.edges[wall.edges.front()].tier;
  placement.side = wall.side;
  placement.span = placement.span.grown(overhang);
  return !partyLines.trespassOf(ownedBox(plan, placement).plan);
}

void Composer::place(Placement placement, EdgeIndex edge) const {
  placement.edge = edge;
  placement.tier = plan.edges[edge].tier;
  placement.side = plan.edges[edge].side;
  plan.placements.push_back(placement);
}

}  // namespace ashlar
