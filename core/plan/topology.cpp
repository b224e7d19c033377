#include "core/plan/topology.h"

#include <tuple>

namespace ashlar {
namespace {

bool touch(const Rect& a, const Rect& b) {
  const Rect shared = intersect(a, b);
  return shared.thickness() > -kTouching && std::max(shared.x.length(), shared.z.length()) > kSlack;
}

template <class Predicate>
std::vector<Rect> rectsWhere(const Tiers& tiers, const Predicate& wanted) {
  std::vector<Rect> rects;
  for (const Tier& tier : tiers) {
    if (wanted(tier)) rects.push_back(tier.rect);
  }
  return rects;
}

}  // namespace

std::vector<TierGroup> levelsOf(const Tiers& tiers) {
  TierGroup stacked;
  for (const TierIndex tier : tiers.indices()) {
    if (tiers[tier].role != TierRole::Bridge) stacked.push_back(tier);
  }
  std::ranges::sort(stacked, {}, [&](TierIndex tier) { return std::pair(tiers[tier].y.start, tier); });
  std::vector<TierGroup> levels;
  for (const TierIndex tier : stacked) {
    if (levels.empty() || !near(tiers[levels.back().front()].y.start, tiers[tier].y.start, kSlack)) {
      levels.emplace_back();
    }
    levels.back().push_back(tier);
  }
  return levels;
}

std::vector<TierGroup> towersOf(const Tiers& tiers, const TierGroup& level) {
  std::vector<TierGroup> towers;
  TierGroup waiting = level;
  while (!waiting.empty()) {
    TierGroup tower{waiting.front()};
    waiting.erase(waiting.begin());
    for (std::size_t i = 0; i < tower.size(); ++i) {
      const Rect& piece = tiers[tower[i]].rect;
      const auto joins = [&](TierIndex other) { return touch(piece, tiers[other].rect); };
      std::ranges::copy_if(waiting, std::back_inserter(tower), joins);
      std::erase_if(waiting, joins);
    }
    towers.push_back(std::move(tower));
  }
  return towers;
}

std::vector<Rect> rectsOf(const Tiers& tiers, const TierGroup& group) {
  std::vector<Rect> rects;
  rects.reserve(group.size());
  for (const TierIndex tier : group) rects.push_back(tiers[tier].rect);
  return rects;
}

std::vector<Rect> rectsAbove(const Tiers& tiers, const Tier& tier) {
  return rectsWhere(tiers, [&](const Tier& other) { return near(other.y.start, tier.y.end, kSlack); });
}

std::vector<Rect> rectsBelow(const Tiers& tiers, const Tier& tier) {
  return rectsWhere(tiers, [&](const Tier& other) { return near(other.y.end, tier.y.start, kSlack); });
}

EdgeLinks linkEdges(const Plan& plan) {
  struct Tip {
    Point at;
    Metres y;
    EdgeEnd of;
  };
  std::vector<Tip> tips;
  tips.reserve(2 * plan.edges.size());
  for (const EdgeIndex index : plan.edges.indices()) {
    const Edge& edge = plan.edges[index];
    const Tier& tier = plan.tiers[edge.tier];
    if (tier.role == TierRole::Bridge) continue;
    for (const End end : kAll<End>) {
      tips.push_back({Point::on(edge.side, endOf(edge.span, end), wallPlane(plan, edge)), tier.y.start, {index, end}});
    }
  }
  std::ranges::sort(tips, {}, [](const Tip& tip) { return std::tuple(tip.at.x, tip.of.edge, tip.of.end); });

  EdgeLinks links(plan.edges.size());
  for (auto tip = tips.begin(); tip != tips.end(); ++tip) {
    for (auto other = tip + 1; other != tips.end() && near(other->at.x, tip->at.x, kSlack); ++other) {
      if (!near(other->y, tip->y, kSlack) || !near(other->at.z, tip->at.z, kSlack)) continue;
      links[tip->of.edge][tip->of.end] = other->of;
      links[other->of.edge][other->of.end] = tip->of;
    }
  }
  return links;
}

}  // namespace ashlar
