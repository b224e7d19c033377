#pragma once

#include "core/plan/plan.h"

namespace ashlar {

/// "twins · seed 1042 · no findings". A building that is no preset goes by its archetype.
std::string captionOf(const Plan& plan);

}  // namespace ashlar
