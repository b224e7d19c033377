#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"

namespace ashlar {

class Inspection;

/// One soundness rule.
struct Invariant {
  std::string_view name;
  std::string_view holdsWhen;
  void (*check)(Inspection&);
};

std::span<const Invariant> invariants();

/// The rules of `checkMesh`, which runs them all together.
std::span<const Invariant> meshInvariants();

/// Of any plan or mesh rule.
std::string_view holdsWhen(std::string_view rule);

/// No rule reports more than this, however broken the plan.
inline constexpr std::size_t kMostFindingsPerRule = 10'000;

/// Judges the plan as it stands, by every invariant. Empty for a sound one.
std::vector<Finding> checkPlan(const Plan& plan);

/// The findings of one rule after another.
std::vector<std::span<const Finding>> runsByRule(std::span<const Finding> findings);

/// "no findings", "1 finding", "1,200 findings".
std::string findingsText(std::size_t count);

}  // namespace ashlar
