#include "core/mesh/block_facade.h"

#include "core/kit/kit.h"
#include "core/kit/shapes.h"

namespace ashlar {
namespace {

constexpr Metres kRecess = 0.24;
constexpr Metres kSill = 0.9;
constexpr Metres kHead = 0.6;
constexpr double kJambShare = 0.22;  // of a bay, on each side
constexpr double kAxisJambShare = 0.1;

void sheet(MeshWriter& out, const ModuleRequest& request) {
  panel(out, request.masonry(), {-request.halfWidth(), 0}, {request.halfWidth(), request.height});
}

/// A shallow tray with glass at the bottom, open to the front.
void glazedRecess(MeshWriter& out, const ModuleRequest& request) {
  const glm::vec2 low(-request.halfWidth(), 0);
  const glm::vec2 high(request.halfWidth(), request.height);
  panel(out, kGlass, low, high);
  sweep(out, request.masonry(), {{0, request.depth}, {0, 0}}, rectanglePath(Plane::Wall, low, high));
}

constexpr Module kSheet{"wall-sheet", ModuleKind::Wall, sheet};
constexpr Module kGlazedRecess{"glazed-recess", ModuleKind::Window, glazedRecess};

struct Facade {
  std::optional<PlacementIndex> first;
  MaterialSlot facing = MaterialSlot::Limestone;
  std::map<Metres, Interval> columns;  ///< of glass, by where they start
};

std::vector<Facade> facadesOf(const Plan& plan) {
  const ModulesBySymbol modules = findModules(plan.symbols);
  std::vector<Facade> facades(plan.edges.size());
  for (const PlacementIndex index : plan.placements.indices()) {
    const Placement& placement = plan.placements[index];
    if (placement.layer != Layer::Infill || !placement.edge) continue;
    Facade& facade = facades[ordinal(*placement.edge)];
    facade.first = facade.first.value_or(index);
    facade.facing = placement.facing;
    if (modules[placement.module] == nullptr || !isOpening(modules[placement.module]->kind)) continue;
    const double share = placement.zone == ZoneKind::CentralAxis ? kAxisJambShare : kJambShare;
    facade.columns.try_emplace(placement.span.start, placement.span.grown(-share * placement.span.length()));
  }
  return facades;
}

void addFacade(const Plan& plan, const Edge& edge, const Facade& facade, Source source, Instancer& instancer) {
  const Tier& tier = plan.tiers[edge.tier];
  const auto add = [&](const Module& module, Interval span, Interval y, Interval behind) {
    if (std::min(span.length(), y.length()) < kSlack) return;
    instancer.add(module, {.facing = facade.facing}, {Rect::on(edge.side, span, behindWall(plan, edge, behind)), y},
                  edge.side, source);
  };
  if (facade.columns.empty()) {
    add(kSheet, edge.span, tier.y, {});
    return;
  }
  const Interval glass{facade.columns.begin()->second.start, facade.columns.rbegin()->second.end};
  const Interval glassY{tier.y.start + kSill, tier.y.end - kHead};
  add(kGlazedRecess, glass, glassY, {0, kRecess});
  add(kSheet, {edge.span.start, glass.start}, tier.y, {});
  add(kSheet, {glass.end, edge.span.end}, tier.y, {});
  for (int line = 0; line <= tier.floors; ++line) {
    const Metres y = tier.floorSpan(line).start;
    add(kSheet, glass, intersect({y - kHead, y + kSill}, tier.y), {});
  }
  Metres from = glass.start;
  for (const Interval column : facade.columns | std::views::values) {
    add(kSheet, {std::exchange(from, column.end), column.start}, glassY, Interval::around(kRecess / 2, 0));
  }
}

}  // namespace

void addBlockFacades(const Plan& plan, Instancer& instancer) {
  const std::vector<Facade> facades = facadesOf(plan);
  for (std::size_t i = 0; i < facades.size(); ++i) {
    const Facade& facade = facades[i];
    if (facade.first)
      addFacade(plan, plan.edges[static_cast<EdgeIndex>(i)], facade,
                {Source::Kind::Placement, static_cast<std::uint32_t>(*facade.first)}, instancer);
  }
}

}  // namespace ashlar
