#include "core/grammar/skybridge.h"

#include <optional>
#include <utility>

#include "core/plan/topology.h"

namespace ashlar {
namespace {

constexpr Metres kBridgeHeight = 1.15 * kFloorHeight;
constexpr Metres kCornerClearance = 1.0;  // leaves the corner pier whole

/// A straight stretch of wall with a clear view of the other tower.
struct Landing {
  Metres x;
  Interval z;
};

/// The tower's outline as seen from `side`, front to back.
std::vector<Landing> outline(const std::vector<Rect>& tower, Side side) {
  std::vector<Metres> lines;
  for (const Rect& piece : tower) lines.insert(lines.end(), {piece.z.start, piece.z.end});
  std::ranges::sort(lines);
  std::vector<Landing> walls;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Interval band{lines[i - 1], lines[i]};
    std::optional<Metres> reach;
    for (const Rect& piece : tower) {
      const Metres own = outward(side) * piece.plane(side);
      if (overlap(piece.z, band)) reach = std::max(own, reach.value_or(own));
    }
    if (!reach) continue;
    const Metres x = outward(side) * *reach;
    if (walls.empty() || !near(walls.back().x, x)) walls.push_back({x, band});
    walls.back().z.end = band.end;
  }
  return walls;
}

/// The outline, less `clearance` at outer corners, and less a full gap beside any wall that stands further out.
std::vector<Landing> landings(const std::vector<Rect>& tower, Side side, Metres clearance) {
  std::vector<Landing> walls = outline(tower, side);
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const auto margin = [&](std::size_t neighbour) {
      const bool standsOut = neighbour < walls.size() && outward(side) * (walls[neighbour].x - walls[i].x) > 0;
      return standsOut ? kNarrowestGap : clearance;
    };
    walls[i].z = {walls[i].z.start + margin(i - 1), walls[i].z.end - margin(i + 1)};
  }
  return walls;
}

std::optional<Rect> crossing(const Tiers& tiers, const TierGroup& level, Metres depth) {
  const std::vector<TierGroup> towers = towersOf(tiers, level);
  for (const Metres clearance : {kCornerClearance, kCornerClearance / 3, 0.0}) {
    std::optional<Rect> best;
    for (const Landing& west : landings(rectsOf(tiers, towers.front()), Side::Right, clearance)) {
      for (const Landing& east : landings(rectsOf(tiers, towers.back()), Side::Left, clearance)) {
        const Interval centres = intersect(west.z, east.z).grown(-depth / 2);
        if (centres.length() < 0) continue;
        const Metres z = std::clamp(0.0, centres.start, centres.end);
        if (!best || std::abs(z) < std::abs(best->z.centre())) best = {{west.x, east.x}, Interval::around(z, depth)};
      }
    }
    if (best) return best;
  }
  return std::nullopt;
}

}  // namespace

void addSkybridge(Tiers& tiers, Normalized& normalized) {
  const Settings& settings = normalized.settings;
  const Metres depth = std::max(1.2 * kBay, 0.18 * settings.depthBays * kBay);
  std::optional<std::pair<int, Box>> best;
  int firstFloor = 0;
  for (const TierGroup& level : levelsOf(tiers)) {
    const Tier& slice = tiers[level.front()];
    if (slice.role != TierRole::Shaft) continue;
    const int base = std::exchange(firstFloor, firstFloor + slice.floors);
    const int lowest = std::max(1, base);
    const int highest = firstFloor - 2;  // the bridge is taller than one floor
    if (highest < lowest) continue;
    const int floor = std::clamp(settings.skybridgeFloor, lowest, highest);
    if (best && std::abs(best->first - settings.skybridgeFloor) <= std::abs(floor - settings.skybridgeFloor)) continue;
    if (const std::optional<Rect> rect = crossing(tiers, level, depth)) {
      const Metres y = slice.floorSpan(floor - base).start;
      best = {floor, {rect->snapped(), {y, snap(y + kBridgeHeight)}}};
    }
  }
  if (!best) {
    normalized.adjust("skybridgeEnabled", false, "a bridge needs a shaft of at least three floors");
    return;
  }
  normalized.adjust("skybridgeFloor", 1.0 * best->first, "the bridge must lie within one slice of the shaft");
  tiers.add({"skybridge", "main", TierRole::Bridge, best->second.plan, best->second.y, 1, 0});
}

}  // namespace ashlar
