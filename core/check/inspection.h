#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/kit/kit.h"
#include "core/plan/topology.h"

namespace ashlar {

using Placements = std::span<const Placement* const>;

/// A plan, sorted and linked once for all invariants, and the findings that they report.
class Inspection {
 public:
  explicit Inspection(const Plan& inspected);

  /// One edge's placements in one layer, from the bottom up.
  [[nodiscard]] Placements on(EdgeIndex edge, Layer layer) const;
  /// Likewise those that have no edge, and face this way.
  [[nodiscard]] Placements onRoofs(Side side) const { return group(ordinal(side)); }

  [[nodiscard]] std::optional<ModuleKind> kindOf(const Placement& placement) const {
    const Module* module = modules[placement.module];
    return module != nullptr ? std::optional(module->kind) : std::nullopt;
  }
  [[nodiscard]] std::string idOf(const Placement& placement) const { return placementId(plan, placement); }

  void begin(std::string_view rule);
  void report(std::string message, std::string_view cause, std::vector<std::string> subjects, const Box& region);
  [[nodiscard]] bool isFull() const;
  std::vector<Finding> findings() && { return std::move(findings_); }

  const Plan& plan;
  std::vector<TierGroup> levels;
  EdgeLinks links;
  ModulesBySymbol modules;

 private:
  [[nodiscard]] Placements group(std::size_t number) const;

  std::vector<const Placement*> sorted_;
  std::vector<std::size_t> groupStarts_;
  std::string_view rule_;
  std::size_t reportedForRule_ = 0;
  std::vector<Finding> findings_;
};

/// A placement's rectangle and offset in whole centimetres, ordered from the bottom up.
std::array<std::int64_t, 5> ownershipKey(const Placement& placement);

}  // namespace ashlar
