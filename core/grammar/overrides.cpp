#include "core/grammar/overrides.h"

#include <set>

#include "core/base/error.h"
#include "core/kit/kit.h"

namespace ashlar {
namespace {

constexpr std::string_view kKey = "overrides";

Symbol symbolFor(Plan& plan, std::string_view name) {
  const auto found = std::ranges::find(plan.symbols, name);
  return found != plan.symbols.end() ? static_cast<Symbol>(found - plan.symbols.begin())
                                     : plan.symbols.add(std::string(name));
}

void swapModule(Plan& plan, Placement& placement, const std::string& id) {
  placement.module = symbolFor(plan, id);
  placement.rule = symbolFor(plan, kOverrideRule);
  const Module* module = findModule(id);
  if (module == nullptr) return;
  if (!findName(module->variants, plan.symbols[placement.variant])) placement.variant = Symbol::Empty;
  if (placement.layer == Layer::Infill) placement.depth = module->usual.depth;
}

}  // namespace

void applyOverrides(Plan& plan) {
  const auto& overrides = plan.settings.overrides;
  if (overrides.empty()) return;
  std::set<std::string_view> applied;
  for (Placement& placement : plan.placements) {
    const auto found = overrides.find(placementId(plan, placement));
    if (found == overrides.end()) continue;
    swapModule(plan, placement, found->second);
    applied.insert(found->first);
  }
  for (const auto& [id, module] : overrides) {
    if (!applied.contains(id))
      plan.adjustments.push_back(
          {std::string(kKey), id, "nothing", "this building has no such placement, so its override waits"});
  }
}

bool isDormant(const Plan& plan, std::string_view id) {
  return std::ranges::any_of(plan.adjustments, [&](const Adjustment& adjustment) {
    const auto* waiting = std::get_if<std::string>(&adjustment.requested);
    return adjustment.key == kKey && waiting != nullptr && *waiting == id;
  });
}

std::vector<std::string> overrideTargets(const Plan& plan, PlacementIndex chosen, OverrideScope scope) {
  const Placement& own = plan.placements[chosen];
  const Tier& tier = plan.tiers[own.tier];
  const auto isInScope = [&](const Placement& other) {
    const Tier& otherTier = plan.tiers[other.tier];
    if (other.layer != own.layer || other.name.part != own.name.part || otherTier.role != tier.role) return false;
    if (scope == OverrideScope::Floor) return otherTier.y == tier.y && other.name.floor == own.name.floor;
    return other.side == own.side && otherTier.piece == tier.piece && other.span.distanceTo(own.span.centre()) == 0;
  };
  std::vector<std::string> ids;
  for (const Placement& other : plan.placements) {
    if (&other == &own || (scope != OverrideScope::Bay && isInScope(other))) ids.push_back(placementId(plan, other));
  }
  return ids;
}

}  // namespace ashlar
