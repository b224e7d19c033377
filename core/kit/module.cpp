#include "core/kit/module.h"

namespace ashlar {

LocalBounds reachOf(const Module& module, const ModuleRequest& request) {
  const Overhang& overhang = module.overhang;
  const auto beside = [&](Corner corner) {
    return request.halfWidth() + overhang.beside + (corner == Corner::Outer ? request.depth : 0);
  };
  // Joints and corner piers have a second arm, as long as the first, on the next wall.
  const bool wraps = module.kind == ModuleKind::Joint || module.kind == ModuleKind::Pier;
  const auto arm = [&](Corner corner) {
    return wraps && (request.left == corner || request.right == corner) ? request.width + overhang.beside : 0;
  };
  return {{-beside(request.left), 0, -overhang.behind - arm(Corner::Outer)},
          {beside(request.right), request.height + overhang.above, std::max(request.depth, arm(Corner::Inner))}};
}

}  // namespace ashlar
