#include "core/inspect/provenance.h"

#include <fmt/core.h>

#include "core/check/check.h"
#include "core/debug/draw_list.h"

namespace ashlar {
namespace {

using Kind = Subject::Kind;
using Lines = std::vector<ProvenanceLine>;

std::string spanText(Interval span) {
  return fmt::format("{:.2f} to {:.2f} ({:.2f} m)", span.start, span.end, span.length());
}

void describeFinding(const Plan& plan, Subject subject, Lines& lines) {
  const Finding& finding = plan.findings[subject.index];
  lines = {{"Rule", finding.rule},
           {"Found", finding.message},
           {"Holds when", std::string(holdsWhen(finding.rule))},
           {"Likely cause", finding.cause}};
  for (const Subject party : partiesOf(plan, subject)) {
    lines.push_back({"Party", idOf(plan, party), party});
    if (party.kind != Kind::Placement) continue;
    const Placement& placement = plan.placements[party.as<PlacementIndex>()];
    if (placement.rule != Symbol::Empty) lines.push_back({"  its rule", plan.symbols[placement.rule]});
  }
}

void describeCell(const Plan& plan, const Placement& placement, const Edge& edge, Lines& lines) {
  const Tier& tier = plan.tiers[placement.tier];
  const double floor = (placement.y.start + kSlack - tier.y.start) / tier.y.length() * tier.floors;
  int bay = 0;
  while (bay + 1 < edge.bays.count && edge.bayLine(bay + 1) <= placement.span.start + kSlack) ++bay;
  lines.push_back(
      {"Starts in", fmt::format("floor {}, bay {}", static_cast<int>(std::clamp(floor, 0.0, tier.floors - 1.0)), bay)});
}

void describePlacement(const Plan& plan, Subject subject, Lines& lines) {
  const Placement& placement = plan.placements[subject.as<PlacementIndex>()];
  for (Subject zone{Kind::Zone, 0}; zone.index < plan.zones.size(); ++zone.index) {
    if (isPartOf(plan, subject, zone))
      lines.push_back({"Zone", std::string(nameOf(plan.zones[zone.index].kind)), zone});
  }
  if (placement.edge) describeCell(plan, placement, plan.edges[*placement.edge], lines);
  const std::string& variant = plan.symbols[placement.variant];
  lines.push_back({"Layer", std::string(nameOf(placement.layer))});
  lines.push_back({"Rule", placement.rule == Symbol::Empty ? "not recorded" : plan.symbols[placement.rule]});
  lines.push_back({"Module", plan.symbols[placement.module] + (variant.empty() ? "" : ", " + variant)});
}

void describeOwn(const Plan& plan, Subject subject, Lines& lines) {
  if (subject.kind == Kind::Placement) describePlacement(plan, subject, lines);
  if (subject.kind == Kind::Tier) {
    const Tier& tier = plan.tiers[subject.as<TierIndex>()];
    lines.push_back({"Role", fmt::format("{}, piece {}", nameOf(tier.role), tier.piece)});
    lines.push_back({"Floors", fmt::format("{}, inset {:.2f} m", tier.floors, tier.inset)});
  }
  if (subject.kind == Kind::Edge) {
    const Edge& edge = plan.edges[subject.as<EdgeIndex>()];
    lines.push_back({"Bays", fmt::format("{} of {:.2f} m", edge.bays.count, edge.bays.width)});
    lines.push_back(
        {"Corners", fmt::format("{}, {}", nameOf(edge.corners[End::Start]), nameOf(edge.corners[End::End]))});
  }
}

void describeTriangles(const Plan& plan, const Model& model, Subject subject, Lines& lines) {
  const auto triangles = model.trianglesBySlot([&](Source source) {
    const Subject part = Subject::of(source);
    return part.index < countOf(plan, part.kind) && isPartOf(plan, part, subject);
  });
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (triangles[slot] > 0) lines.push_back({std::string(nameOf(slot)), countText(triangles[slot]) + " triangles"});
  }
}

}  // namespace

std::vector<ProvenanceLine> provenanceOf(const Plan& plan, const Model& model, Subject subject) {
  Lines lines;
  if (subject.kind == Kind::Finding) {
    describeFinding(plan, subject, lines);
  } else {
    const auto addOwner = [&](const char* label, Subject owner) {
      if (owner != subject) lines.push_back({label, idOf(plan, owner), owner});
    };
    if (const auto tier = tierOf(plan, subject)) addOwner("Tier", Subject::of(*tier));
    if (const auto edge = edgeOf(plan, subject)) addOwner("Edge", Subject::of(*edge));
    describeOwn(plan, subject, lines);
  }
  const Box box = boxOf(plan, subject);
  lines.insert(lines.end(), {{"x", spanText(box.plan.x)}, {"y", spanText(box.y)}, {"z", spanText(box.plan.z)}});
  describeTriangles(plan, model, subject, lines);
  return lines;
}

}  // namespace ashlar
