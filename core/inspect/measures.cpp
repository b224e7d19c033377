#include "core/inspect/measures.h"

#include <fmt/core.h>

#include "core/debug/draw_list.h"
#include "core/mesh/texture_scale.h"

namespace ashlar {

std::string Measure::text() const {
  constexpr double kNeedsNoDecimal = 1000;
  return value < kNeedsNoDecimal ? fmt::format("{:.1f} {}", value, unit)
                                 : fmt::format("{} {}", countText(static_cast<std::size_t>(std::llround(value))), unit);
}

std::array<Measure, 4> measuresOf(const Plan& plan, const Model& model) {
  double footprint = 0;
  double floors = 0;
  for (const Tier& tier : plan.tiers) {
    if (tier.y.start < kSlack) footprint += tier.rect.area();
    floors += tier.floors * tier.rect.area();
  }
  double walls = 0;
  for (const Edge& edge : plan.edges) walls += edge.span.length() * plan.tiers[edge.tier].y.length();
  double glass = 0;
  for (const Prototype& prototype : model.prototypes) {
    if (isOpening(prototype.module->kind))
      glass += prototype.instances.count * textureScaleOf(model, prototype, MaterialSlot::Glass).squareMetres;
  }
  return {{{"Height", massBounds(plan).y.end, "m"},
           {"Footprint", footprint, "m²"},
           {"Floor area", floors, "m²"},
           {"Glazing", walls > 0 ? 100 * glass / walls : 0, "%"}}};
}

}  // namespace ashlar
