

#include "core/debug/layers.h"
#include "core/inspect/collision.h"

namespace ashlar {
namespace {

using namespace palette;

constexpr EnumArray<TierRole, Colour> kRoleColours{{kOrange, kSky, kGreen, kPurple}};
constexpr EnumArray<CapKind, Colour> kCapColours{{kVermilion, kSky, kBlue, kYellow}};

DebugLabel tierLabel(const Plan& plan, TierIndex index) {
  const Tier& tier = plan.tiers[index];
  DebugLabel label{tier.name, kRoleColours[tier.role]};
  for (const Edge& edge : plan.edges) {
    if (edge.tier == index) label.spots.push_back(faceCentre(wallBox(plan, edge, edge.span, tier.y), edge.side));
  }
  label.spots.push_back({worldPoint(tier.rect.centre(), tier.y.end), {0, 1, 0}});
  return label;
}

}  // namespace

Colour colourOf(TierRole role) { return kRoleColours[role]; }

void drawTopology(const LayerInput& input, DrawList& list) {
  const Plan& plan = input.plan;
  // Layers that paint walls too need a paler ground.
  const bool isGround = input.choice.shown[ViewLayer::Ownership] || input.choice.shown[ViewLayer::Zones];
  const float opacity = (input.choice.showsMesh() ? 0.5F : 0.8F) * (isGround ? 0.4F : 1.0F);
  EnumArray<TierRole, std::size_t> counts{};
  for (const TierIndex index : plan.tiers.indices()) {
    const Tier& tier = plan.tiers[index];
    ++counts[tier.role];
    list.addBox(tier.box(), kRoleColours[tier.role].faded(opacity), kInk);
    list.labels.push_back(tierLabel(plan, index));
  }
  for (const Support& support : plan.supports) list.addBox(support.box(), kYellow.faded(opacity), kInk);

  Legend& legend = list.legends.emplace_back(Legend{"Topology"});
  for (const TierRole role : kAll<TierRole>) {
    if (counts[role] > 0)
      legend.entries.push_back({kRoleColours[role], Shape::Square, std::string(nameOf(role)), countText(counts[role])});
  }
  if (!plan.supports.empty())
    legend.entries.push_back({kYellow, Shape::Square, "support", countText(plan.supports.size())});
}

void drawCollision(const LayerInput& input, DrawList& list) {
  using Kind = CollisionBox::Kind;
  constexpr EnumArray<Kind, Colour> kColours{{kSky, kYellow, kPurple}};
  EnumArray<Kind, std::size_t> counts{};
  for (const auto& [kind, box] : collisionBoxesOf(input.plan)) {
    ++counts[kind];
    list.addBox(box, kColours[kind].faded(kind == Kind::Tier ? 0.35F : 0.8F), kInk);
  }
  Legend& legend = list.legends.emplace_back(Legend{"Collision"});
  for (const Kind kind : kAll<Kind>)
    legend.entries.push_back({kColours[kind], Shape::Square, std::string(nameOf(kind)), countText(counts[kind])});
}

void drawCaps(const LayerInput& input, DrawList& list) {
  EnumArray<CapKind, std::size_t> counts{};
  for (const Cap& cap : input.plan.caps) {
    ++counts[cap.kind];
    const Colour colour = kCapColours[cap.kind];
    // A soffit faces away from most views, so it shows through what stands on it.
    const bool isSoffit = cap.kind == CapKind::Soffit;
    list.addBox(cap.box, colour.faded(isSoffit ? 0.45F : 0.85F), colour.shaded(0.6F),
                isSoffit ? Hidden::Show : Hidden::Omit);
  }
  Legend& legend = list.legends.emplace_back(Legend{"Caps"});
  for (const CapKind kind : kAll<CapKind>) {
    legend.entries.push_back({kCapColours[kind], Shape::Square, std::string(nameOf(kind)), countText(counts[kind])});
  }
  for (const Support& support : input.plan.supports) list.addBox(support.box(), kGreen.faded(0.85F), kInk);
  legend.entries.push_back({kGreen, Shape::Square, "pier", countText(input.plan.supports.size())});
}

}  // namespace ashlar
