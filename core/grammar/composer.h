#pragma once

#include <vector>

#include "core/archetype/archetype.h"
#include "core/grammar/wall.h"
#include "core/plan/party_walls.h"

namespace ashlar {

/// What the façade stages share: the plan that they add to, and the rules that its settings leave in force.
struct Composer {
  explicit Composer(Plan& target);

  /// The table's rules that hold for this wall, in order. A party wall takes none that fill its face.
  [[nodiscard]] std::vector<const Rule*> rulesFor(RuleTable table, const Wall& wall) const;

  [[nodiscard]] double value(const Amount& amount) const { return amount.in(plan.settings); }
  [[nodiscard]] double value(const std::optional<Amount>& amount, double otherwise) const {
    return amount ? value(*amount) : otherwise;
  }

  /// A placement with everything that its rule decides but its rectangle.
  [[nodiscard]] Placement draft(const Rule& rule, const ModuleChoice& choice, Layer layer) const;

  /// The floors that a rule is tried on: all if it counts from the floor, and otherwise one.
  [[nodiscard]] static std::ranges::iota_view<int, int> floorsFor(const Rule& rule, const Wall& wall);

  /// The heights that a course or piece covers on that floor.
  [[nodiscard]] Interval heightsFor(const Rule& rule, const Module& module, const Wall& wall, int floor) const;

  /// Whether the placement, on this wall, would stay clear of the neighbours.
  [[nodiscard]] bool staysOnLot(Placement placement, const Wall& wall, Metres overhang = 0) const;

  /// Gives a placement its edge and adds it to the plan.
  void place(Placement placement, EdgeIndex edge) const;

  Plan& plan;
  const Archetype& archetype;
  EdgeLinks links;
  PartyLines partyLines;

 private:
  EnumArray<RuleTable, std::vector<const Rule*>> inForce_;
};

}  // namespace ashlar
