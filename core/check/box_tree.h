#pragma once

#include <span>
#include <vector>

#include "core/base/rect.h"

namespace ashlar {

/// Finds the boxes that overlap another. It only groups them as they come, so neighbours should be near in the list.
class BoxTree {
 public:
  explicit BoxTree(std::vector<Box> boxes);

  [[nodiscard]] const Box& operator[](std::size_t index) const { return levels_.front()[index]; }

  /// Calls `visit` with the index of each, in order, among the first `count`.
  template <class Visit>
  void visitOverlapping(const Box& box, Metres tolerance, std::size_t count, const Visit& visit) const {
    for (std::size_t index = 0; index < count;) {
      // The largest group that starts here, and then smaller ones for as long as they overlap.
      std::size_t level = levels_.size() - 1;
      while (index % sizeOf(level) != 0) --level;
      const auto overlaps = [&] { return overlap(levels_[level][index / sizeOf(level)], box, tolerance); };
      while (level > 0 && overlaps()) --level;
      if (level == 0 && overlaps()) visit(index);
      index += sizeOf(level);
    }
  }

 private:
  static constexpr std::size_t kBitsALevel = 3;
  static constexpr std::size_t sizeOf(std::size_t level) { return std::size_t{1} << (kBitsALevel * level); }

  std::vector<std::vector<Box>> levels_;  // the boxes, the hulls of each eight, the hulls of each eight of those...
};

}  // namespace ashlar
