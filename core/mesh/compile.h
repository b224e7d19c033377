#pragma once

#include "core/mesh/model.h"

namespace ashlar {

/// Builds the plan's geometry into `model`, reusing that model's memory. A module with no builder becomes a marked box.
void compile(const Plan& plan, Model& model, Lod lod = Lod::Full);

/// The same for the tiers and supports alone, as plain blocks.
void compileMass(const Plan& plan, Model& model);

}  // namespace ashlar
