#include "core/grammar/edges.h"

#include <string>

#include "core/grammar/bays.h"
#include "core/plan/exposure.h"

namespace ashlar {

void createEdges(Plan& plan) {
  plan.sides.reserve(plan.tiers.size() * kCount<Side>);
  for (const TierIndex index : plan.tiers.indices()) {
    const Tier& tier = plan.tiers[index];
    for (const Side side : kAll<Side>) {
      const TierSide& whole = plan.sides.emplace_back(sideOf(plan.tiers, index, side));
      int number = 0;
      for (const Interval span : exposedSpans(whole)) {
        std::string id = tier.name;
        id.append("/").append(nameOf(side)).append("/").append(std::to_string(number++));
        plan.edges.add(
            {std::move(id), index, side, span, cornersOf(plan.tiers, whole, span), evenBays(span, tier.role, side)});
      }
    }
  }
}

}  // namespace ashlar
