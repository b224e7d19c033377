#pragma once

#include "core/kit/module.h"

// Each family lists its own modules, under the builders in its file in core/kit/modules.
namespace ashlar {

std::span<const Module> columnModules();
std::span<const Module> entranceModules();
std::span<const Module> serviceDoorModules();
std::span<const Module> baseModules();
std::span<const Module> podiumWindowModules();
std::span<const Module> porticoModules();
std::span<const Module> streetModules();
std::span<const Module> windowModules();
std::span<const Module> archModules();
std::span<const Module> wallModules();
std::span<const Module> pierModules();
std::span<const Module> trimModules();
std::span<const Module> parapetModules();
std::span<const Module> finialModules();
std::span<const Module> roofModules();
std::span<const Module> summitModules();
std::span<const Module> equipmentModules();

}  // namespace ashlar
