#include "core/check/check.h"

#include "core/check/rules.h"

namespace ashlar {
namespace {

constexpr auto kInvariants = std::to_array<Invariant>({
    {"floor-count", "the levels' floors add up to the floors setting", checkFloorCount},
    {"no-slivers",
     "each upper level spans four bays both ways, each piece is a bay thick, no two pieces overlap, and facing walls "
     "stand 1.5 bays apart",
     checkSlivers},
    {"support", "each point of an underside is within half a bay of the mass below, or 1.5 bays of a standing pier",
     checkSupport},
    {"bridge", "all four corners of both ends of a bridge land on a tower", checkBridges},
    {"exposed-edges", "the edges are exactly the tiers' sides less their blockers", checkExposedEdges},
    {"corner-kinds", "each end of an edge is marked outer, inner or flush as the mass has it", checkCornerKinds},
    {"infill", "infill tiles each edge over its tier's height, with no gap, no overlap and nothing outside",
     checkInfill},
    {"layers", "no two pieces of structure, of trim or of ornament collide, on one edge or across an inner corner",
     checkLayers},
    {"duplicate-owner", "no two placements in a layer own the same rectangle, to the centimetre", checkDuplicateOwners},
    {"reserved-zones", "each zone is claimed once and holds only its own infill, and a bridge meets no window",
     checkZones},
    {"openings", "each window or door bay is at least 2.0 m wide", checkOpenings},
    {"trim", "each belt and cornice goes round every corner of its level, mitred or jointed", checkTrim},
    {"meaning",
     "the street front has a door that can be walked to, at most one portico stands there and none elsewhere, and no "
     "tower has two statues or crests",
     checkMeaning},
    {"closure", "each uncovered top has a deck, and each uncovered underside a soffit", checkClosure},
    {"registry", "each placed module and variant has a builder", checkRegistry},
});

}  // namespace

std::span<const Invariant> invariants() { return kInvariants; }

std::vector<Finding> checkPlan(const Plan& plan) {
  Inspection inspection(plan);
  for (const Invariant& invariant : kInvariants) {
    inspection.begin(invariant.name);
    invariant.check(inspection);
  }
  return std::move(inspection).findings();
}

}  // namespace ashlar
