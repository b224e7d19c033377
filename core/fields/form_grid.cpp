#include "core/fields/form_grid.h"

#include <tbb/parallel_for.h>

namespace ashlar {
namespace {

constexpr double kFinestNodesToAMetre = 2;
constexpr double kMostNodesInARow = 1500;  // only a plan edited by hand is so large that this coarsens the grid

}  // namespace

FormGrid::FormGrid(Interval across, Interval up, float footprint)
    : low_(std::floor(across.start), std::floor(up.start)),
      nodesToAMetre_(static_cast<float>(
          std::min(kFinestNodesToAMetre, kMostNodesInARow / std::max({across.length(), up.length(), 1.0})))),
      size_(glm::ivec2((glm::vec2(across.end, up.end) - low_) * nodesToAMetre_) + 2),
      forms_(indexOf({0, size_.y})) {
  tbb::parallel_for(0, size_.y, [&](int y) {
    for (int x = 0; x < size_.x; ++x)
      forms_[indexOf({x, y})] = glsl::formAt(low_ + (glm::vec2(x, y) / nodesToAMetre_), footprint);
  });
}

}  // namespace ashlar
