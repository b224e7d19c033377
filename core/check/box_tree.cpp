#include "core/check/box_tree.h"

namespace ashlar {

BoxTree::BoxTree(std::vector<Box> boxes) {
  levels_.push_back(std::move(boxes));
  while (levels_.back().size() > sizeOf(1)) {
    std::vector<Box> hulls;
    std::size_t index = 0;
    for (const Box& box : levels_.back()) {
      if (index++ % sizeOf(1) == 0) hulls.push_back(box);
      hulls.back() = hull(hulls.back(), box);
    }
    levels_.push_back(std::move(hulls));
  }
}

}  // namespace ashlar
