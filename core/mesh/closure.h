#pragma once

#include "core/kit/module.h"

// Builders for what belongs to the mass and not to the kit. No rule can place them.
namespace ashlar {

const Module& capModule(CapKind kind);
const Module& supportModule();

}  // namespace ashlar
