#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/kit/module.h"
#include "core/plan/plan.h"

namespace ashlar {

/// Every module, family by family.
std::span<const Module> kit();
std::vector<std::string_view> moduleIds();
std::size_t kitPosition(const Module& module);

/// Null for an id with no builder.
const Module* findModule(std::string_view id);

using ModulesBySymbol = Table<Symbol, const Module*>;
ModulesBySymbol findModules(const Symbols& symbols);

/// How often the plan places each module, in the kit's order.
std::vector<std::size_t> moduleUsage(const Plan& plan);

}  // namespace ashlar
