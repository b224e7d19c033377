#include "core/inspect/examples.h"

#include "core/grammar/generate.h"
#include "core/io/document.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

bool isOn(const Plan& plan, const Placement& placement, std::string_view tier) {
  return plan.tiers[placement.tier].name.starts_with(tier);
}

/// Lets the front bar's back edges run the whole side, behind the side bars.
void ignoreBlockers(Plan& plan) {
  for (const EdgeIndex index : plan.edges.indices()) {
    Edge& edge = plan.edges[index];
    const Tier& tier = plan.tiers[edge.tier];
    if (tier.piece != "front-bar" || edge.side != Side::Back) continue;
    const Interval exposed = std::exchange(edge.span, tier.rect.x);
    edge.corners = {{Corner::Outer, Corner::Outer}};
    edge.bays = BayGrid::even(edge.span, edge.bays.count);
    const auto stretch = [&](Interval& span) {
      const auto at = [&](Metres x) {
        return edge.span.start + ((x - exposed.start) * edge.span.length() / exposed.length());
      };
      span = Interval{at(span.start), at(span.end)}.snapped();
    };
    for (Placement& placement : plan.placements) {
      if (placement.edge == index && placement.layer == Layer::Infill) stretch(placement.span);
    }
    for (Zone& zone : plan.zones) {
      if (zone.edge == index) stretch(zone.span);
    }
  }
}

/// Squeezes the crown, and all that is on it, to under half its depth.
void dropMinimumSpan(Plan& plan) {
  const auto squeeze = [](Interval& span) { span = Interval{0.45 * span.start, 0.45 * span.end}.snapped(); };
  const auto crown = static_cast<TierIndex>(plan.tiers.size() - 1);
  squeeze(plan.tiers[crown].rect.z);
  std::erase_if(plan.placements, [&](const Placement& p) { return p.tier == crown && p.layer != Layer::Infill; });
  std::erase_if(plan.zones, [&](const Zone& zone) { return plan.edges[zone.edge].tier == crown; });
  std::erase_if(plan.caps, [&](const Cap& cap) {
    return cap.tier == crown || (cap.kind == CapKind::Deck && cap.box.y.start == plan.tiers[crown].y.start);
  });
  for (const TierIndex tier : {static_cast<TierIndex>(ordinal(crown) - 1), crown}) {
    plan.caps.push_back(
        {CapKind::Deck, tier, {plan.tiers[tier].rect, {plan.tiers[tier].y.end, plan.tiers[tier].y.end}}});
  }
  for (Edge& edge : plan.edges) {
    if (edge.tier != crown || runsAlongX(edge.side)) continue;
    squeeze(edge.span);
    edge.bays = BayGrid::even(edge.span, edge.bays.count);
  }
  for (Placement& placement : plan.placements) {
    if (placement.tier == crown && !runsAlongX(placement.side)) squeeze(placement.span);
  }
}

void refillZones(Plan& plan) {
  const Symbol window = plan.symbols.add("window-3m");
  for (Placement& placement : plan.placements) {
    if (placement.zone != ZoneKind::CentralAxis || !isOn(plan, placement, "shaft-2")) continue;
    placement.zone.reset();
    placement.module = window;
    placement.variant = Symbol::Empty;
  }
}

void trimOneTierOnly(Plan& plan) {
  std::erase_if(plan.placements,
                [&](const Placement& p) { return p.layer == Layer::Trim && isOn(plan, p, "podium-wing"); });
}

/// Gives each wall one cell of the atlas from edge to edge, as a single uncut quad would have.
void stretchStone(Model& model) {
  for (const Prototype& prototype : model.prototypes) {
    if (prototype.module->kind != ModuleKind::Wall || prototype.request.height < kFloorHeight - kSlack) continue;
    const MeshRange& range = prototype.ranges[MaterialSlot::Limestone];
    for (Vertex& vertex : std::span(model.pages[prototype.page].meshes[MaterialSlot::Limestone].vertices)
                              .subspan(range.firstVertex, range.vertexCount)) {
      const glm::vec2 share((vertex.position.x / prototype.request.width) + 0.5F,
                            vertex.position.y / prototype.request.height);
      vertex.uv = cellOrigin(kCoherentCell) + (share * kCellSpan);
    }
  }
}

void dropCaps(Plan& plan) {
  std::erase_if(plan.caps, [&](const Cap& cap) { return plan.tiers[cap.tier].role == TierRole::Shaft; });
}

void loseABuilder(Plan& plan) {
  std::ranges::replace(plan.symbols, std::string("revolving-door-bay"), std::string("spinning-door-bay"));
}

void shiftSomeBays(Plan& plan) {
  for (Placement& placement : plan.placements) {
    const bool isChosen = placement.side == Side::Right && placement.layer == Layer::Infill &&
                          placement.name.bay == 2 && placement.name.floor == 0;
    if (isChosen && isOn(plan, placement, "shaft")) placement.span.start -= 0.8;
  }
}

constexpr auto kExamples = std::to_array<Example>({
    {"inner-facades", "Façades inside a courtyard's bars", "exposed-edges",
     R"({"footprintStyle": "courtyard-block", "widthBays": 11, "depthBays": 10, "floors": 6, "crown": false, "roofStyle": "flat-terrace"})",
     ignoreBlockers},
    {"slivers", "An upper tier that is a sliver", "no-slivers", "{}", dropMinimumSpan},
    {"refilled-zones", "Windows that collide with the central axis", "reserved-zones", "{}", refillZones},
    {"broken-cornice", "Cornices that stop at compound corners", "trim",
     R"({"footprintStyle": "l-shape", "floors": 9})", trimOneTierOnly},
    {"stretched-stone", "Stone that changes scale across a wall", "mesh-stone-scale", R"({"floors": 9})", nullptr,
     stretchStone},
    {"open-setbacks", "Holes at the setbacks", "closure",
     R"({"hardInsetSide": "right", "hardInsetAmount": 3, "widthBays": 13})", dropCaps},
    {"missing-builder", "A piece that is silently missing", "registry", R"({"floors": 9, "colonnade": false})",
     loseABuilder},
    {"partial-overlap", "Overlaps that survive a duplicate test", "infill", "{}", shiftSomeBays},
});

}  // namespace

Plan Example::plan() const {
  Plan damaged = generatePlan(std::get<Settings>(readDocument(settings)));
  if (damagePlan != nullptr) damagePlan(damaged);
  return damaged;
}

std::span<const Example> examples() { return kExamples; }

}  // namespace ashlar
