#include "core/inspect/subject.h"

#include <fmt/core.h>

namespace ashlar {
namespace {

using Kind = Subject::Kind;

/// The subject, or a finding's first party.
std::optional<Subject> firstParty(const Plan& plan, Subject subject) {
  const std::vector<Subject> parties = partiesOf(plan, subject);
  return parties.empty() ? std::nullopt : std::optional(parties.front());
}

std::optional<EdgeIndex> ownEdge(const Plan& plan, Subject subject) {
  if (subject.kind == Kind::Edge) return subject.as<EdgeIndex>();
  if (subject.kind == Kind::Zone) return plan.zones[subject.index].edge;
  return subject.kind == Kind::Placement ? plan.placements[subject.as<PlacementIndex>()].edge : std::nullopt;
}

std::optional<TierIndex> ownTier(const Plan& plan, Subject subject) {
  if (subject.kind == Kind::Tier) return subject.as<TierIndex>();
  if (subject.kind == Kind::Placement) return plan.placements[subject.as<PlacementIndex>()].tier;
  if (subject.kind == Kind::Cap) return plan.caps[subject.index].tier;
  const std::optional<EdgeIndex> edge = ownEdge(plan, subject);
  return edge ? std::optional(plan.edges[*edge].tier) : std::nullopt;
}

}  // namespace

Subject Subject::of(Source source) {
  constexpr std::array kKinds{Kind::Placement, Kind::Cap, Kind::Support, Kind::Tier};
  return {kKinds[ordinal(source.kind)], source.index};
}

std::size_t countOf(const Plan& plan, Kind kind) {
  return EnumArray<Kind, std::size_t>{{plan.tiers.size(), plan.edges.size(), plan.zones.size(), plan.placements.size(),
                                       plan.caps.size(), plan.supports.size(), plan.findings.size()}}[kind];
}

std::string idOf(const Plan& plan, Subject subject) {
  switch (subject.kind) {
    case Kind::Tier:
      return plan.tiers[subject.as<TierIndex>()].name;
    case Kind::Edge:
      return plan.edges[subject.as<EdgeIndex>()].id;
    case Kind::Zone:
      return fmt::format("{}/{}/{}", plan.edges[plan.zones[subject.index].edge].id,
                         nameOf(plan.zones[subject.index].kind), subject.index);
    case Kind::Placement:
      return placementId(plan, plan.placements[subject.as<PlacementIndex>()]);
    case Kind::Cap:
      return fmt::format("{}/{}/{}", plan.tiers[plan.caps[subject.index].tier].name,
                         nameOf(plan.caps[subject.index].kind), subject.index);
    case Kind::Support:
      return fmt::format("support/{}", subject.index);
    case Kind::Finding:
      break;
  }
  return std::to_string(subject.index + 1);
}

std::optional<Subject> findSubject(const Plan& plan, std::string_view id) {
  for (const Kind kind : kAll<Kind>) {
    for (Subject subject{kind, 0}; subject.index < countOf(plan, kind); ++subject.index) {
      // Spelling out every placement's id is slow, and most can be ruled out by their edge.
      if (kind == Kind::Placement) {
        const Placement& placement = plan.placements[subject.as<PlacementIndex>()];
        if (!placement.name.isWholeId && placement.edge && !id.starts_with(plan.edges[*placement.edge].id)) continue;
      }
      if (idOf(plan, subject) == id) return subject;
    }
  }
  return std::nullopt;
}

Box boxOf(const Plan& plan, Subject subject) {
  switch (subject.kind) {
    case Kind::Tier:
      return plan.tiers[subject.as<TierIndex>()].box();
    case Kind::Edge: {
      const Edge& edge = plan.edges[subject.as<EdgeIndex>()];
      return wallBox(plan, edge, edge.span, plan.tiers[edge.tier].y);
    }
    case Kind::Zone: {
      const Zone& zone = plan.zones[subject.index];
      return wallBox(plan, plan.edges[zone.edge], zone.span, zone.y);
    }
    case Kind::Placement:
      return ownedBox(plan, plan.placements[subject.as<PlacementIndex>()]);
    case Kind::Cap:
      return plan.caps[subject.index].box;
    case Kind::Support:
      return plan.supports[subject.index].box();
    case Kind::Finding:
      break;
  }
  return plan.findings[subject.index].region;
}

std::vector<Subject> partiesOf(const Plan& plan, Subject subject) {
  if (subject.kind != Kind::Finding) return {subject};
  std::vector<Subject> parties;
  for (const std::string& id : plan.findings[subject.index].subjects) {
    const std::optional<Subject> party = findSubject(plan, id);
    if (party && party->kind != Kind::Finding && std::ranges::count(parties, *party) == 0) parties.push_back(*party);
  }
  return parties;
}

std::optional<EdgeIndex> edgeOf(const Plan& plan, Subject subject) {
  const std::optional<Subject> party = firstParty(plan, subject);
  return party ? ownEdge(plan, *party) : std::nullopt;
}

std::optional<TierIndex> tierOf(const Plan& plan, Subject subject) {
  const std::optional<Subject> party = firstParty(plan, subject);
  return party ? ownTier(plan, *party) : std::nullopt;
}

bool isPartOf(const Plan& plan, Subject part, Subject whole) {
  if (whole.kind == Kind::Tier) return ownTier(plan, part) == whole.as<TierIndex>();
  if (whole.kind == Kind::Edge) return ownEdge(plan, part) == whole.as<EdgeIndex>();
  if (whole.kind != Kind::Zone || part.kind != Kind::Placement) return part == whole;
  const Zone& zone = plan.zones[whole.index];
  const Placement& placement = plan.placements[part.as<PlacementIndex>()];
  return placement.edge == zone.edge && zone.span.holds(placement.span) && zone.y.holds(placement.y);
}

}  // namespace ashlar
