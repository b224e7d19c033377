#pragma once

#include <string>

#include "core/mesh/model.h"

namespace ashlar {

/// Every table of `diagnostics()` under its name, as a list of objects, one to a line.
std::string diagnosticsText(const Plan& plan, const Model& model);

}  // namespace ashlar
