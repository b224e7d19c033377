#include "core/kit/kit.h"

#include <unordered_map>

#include "core/kit/families.h"

namespace ashlar {
namespace {

constexpr auto kFamilies =
    std::to_array({columnModules, entranceModules, serviceDoorModules, baseModules, podiumWindowModules, porticoModules,
                   streetModules, windowModules, archModules, wallModules, pierModules, trimModules, parapetModules,
                   finialModules, roofModules, summitModules, equipmentModules});

struct Registry {
  std::vector<Module> modules;
  std::unordered_map<std::string_view, const Module*> byId;

  Registry() {
    for (const auto family : kFamilies) modules.insert(modules.end(), family().begin(), family().end());
    for (const Module& module : modules) byId.emplace(module.id, &module);
  }
};

const Registry& registry() {
  static const Registry kRegistry;
  return kRegistry;
}

}  // namespace

std::span<const Module> kit() { return registry().modules; }

std::vector<std::string_view> moduleIds() { return namesIn(kit(), &Module::id); }

std::size_t kitPosition(const Module& module) { return static_cast<std::size_t>(&module - kit().data()); }

const Module* findModule(std::string_view id) {
  const auto found = registry().byId.find(id);
  return found == registry().byId.end() ? nullptr : found->second;
}

ModulesBySymbol findModules(const Symbols& symbols) {
  ModulesBySymbol modules;
  modules.reserve(symbols.size());
  for (const std::string& name : symbols) modules.add(findModule(name));
  return modules;
}

std::vector<std::size_t> moduleUsage(const Plan& plan) {
  const ModulesBySymbol modules = findModules(plan.symbols);
  std::vector<std::size_t> usage(kit().size());
  for (const Placement& placement : plan.placements) {
    if (const Module* module = modules[placement.module]) ++usage[kitPosition(*module)];
  }
  return usage;
}

}  // namespace ashlar
