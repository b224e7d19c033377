#include "core/mesh/compile.h"

#include "core/kit/kit.h"
#include "core/mesh/block_facade.h"
#include "core/mesh/closure.h"
#include "core/mesh/instancer.h"
#include "core/mesh/stand_ins.h"

namespace ashlar {
namespace {

/// The module's own copy of the name, so that a model outlives its plan.
std::string_view variantOf(const Module& module, std::string_view name) {
  const std::optional<std::size_t> index = name.empty() ? std::nullopt : findName(module.variants, name);
  return index ? module.variants[*index] : std::string_view();
}

/// What stands for the placement at the lowest detail: only what shapes the outline is kept.
const Module* blockFor(const Plan& plan, Metres top, const Placement& placement, const Module& module) {
  constexpr Metres kDeepest = 1.2;  // that is left out
  constexpr Metres kDeepestCornice = 0.75;
  constexpr Metres kThinnestParapet = 0.2;
  constexpr double kLargest = 5;  // m2 of skyline that is left out
  using enum ModuleKind;
  if (module.kind == Column) return placement.normalOffset > 0 ? &shaftModule() : nullptr;
  if (module.kind == Roof || module.kind == Pediment) return &module;
  if (module.kind == Lantern) return &shaftModule();
  if (module.kind == Summit) return &spireModule();
  if (module.kind == Equipment)
    return placement.y.length() < 2 * placement.span.length() ? &shaftModule() : &spireModule();
  const Metres rise = placement.y.end - plan.tiers[placement.tier].y.end;
  const bool isParapet = rise > kDeepest / 2 && placement.normalOffset < 0 && placement.depth > kThinnestParapet;
  const bool isTopCourse = rise > -kSlack && placement.normalOffset == 0 && plan.tiers[placement.tier].y.end == top;
  if (placement.layer == Layer::Trim)
    return isParapet || isTopCourse || placement.depth > kDeepestCornice ? &module : nullptr;
  const bool isCanopy =
      placement.depth > kDeepest && placement.span.length() > 2 * kBay && placement.y.start > kFloorHeight;
  return module.kind == Ornament && (isCanopy || rise * placement.span.length() > kLargest) ? &module : nullptr;
}

void addPlacements(const Plan& plan, Lod lod, Instancer& instancer) {
  const ModulesBySymbol modules = findModules(plan.symbols);
  const Metres top = massBounds(plan).y.end;
  std::uint32_t count = 0;
  for (const Placement& placement : plan.placements) {
    const Source source{Source::Kind::Placement, count++};
    const Module* module = modules[placement.module] != nullptr ? modules[placement.module] : &placeholderModule();
    if (lod == Lod::Block) module = blockFor(plan, top, placement, *module);
    if (lod == Lod::Coarse && module->id.ends_with("-finial")) module = &spireModule();
    if (module == nullptr) continue;
    const End left = leftEndOf(placement.side);
    const ModuleRequest form{.variant = variantOf(*module, plan.symbols[placement.variant]),
                             .facing = placement.facing,
                             .left = placement.corners[left],
                             .right = placement.corners[opposite(left)]};
    instancer.add(*module, form, ownedBox(plan, placement), placement.side, source);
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
  Instancer instancer(model, lod, (2 * plan.placements.size()) + plan.caps.size());
  addPlacements(plan, lod, instancer);
  if (lod == Lod::Block) addBlockFacades(plan, instancer);
  addSupports(plan, lod == Lod::Block ? shaftModule() : supportModule(), instancer);
  std::uint32_t count = 0;
  for (const Cap& cap : plan.caps) {
    const Source source{Source::Kind::Cap, count++};
    const bool closesMass = cap.kind == CapKind::Deck || cap.kind == CapKind::Soffit;
    if (closesMass || lod == Lod::Full) instancer.add(capModule(cap.kind), {}, cap.box, Side::Front, source);
  }
  std::move(instancer).build({plan.settings.stoneVariation, Hash().with(plan.settings.seed)},
                             plan.settings.inscription);
}

void compileMass(const Plan& plan, Model& model) {
  Instancer instancer(model, Lod::Block, plan.tiers.size() + plan.supports.size());
  std::uint32_t index = 0;
  for (const Tier& tier : plan.tiers)
    instancer.add(blockModule(), {}, tier.box(), Side::Front, {Source::Kind::Tier, index++});
  addSupports(plan, blockModule(), instancer);
  std::move(instancer).build();
}

}  // namespace ashlar
