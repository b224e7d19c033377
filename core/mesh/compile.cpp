#include "core/mesh/compile.h"

#include "core/kit/kit.h"
#include "core/mesh/closure.h"
#include "core/mesh/instancer.h"

namespace ashlar {
namespace {

/// The module's own copy of the name, so that a model outlives its plan.
std::string_view variantOf(const Module& module, std::string_view name) {
  const std::optional<std::size_t> index = name.empty() ? std::nullopt : findName(module.variants, name);
  return index ? module.variants[*index] : std::string_view();
}

void addPlacements(const Plan& plan, Instancer& instancer) {
  const ModulesBySymbol modules = findModules(plan.symbols);
  std::uint32_t index = 0;
  for (const Placement& placement : plan.placements) {
    const Module& module = modules[placement.module] != nullptr ? *modules[placement.module] : placeholderModule();
    const End left = leftEndOf(placement.side);
    const ModuleRequest form{.variant = variantOf(module, plan.symbols[placement.variant]),
                             .facing = placement.facing,
                             .left = placement.corners[left],
                             .right = placement.corners[opposite(left)]};
    instancer.add(module, form, ownedBox(plan, placement), placement.side, {Source::Kind::Placement, index++});
  }
}

void addSupports(const Plan& plan, const Module& module, Instancer& instancer) {
  std::uint32_t index = 0;
  for (const Support& support : plan.supports) {
    instancer.add(module, {}, support.box(), Side::Front, {Source::Kind::Support, index++});
  }
}

}  // namespace

void compile(const Plan& plan, Model& model, Lod lod) {
  Instancer instancer(model, (2 * plan.placements.size()) + plan.caps.size());
  addPlacements(plan, instancer);
  addSupports(plan, supportModule(), instancer);
  std::uint32_t index = 0;
  for (const Cap& cap : plan.caps)
    instancer.add(capModule(cap.kind), {}, cap.box, Side::Front, {Source::Kind::Cap, index++});
  std::move(instancer).build(lod, {plan.settings.stoneVariation, Hash().with(plan.settings.seed)});
}

void compileMass(const Plan& plan, Model& model) {
  Instancer instancer(model, plan.tiers.size() + plan.supports.size());
  std::uint32_t index = 0;
  for (const Tier& tier : plan.tiers)
    instancer.add(blockModule(), {}, tier.box(), Side::Front, {Source::Kind::Tier, index++});
  addSupports(plan, blockModule(), instancer);
  std::move(instancer).build(Lod::Block, {});
}

}  // namespace ashlar
