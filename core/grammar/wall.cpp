#include "core/grammar/wall.h"

#include <cstdlib>

#include "core/kit/kit.h"
#include "core/plan/party_walls.h"

namespace ashlar {
namespace {

constexpr Metres kOpenLedge = 1000;

/// What the walls of one tier need to know of its place in the mass.
struct Context {
  std::vector<Rect> tower;
  int level = 0;
  int firstStorey = 0;
  bool highest = false;
};

Table<TierIndex, Context> contextsOf(const Tiers& tiers) {
  Table<TierIndex, Context> contexts(tiers.size());
  const std::vector<TierGroup> levels = levelsOf(tiers);
  int number = 0;
  int storey = -tiers.front().floors;  // storeys count from the top of the podium
  for (const TierGroup& level : levels) {
    for (const TierGroup& tower : towersOf(tiers, level)) {
      for (const TierIndex tier : tower)
        contexts[tier] = {rectsOf(tiers, tower), number, storey, &level == &levels.back()};
    }
    ++number;
    storey += tiers[level.front()].floors;
  }
  return contexts;
}

Outlook outlookOf(const Wall& wall, const std::vector<Rect>& tower) {
  if (tower.empty()) return Outlook::Open;
  const Metres plane = wall.tier->rect.plane(wall.side);
  if (wall.side == Side::Front && near(plane, hull(tower).z.end)) return Outlook::Street;
  const Point outside = Point::on(wall.side, wall.span.centre(), plane + (outward(wall.side) * kSlack));
  const Rect spot = Rect::around(outside, 0, 0);
  const auto isWalledToward = [&](Side way) {
    return std::ranges::any_of(tower, [&](const Rect& piece) {
      return piece.along(way).holds(spot.along(way)) && outward(way) * (piece.plane(way) - spot.plane(way)) > 0;
    });
  };
  return std::ranges::all_of(kAll<Side>, isWalledToward) ? Outlook::Court : Outlook::Open;
}

/// The least depth of open deck behind the wall's top.
Metres ledgeOf(const Tiers& tiers, const Wall& wall) {
  const Metres plane = wall.tier->rect.plane(wall.side);
  Metres ledge = kOpenLedge;
  for (const Tier& above : tiers) {
    if (!near(above.y.start, wall.tier->y.end) || !overlap(above.rect.along(wall.side), wall.span)) continue;
    const auto behind = [&](Side face) { return outward(wall.side) * (plane - above.rect.plane(face)); };
    if (behind(opposite(wall.side)) > kTouching) ledge = std::min(ledge, std::max(0.0, behind(wall.side)));
  }
  return snap(ledge);
}

void describeWall(const Tiers& tiers, const Context& context, Wall& wall) {
  wall.firstStorey = context.firstStorey;
  wall.facts[Fact::Role] = factOf(wall.tier->role);
  wall.facts[Fact::Side] = factOf(wall.side);
  wall.facts[Fact::Outlook] = factOf(outlookOf(wall, context.tower));
  wall.facts[Fact::Highest] = context.highest ? 1 : 0;
  wall.facts[Fact::Level] = context.level;
  wall.facts[Fact::Ledge] = ledgeOf(tiers, wall);
  wall.facts[Fact::TierFloors] = wall.tier->floors;
  wall.facts[Fact::Length] = snap(wall.span.length());
}

void markNeighbours(const Plan& plan, const EdgeLinks& links, std::span<Wall> walls) {
  const PartyLines lines(plan);
  for (Wall& wall : walls) {
    if (lines.holds(plan, wall.edges.front())) wall.facts[Fact::Outlook] = factOf(Outlook::Party);
    for (const End end : kAll<End>) {
      const std::optional<EdgeEnd>& link = links[wall.endEdge(end)][end];
      wall.meetsPartyWall[end] = link && lines.holds(plan, link->edge);
    }
    if (wall.tier->role != TierRole::Podium || !wall.looksOnto(Outlook::Street)) continue;
    wall.mayHavePortico = std::ranges::none_of(walls, [&](const Wall& other) {
      return &other != &wall && other.tier->role == TierRole::Podium && other.looksOnto(Outlook::Street) &&
             other.span.length() > wall.span.length() - kTouching;
    });
  }
}

}  // namespace

int Wall::bayAt(Metres along) const {
  const auto found = std::ranges::upper_bound(bays, along, {}, [](const WallBay& one) { return one.span.end; });
  return std::min(bayCount() - 1, static_cast<int>(found - bays.begin()));
}

void Wall::describeCell(int floor, int number, Facts& cellFacts) const {
  const int fromEnd = std::min(number, bayCount() - 1 - number);
  const int fromCentre = std::abs((2 * number) + 1 - bayCount()) / 2;
  const int fromMiddle = floor - (tier->floors / 2);
  cellFacts[Fact::Floor] = floor;
  cellFacts[Fact::FromTop] = tier->floors - 1 - floor;
  cellFacts[Fact::FromMiddle] = fromMiddle;
  cellFacts[Fact::Storey] = firstStorey + floor;
  cellFacts[Fact::Bay] = number;
  cellFacts[Fact::FromEnd] = fromEnd;
  cellFacts[Fact::FromCentre] = fromCentre;
  cellFacts[Fact::Width] = bay(number).span.length();
  cellFacts[Fact::Zone] = factOf(zoneAt(floor, number));
  // Flush stands for "none".
  cellFacts[Fact::Corner] = factOf(fromEnd > 0 ? Corner::Flush : corners[number == 0 ? End::Start : End::End]);
  if (cell(floor, number) < infill.size()) {
    cellFacts[Fact::Infill] = static_cast<double>(kitPosition(*infill[cell(floor, number)]));
  }
}

std::vector<Wall> findWalls(const Plan& plan, const EdgeLinks& links) {
  const Table<TierIndex, Context> contexts = contextsOf(plan.tiers);
  std::vector<Wall> walls;
  walls.reserve(plan.edges.size());
  for (const EdgeIndex first : plan.edges.indices()) {
    const Edge& edge = plan.edges[first];
    if (edge.corners[End::Start] == Corner::Flush && links[first][End::Start]) continue;
    Wall& wall = walls.emplace_back(Wall{{first}, &plan.tiers[edge.tier], edge.side, edge.span, edge.corners});
    while (wall.corners[End::End] == Corner::Flush) {
      const std::optional<EdgeEnd>& next = links[wall.edges.back()][End::End];
      if (!next) break;
      wall.edges.push_back(next->edge);
      wall.span.end = plan.edges[next->edge].span.end;
      wall.corners[End::End] = plan.edges[next->edge].corners[End::End];
    }
    describeWall(plan.tiers, contexts[edge.tier], wall);
  }
  markNeighbours(plan, links, walls);
  return walls;
}

}  // namespace ashlar
