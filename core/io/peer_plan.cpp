#include "core/io/peer_plan.h"

#include "core/grammar/bays.h"
#include "core/grammar/caps.h"
#include "core/io/plan_fields.h"
#include "core/io/plan_json.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"
#include "core/plan/exposure.h"

namespace ashlar {
namespace {

using namespace fields;

constexpr Metres kNarrowestPeerBay = 1.0;  // its pilasters and free columns are narrower

/// Some of the peer's pieces have no size. They keep their place, a millimetre across.
Metres extent(JsonView json) { return std::max(2 * kTouching, std::abs(length(json))); }

/// The peer fills whole bays with some modules that Ashlar stands in front of a wall.
bool fillsBay(JsonView json, std::string_view id) {
  constexpr auto kBayFillers = nameList("round-column", "paired-column", "rounded-corner-pier", "wrapped-corner-pier",
                                        "buttress-pier", "corner-parapet", "parapet-section");
  return findName(kBayFillers, id) && !json.find("normalOffset") && length(json["width"]) > kNarrowestPeerBay;
}

Layer layerOf(const Module* module) {
  using enum ModuleKind;
  if (module == nullptr) return Layer::Ornament;
  if (closesWall(module->kind)) return Layer::Infill;
  if (module->kind == Course || module->kind == Strip || module->kind == Joint) return Layer::Trim;
  return module->kind == Ornament ? Layer::Ornament : Layer::Structure;
}

class PeerPlanReader {
 public:
  Plan read(JsonView root) && {
    readSettings(root["settings"], plan_.settings);
    for (const JsonView json : root["tiers"].items(kMostTiers)) readTier(json);
    for (const TierIndex tier : plan_.tiers.indices()) {
      for (const Side side : kAll<Side>) plan_.sides.push_back(sideOf(plan_.tiers, tier, side));
    }
    // The peer's compiler adds its caps, and gives shafts no deck.
    plan_.caps = createCaps(plan_);
    std::erase_if(plan_.caps, [&](const Cap& cap) {
      return cap.kind != CapKind::Soffit && plan_.tiers[cap.tier].role == TierRole::Shaft;
    });
    for (const JsonView json : root["placements"].items(kMostPlacements)) readPlacement(json);
    plan_.symbols = std::move(symbols_).take();
    return std::move(plan_);
  }

 private:
  void readTier(JsonView json) {
    const Metres base = length(json["y0"]);
    const TierIndex index = plan_.tiers.add(
        {tiers_.declare(json["name"]),
         "main",
         json["role"].choice<TierRole>(),
         Rect::around({length(json["x"]), length(json["z"])}, extent(json["width"]), extent(json["depth"])).snapped(),
         {base, snap(base + size(json["height"]))},
         json["floors"].whole(1, kMostCount),
         length(json["inset"])});
    Tier& tier = plan_.tiers[index];
    Names<EdgeIndex>& names = edges_.emplace_back("edge");
    firstEdge_.add(plan_.edges.size());
    for (const JsonView edge : json["facadeEdges"].items(kMostEntries / kMostTiers)) {
      const auto side = edge["side"].choice<Side>();
      const std::string& id = names.declare(edge["id"]);
      tier.piece = id.substr(0, id.rfind(fmt::format("-{}-", nameOf(side))));
      const Interval span =
          Interval::around(tier.rect.along(side).centre() + length(edge["center"]), extent(edge["length"])).snapped();
      const auto corner = [&](const char* key) { return edge[key].flag() ? Corner::Inner : Corner::Outer; };
      plan_.edges.add({fmt::format("{}/{}", tier.name, id),
                       index,
                       side,
                       span,
                       {{corner("isInnerCornerStart"), corner("isInnerCornerEnd")}},
                       evenBays(span, tier.role, side)});
    }
  }

  void placeOnRoof(JsonView json, Placement& placement) const {
    const Rect rect =
        Rect::around({length(json["center"]), length(json["roofZ"])}, extent(json["width"]), extent(json["depth"]));
    placement.layer = Layer::Roof;
    placement.standOn(rect, Side::Front);
    placement.tier = std::ranges::min(plan_.tiers.indices(), {}, [&](TierIndex tier) {
      return distance(plan_.tiers[tier].rect, Rect::around(rect.centre(), 0, 0)) +
             plan_.tiers[tier].y.distanceTo(placement.y.start);
    });
  }

  void placeOnWall(JsonView json, Placement& placement) {
    placement.tier = tiers_.find(json["tierName"]);
    const auto index =
        static_cast<EdgeIndex>(firstEdge_[placement.tier] + ordinal(edges_[placement.tier].find(json["edgeId"])));
    const Edge& edge = plan_.edges[index];
    placement.edge = index;
    placement.side = edge.side;
    placement.span =
        Interval::around(plan_.tiers[placement.tier].rect.along(edge.side).centre() + length(json["center"]),
                         extent(json["width"]))
            .snapped();
    placement.depth = extent(json["depth"]);
    if (const auto offset = json.find("normalOffset")) placement.normalOffset = length(*offset);
    takeCornersFrom(edge, placement);
    if (fillsBay(json, json["id"].text())) {
      placement.layer = Layer::Infill;
      placement.module = symbols_.intern("blank-bay");
    }
  }

  void readPlacement(JsonView json) {
    const std::string& id = json["id"].text();
    const Metres base = length(json["y"]);
    Placement placement{
        .y = {base, snap(base + extent(json["height"]))},
        .name = {.part = symbols_.intern(fmt::format("placements[{}]", plan_.placements.size())), .isWholeId = true},
        .module = symbols_.intern(id),
        .rule = symbols_.intern("the peer's " + id),
        .layer = layerOf(findModule(id))};
    if (json["side"].text() == "roof") {
      placeOnRoof(json, placement);
    } else {
      placeOnWall(json, placement);
    }
    plan_.placements.push_back(placement);
  }

  Plan plan_;
  SymbolInterner symbols_;
  Names<TierIndex> tiers_{"tier"};
  Table<TierIndex, Names<EdgeIndex>> edges_;  // the peer's edge ids are unique only within a tier
  Table<TierIndex, std::size_t> firstEdge_;
};

}  // namespace

bool isPeerPlan(JsonView root) {
  const auto tiers = root.find("format") ? std::vector<JsonView>{} : root.itemsOf("tiers", kMostTiers);
  return !tiers.empty() && tiers.front().find("facadeEdges");
}

Plan readPeerPlan(JsonView root) {
  // Through Ashlar's own format, whose limits it must keep to be saved and opened again.
  const std::string text = planText(PeerPlanReader().read(root));
  return withPlace("as an Ashlar plan", [&] { return readPlan(JsonDocument(text).root()); });
}

}  // namespace ashlar
