#include "core/check/check.h"

#include "core/base/count_text.h"
#include "core/check/rules.h"

namespace ashlar {
namespace {

constexpr auto kInvariants = std::to_array<Invariant>({
    {"floor-count", "the levels' floors add up to the floors setting", checkFloorCount},
    {"no-slivers",
     "each upper level spans four bays both ways, each piece is a bay thick, no two pieces overlap, and facing walls "
     "stand 1.5 bays apart",
     checkSlivers},
    {"support",
     "each point of an underside is within half a bay of the mass below, or 1.5 bays of a standing pier, and roof "
     "pieces stand over their level",
     checkSupport},
    {"bridge", "all four corners of both ends of a bridge land on a tower", checkBridges},
    {"exposed-edges", "the edges are exactly the tiers' sides less their blockers", checkExposedEdges},
    {"corner-kinds", "each end of an edge is marked outer, inner or flush as the mass has it", checkCornerKinds},
    {"infill",
     "infill lies in its wall and tiles each edge over its tier's height, with no gap, no overlap and nothing outside",
     checkInfill},
    {"layers", "no two pieces of structure, of trim or of ornament collide, on one edge or across an inner corner",
     checkLayers},
    {"duplicate-owner", "no two placements in a layer own the same rectangle, to the centimetre", checkDuplicateOwners},
    {"reserved-zones", "each zone is claimed once and holds only its own infill, and a bridge meets no window",
     checkZones},
    {"openings", "each window or door bay is at least 2.0 m wide, and each door has the ground or a deck before it",
     checkOpenings},
    {"trim", "each belt and cornice goes round every corner of its level, mitred or jointed, or ends at a party wall",
     checkTrim},
    {"lot-line", "a party wall has no opening, and nothing projects over its line", checkLotLines},
    {"meaning",
     "the street front has a door that can be walked to, at most one portico stands there and none elsewhere, and no "
     "tower has two statues or crests",
     checkMeaning},
    {"closure", "each uncovered top has a deck, and each uncovered underside a soffit", checkClosure},
    {"registry", "each placed module and variant has a builder", checkRegistry},
});

constexpr auto kMeshInvariants = std::to_array<Invariant>({
    {"mesh-leak", "no ray gets more than 1 m behind a wall, or 0.4 m past a tier's top or underside"},
    {"mesh-back-face", "no ray meets the back of a face"},
    {"mesh-coplanar", "no ray meets two faces within 0.5 mm of one plane"},
    {"mesh-buried", "at least three quarters of about 2,000 sampled triangles can see open air"},
    {"mesh-degenerate", "every triangle has an area"},
    {"mesh-overhang", "no module leaves its box by more than it declares"},
    {"mesh-stone-scale", "each module's stone repeats within 20% of every 1.45 m, at levels of detail 0 and 1"},
    {"mesh-floating", "a chain of touching bounding boxes joins each piece to the mass or the ground"},
});

}  // namespace

std::span<const Invariant> invariants() { return kInvariants; }
std::span<const Invariant> meshInvariants() { return kMeshInvariants; }

std::string_view holdsWhen(std::string_view rule) {
  for (const std::span<const Invariant> rules : {invariants(), meshInvariants()}) {
    if (const auto found = std::ranges::find(rules, rule, &Invariant::name); found != rules.end())
      return found->holdsWhen;
  }
  return "";
}

std::vector<Finding> checkPlan(const Plan& plan) {
  Inspection inspection(plan);
  for (const Invariant& invariant : kInvariants) {
    inspection.begin(invariant.name);
    invariant.check(inspection);
  }
  return std::move(inspection).findings();
}

std::vector<std::span<const Finding>> runsByRule(std::span<const Finding> findings) {
  std::vector<std::span<const Finding>> runs;
  while (!findings.empty()) {
    const auto isOther = [&](const Finding& finding) { return finding.rule != findings.front().rule; };
    runs.emplace_back(findings.begin(), std::ranges::find_if(findings, isOther));
    findings = findings.subspan(runs.back().size());
  }
  return runs;
}

std::string findingsText(std::size_t count) {
  return fmt::format("{} finding{}", count == 0 ? "no" : countText(count), count == 1 ? "" : "s");
}

}  // namespace ashlar
