#include "core/base/error.h"
#include "core/check/rules.h"
#include "core/plan/party_walls.h"

namespace ashlar {

namespace {

bool hasLanding(const Plan& plan, const Placement& door) {
  const Tier& tier = plan.tiers[door.tier];
  if (door.y.start > tier.floorSpan(0).centre()) return false;
  return tier.y.start < kSlack || subtract(ownedBox(plan, door).plan, rectsBelow(plan.tiers, tier)).empty();
}

}  // namespace

void checkOpenings(Inspection& inspection) {
  for (const Placement& placement : inspection.plan.placements) {
    if (isDoor(inspection.kindOf(placement).value_or(ModuleKind::Wall)) && !hasLanding(inspection.plan, placement)) {
      const std::string id = inspection.idOf(placement);
      inspection.report(id + " is a door with neither the ground nor a deck before it",
                        "a rule or an override put it on an upper floor", {id}, ownedBox(inspection.plan, placement));
    }
    if (placement.span.length() > kNarrowestOpening - kSlack) continue;
    if (!isOpening(inspection.kindOf(placement).value_or(ModuleKind::Wall))) continue;
    const std::string id = inspection.idOf(placement);
    inspection.report(fmt::format("{} is an opening in a bay of {:.2f} m; the least is {:.2f} m", id,
                                  placement.span.length(), kNarrowestOpening),
                      "a minimum bay count was forced on a short edge", {id}, ownedBox(inspection.plan, placement));
  }
}

void checkLotLines(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  const PartyLines lines(plan);
  if (lines.isEmpty()) return;
  for (const Placement& placement : plan.placements) {
    const Box box = ownedBox(plan, placement);
    const std::optional<Rect> over = lines.trespassOf(box.plan);
    const bool opens = placement.edge && lines.holds(plan, *placement.edge) &&
                       isOpening(inspection.kindOf(placement).value_or(ModuleKind::Wall));
    if (!over && !opens) continue;
    const std::string id = inspection.idOf(placement);
    inspection.report(opens ? id + " is an opening in a party wall" : id + " projects over a party wall's line",
                      "it was placed without regard to the neighbour", {id}, {over.value_or(box.plan), box.y});
  }
}

void checkRegistry(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  for (const Placement& placement : plan.placements) {
    const Module* module = inspection.modules[placement.module];
    const std::string& variant = plan.symbols[placement.variant];
    if (module != nullptr && (variant.empty() || findName(module->variants, variant))) continue;
    if (inspection.isFull()) return;
    const std::string id = inspection.idOf(placement);
    const std::string& name = plan.symbols[placement.module];
    inspection.report(module == nullptr ? fmt::format("{} needs the module {}, which has no builder; {}", id,
                                                      quote(name), suggest(name, moduleIds()))
                                        : fmt::format("{} needs the variant {}, which {} lacks; {}", id, quote(variant),
                                                      name, suggest(variant, module->variants)),
                      "the name is misspelt, or was never registered", {id}, ownedBox(plan, placement));
  }
}

}  // namespace ashlar
