#pragma once

#include <optional>
#include <vector>

#include "core/archetype/facts.h"
#include "core/kit/module.h"
#include "core/plan/topology.h"

namespace ashlar {

struct WallBay {
  EdgeIndex edge;
  int numberInEdge;
  Interval span;
  std::optional<ZoneKind> zone;
  bool meetsBridge = false;
  Symbol zoneRule = Symbol::Empty;
};

/// Edges that continue each other through flush joints. Rules see walls, so that a compound footprint is composed as
/// one building, while each placement still belongs to one edge.
struct Wall {
  std::vector<EdgeIndex> edges;  ///< in world order
  const Tier* tier = nullptr;    ///< of the first edge; the others share its role and height
  Side side = Side::Front;
  Interval span;
  Corners corners{};
  EnumArray<End, bool> meetsPartyWall{};
  bool mayHavePortico = true;  ///< of several street fronts, only one that is longer than the rest may
  int firstStorey = 0;
  Facts facts{};  ///< those of the whole wall

  std::vector<WallBay> bays;
  int composedBays = 0;  ///< how many bays the wall below had, where this one carries its grid up
  std::optional<int> bridgeFloor;
  Interval bridgeY;
  std::vector<const Module*> infill;  ///< floor by floor, once it is placed

  [[nodiscard]] bool looksOnto(Outlook outlook) const { return facts[Fact::Outlook] == factOf(outlook); }
  [[nodiscard]] int bayCount() const { return static_cast<int>(bays.size()); }
  [[nodiscard]] const WallBay& bay(int number) const { return bays[static_cast<std::size_t>(number)]; }
  [[nodiscard]] int endBay(End end) const { return end == End::Start ? 0 : bayCount() - 1; }
  [[nodiscard]] EdgeIndex endEdge(End end) const { return end == End::Start ? edges.front() : edges.back(); }
  [[nodiscard]] int bayAt(Metres along) const;
  [[nodiscard]] std::size_t cell(int floor, int number) const {
    return (static_cast<std::size_t>(floor) * bays.size()) + static_cast<std::size_t>(number);
  }
  [[nodiscard]] std::optional<ZoneKind> zoneAt(int floor, int number) const {
    return bay(number).meetsBridge && floor == bridgeFloor ? ZoneKind::Bridge : bay(number).zone;
  }

  /// Writes one cell's facts over `cellFacts`, which began as a copy of `facts`.
  void describeCell(int floor, int number, Facts& cellFacts) const;
};

/// All walls from the ground up, with their facts, and no bays yet. They point into the plan's tiers.
std::vector<Wall> findWalls(const Plan& plan, const EdgeLinks& links);

}  // namespace ashlar
