#include "core/check/box_tree.h"
#include "core/check/rules.h"

namespace ashlar {
namespace {

bool shareMitre(const Placement& a, const Placement& b) {
  const auto isMitred = [](const Placement& p) { return std::ranges::count(p.corners, Corner::Inner) > 0; };
  return a.edge != b.edge && a.module == b.module && a.y == b.y && isMitred(a) && isMitred(b);
}

/// For placements that are sorted by place: reports the colliding pairs that `counts` accepts.
template <class Predicate>
void reportCollisions(Inspection& inspection, Placements placements, std::string_view cause, const Predicate& counts) {
  if (placements.size() < 2) return;
  std::vector<Box> boxes;
  boxes.reserve(placements.size());
  for (const Placement* placement : placements) boxes.push_back(ownedBox(inspection.plan, *placement));
  const BoxTree tree(std::move(boxes));
  for (std::size_t later = 1; later < placements.size() && !inspection.isFull(); ++later) {
    tree.visitOverlapping(tree[later], kSlack, later, [&](std::size_t earlier) {
      if (!counts(*placements[earlier], *placements[later])) return;
      const std::vector ids{inspection.idOf(*placements[earlier]), inspection.idOf(*placements[later])};
      inspection.report(fmt::format("{} and {} collide", ids[0], ids[1]), cause, ids,
                        intersect(tree[earlier], tree[later]));
    });
  }
}

void reportDuplicates(Inspection& inspection, Placements placements) {
  for (std::size_t i = 1; i < placements.size(); ++i) {
    const Placement& first = *placements[i - 1];
    const Placement& second = *placements[i];
    if (!near(first.span.start, second.span.start, 2 * kSlack) || ownershipKey(first) != ownershipKey(second)) continue;
    const std::vector ids{inspection.idOf(first), inspection.idOf(second)};
    inspection.report(fmt::format("{} and {} own the same rectangle", ids[0], ids[1]), "one place was filled twice",
                      ids, ownedBox(inspection.plan, second));
  }
}

void checkInnerCorner(Inspection& inspection, EdgeIndex edge, EdgeIndex other, Layer layer) {
  std::vector<const Placement*> both;
  std::ranges::merge(
      inspection.on(edge, layer), inspection.on(other, layer), std::back_inserter(both), {},
      [](const Placement* p) { return p->y.start; }, [](const Placement* p) { return p->y.start; });
  reportCollisions(inspection, both, "both walls ran their pieces into the inner corner",
                   [](const Placement& a, const Placement& b) { return a.edge != b.edge && !shareMitre(a, b); });
}

}  // namespace

void checkLayers(Inspection& inspection) {
  for (const EdgeIndex edge : inspection.plan.edges.indices()) {
    for (const Layer layer : {Layer::Structure, Layer::Trim, Layer::Ornament}) {
      reportCollisions(inspection, inspection.on(edge, layer), "two rules claimed one place in the same layer",
                       [](const Placement&, const Placement&) { return true; });
      for (const End end : kAll<End>) {
        const std::optional<EdgeEnd>& link = inspection.links[edge][end];
        if (link && edge < link->edge && inspection.plan.edges[edge].corners[end] == Corner::Inner) {
          checkInnerCorner(inspection, edge, link->edge, layer);
        }
      }
    }
  }
}

void checkDuplicateOwners(Inspection& inspection) {
  for (const EdgeIndex edge : inspection.plan.edges.indices()) {
    for (const Layer layer : kAll<Layer>) reportDuplicates(inspection, inspection.on(edge, layer));
  }
  for (const Side side : kAll<Side>) reportDuplicates(inspection, inspection.onRoofs(side));
}

}  // namespace ashlar
