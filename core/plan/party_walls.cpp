#include "core/plan/party_walls.h"

namespace ashlar {

PartyLines::PartyLines(const Plan& plan) {
  for (const Side side : plan.settings.partyWalls) lines_.emplace_back(side, massBounds(plan).plan.plane(side));
}

bool PartyLines::holds(const Plan& plan, EdgeIndex edge) const {
  return std::ranges::any_of(lines_, [&](const auto& line) {
    return line.first == plan.edges[edge].side && near(line.second, wallPlane(plan, plan.edges[edge]));
  });
}

std::optional<Rect> PartyLines::trespassOf(const Rect& rect) const {
  for (const auto& [side, line] : lines_) {
    if (outward(side) * (rect.plane(side) - line) < kSlack) continue;
    return Rect::on(side, rect.along(side), Interval::between(line, rect.plane(side)));
  }
  return std::nullopt;
}

}  // namespace ashlar
