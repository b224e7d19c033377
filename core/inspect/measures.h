#pragma once

#include "core/mesh/model.h"
#include "core/plan/plan.h"

namespace ashlar {

struct Measure {
  std::string_view name;
  double value;
  std::string_view unit;

  [[nodiscard]] std::string text() const;
};

/// Height to the top deck, footprint, gross floor area, and the share of the walls that is glass.
std::array<Measure, 4> measuresOf(const Plan& plan, const Model& model);

}  // namespace ashlar
