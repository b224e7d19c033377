#include "core/inspect/collision.h"

#include "core/kit/kit.h"

namespace ashlar {

std::vector<CollisionBox> collisionBoxesOf(const Plan& plan) {
  std::vector<CollisionBox> boxes;
  for (const Tier& tier : plan.tiers) boxes.push_back({CollisionBox::Kind::Tier, tier.box()});
  for (const Support& support : plan.supports) boxes.push_back({CollisionBox::Kind::Pier, support.box()});
  const ModulesBySymbol modules = findModules(plan.symbols);
  for (const Placement& placement : plan.placements) {
    const Module* module = modules[placement.module];
    if (module != nullptr && module->kind == ModuleKind::Column)
      boxes.push_back({CollisionBox::Kind::Column, ownedBox(plan, placement)});
  }
  return boxes;
}

}  // namespace ashlar
