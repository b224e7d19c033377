#include "core/check/rules.h"

namespace ashlar {
namespace {

constexpr Metres kStreetLevel = 0.8;
constexpr Metres kWalkWidth = 1.2;
constexpr Metres kHeadroom = 2.0;

bool isStreetFront(const Plan& plan, const Edge& edge, const Box& mass) {
  return edge.side == Side::Front && plan.tiers[edge.tier].y.start < kSlack &&
         near(wallPlane(plan, edge), mass.plan.z.end, kLongestOverhang);
}

/// The plinth or column in the way of someone who walks straight at the door.
const Placement* obstacleBefore(const Inspection& inspection, EdgeIndex edge, const Placement& door) {
  const Interval path = Interval::around(door.span.centre(), kWalkWidth);
  for (const Layer layer : kAll<Layer>) {
    for (const Placement* other : inspection.on(edge, layer)) {
      if (other->y.start > kHeadroom) break;
      const std::optional<ModuleKind> kind = inspection.kindOf(*other);
      if ((kind == ModuleKind::Plinth || kind == ModuleKind::Column) && overlap(other->span, path, kSlack))
        return other;
    }
  }
  return nullptr;
}

void checkFrontDoor(Inspection& inspection, const Box& mass) {
  const Plan& plan = inspection.plan;
  std::vector<std::pair<const Placement*, const Placement*>> blocked;
  for (const EdgeIndex edge : plan.edges.indices()) {
    if (!isStreetFront(plan, plan.edges[edge], mass)) continue;
    for (const Placement* door : inspection.on(edge, Layer::Infill)) {
      if (door->y.start >= kStreetLevel || inspection.kindOf(*door) != ModuleKind::Entrance) continue;
      const Placement* obstacle = obstacleBefore(inspection, edge, *door);
      if (obstacle == nullptr) return;
      blocked.emplace_back(door, obstacle);
    }
  }
  for (const auto& [door, obstacle] : blocked) {
    const std::vector ids{inspection.idOf(*door), inspection.idOf(*obstacle)};
    inspection.report(fmt::format("the door {} is blocked by {}", ids[0], ids[1]),
                      "the plinth or the columns were laid without regard to the door", ids,
                      hull(ownedBox(plan, *door), ownedBox(plan, *obstacle)));
  }
  if (!blocked.empty()) return;
  inspection.report("the street front has no entrance at street level", "no rule places an entrance there", {},
                    {{mass.plan.x, {mass.plan.z.end, mass.plan.z.end}}, {0, kPodiumFloorHeight}});
}

void checkPorticos(Inspection& inspection, const Box& mass, const std::vector<const Placement*>& pediments) {
  const Plan& plan = inspection.plan;
  bool seen = false;
  for (const Placement* pediment : pediments) {
    const bool onStreet = pediment->edge && isStreetFront(plan, plan.edges[*pediment->edge], mass);
    if (onStreet && !std::exchange(seen, true)) continue;
    const std::string id = inspection.idOf(*pediment);
    inspection.report(
        fmt::format("{} is {}", id, onStreet ? "a second portico" : "a portico away from the street front"),
        "every wall that faces forward was taken for the street front", {id}, ownedBox(plan, *pediment));
  }
}

void checkSummits(Inspection& inspection, const std::vector<const Placement*>& summits) {
  const Plan& plan = inspection.plan;
  if (summits.size() < 2 || inspection.levels.empty()) return;
  for (const TierGroup& tower : towersOf(plan.tiers, inspection.levels.back())) {
    const Rect bounds = hull(rectsOf(plan.tiers, tower));
    bool seen = false;
    for (const Placement* summit : summits) {
      const Box box = ownedBox(plan, *summit);
      if (!bounds.holds(box.plan.centre()) || !std::exchange(seen, true)) continue;
      const std::string id = inspection.idOf(*summit);
      inspection.report(fmt::format("{} is a second statue or crest on one tower", id),
                        "each piece of a compound crown got a roof of its own", {id}, box);
    }
  }
}

}  // namespace

void checkMeaning(Inspection& inspection) {
  std::vector<const Placement*> pediments;
  std::vector<const Placement*> summits;
  for (const Placement& placement : inspection.plan.placements) {
    if (inspection.kindOf(placement) == ModuleKind::Pediment) pediments.push_back(&placement);
    if (inspection.kindOf(placement) == ModuleKind::Summit) summits.push_back(&placement);
  }
  const Box mass = massBounds(inspection.plan);
  checkFrontDoor(inspection, mass);
  checkPorticos(inspection, mass, pediments);
  checkSummits(inspection, summits);
}

}  // namespace ashlar
