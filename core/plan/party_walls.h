#pragma once

#include "core/plan/plan.h"

namespace ashlar {

/// The sides of the lot that a neighbour builds against. Nothing may project over them.
class PartyLines {
 public:
  explicit PartyLines(const Plan& plan);

  [[nodiscard]] bool isEmpty() const { return lines_.empty(); }
  /// Whether the edge lies on one, and so is a party wall.
  [[nodiscard]] bool holds(const Plan& plan, EdgeIndex edge) const;
  /// The part of the rectangle that is over a line, if any is.
  [[nodiscard]] std::optional<Rect> trespassOf(const Rect& rect) const;

 private:
  std::vector<std::pair<Side, Metres>> lines_;
};

}  // namespace ashlar
