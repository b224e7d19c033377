#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/mesh/model.h"

namespace ashlar {

/// Anything in a plan that can be selected.
struct Subject {
  enum class Kind : std::uint8_t { Tier, Edge, Zone, Placement, Cap, Support, Finding };
  Kind kind;
  std::size_t index;

  static Subject of(TierIndex tier) { return {Kind::Tier, ordinal(tier)}; }
  static Subject of(EdgeIndex edge) { return {Kind::Edge, ordinal(edge)}; }
  static Subject of(PlacementIndex placement) { return {Kind::Placement, ordinal(placement)}; }
  static Subject of(Source source);

  template <class Index>
  [[nodiscard]] Index as() const {
    return static_cast<Index>(index);
  }

  bool operator==(const Subject&) const = default;
};
constexpr auto namesOf(Subject::Kind /*tag*/) {
  return nameList("tier", "edge", "zone", "placement", "cap", "support", "finding");
}

/// How many of this kind the plan has.
std::size_t countOf(const Plan& plan, Subject::Kind kind);

/// The id by which findings, searches and `--select` know it. A finding's is its number, from 1.
std::string idOf(const Plan& plan, Subject subject);
std::optional<Subject> findSubject(const Plan& plan, std::string_view id);

Box boxOf(const Plan& plan, Subject subject);

/// The edge that it is or lies on, and likewise the tier. A finding answers for its first party.
std::optional<EdgeIndex> edgeOf(const Plan& plan, Subject subject);
std::optional<TierIndex> tierOf(const Plan& plan, Subject subject);

/// What a finding is about, as far as its ids can be found; anything else stands for itself.
std::vector<Subject> partiesOf(const Plan& plan, Subject subject);

/// Whether `part` is `whole`, or belongs to it as a placement does to its zone, edge and tier.
bool isPartOf(const Plan& plan, Subject part, Subject whole);

}  // namespace ashlar
