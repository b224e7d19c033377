#include "core/io/plan_fields.h"
#include "core/io/plan_json.h"
#include "core/io/settings_json.h"

namespace ashlar {
namespace {

using namespace fields;

class PlanReader {
 public:
  Plan read(JsonView root) && {
    root.requireFormat(kPlanFormat, kPlanVersion);
    root.allowOnly(nameList("format", "version", "settings", "bayWidth", "floorHeight", "tiers", "supports", "caps",
                            "sides", "edges", "zones", "placements", "diagnostics"));
    readSettings(root["settings"], plan_.settings);
    for (const auto& [key, fixed] : {std::pair("bayWidth", kBay), std::pair("floorHeight", kFloorHeight)}) {
      const auto given = root.find(key);
      if (given && !near(given->number(), fixed))
        given->fail(fmt::format("is always {}; edit the tiers and edges instead", fixed));
    }
    for (const JsonView json : root["tiers"].items(kMostTiers)) readTier(json);
    if (plan_.tiers.empty()) root["tiers"].fail("is empty; a plan needs at least one tier");
    for (const JsonView json : root.itemsOf("supports", kMostEntries)) readSupport(json);
    for (const JsonView json : root.itemsOf("caps", kMostEntries)) readCap(json);
    for (const JsonView json : root.itemsOf("sides", kMostEntries)) readSide(json);
    for (const JsonView json : root.itemsOf("edges", kMostEntries)) readEdge(json);
    for (const JsonView json : root.itemsOf("zones", kMostEntries)) readZone(json);
    for (const JsonView json : root.itemsOf("placements", kMostPlacements)) readPlacement(json);
    if (const auto diagnostics = root.find("diagnostics")) {
      for (const JsonView json : diagnostics->itemsOf("adjustments", kMostPlacements)) {
        plan_.adjustments.push_back(
            {json["key"].text(), readValue(json["requested"]), readValue(json["used"]), json["why"].text()});
      }
    }
    plan_.symbols = std::move(symbols_).take();
    return std::move(plan_);
  }

 private:
  void readTier(JsonView json) {
    json.allowOnly(nameList("name", "role", "piece", "x", "z", "width", "depth", "y0", "height", "floors", "inset"));
    const Metres base = length(json["y0"]);
    Tier tier{tiers_.declare(json["name"]),
              "main",
              json["role"].choice<TierRole>(),
              rect(json),
              {base, snap(base + size(json["height"]))},
              json["floors"].whole(1, kMostCount)};
    if (const auto piece = json.find("piece")) tier.piece = piece->text();
    if (const auto inset = json.find("inset")) tier.inset = length(*inset);
    plan_.tiers.add(std::move(tier));
  }

  void readSupport(JsonView json) {
    json.allowOnly(nameList("x", "z", "y0", "y1"));
    plan_.supports.push_back({{length(json["x"]), length(json["z"])}, interval(json, "y0", "y1")});
  }

  void readCap(JsonView json) {
    json.allowOnly(nameList("kind", "tier", "x", "z", "width", "depth", "y0", "y1"));
    plan_.caps.push_back(
        {json["kind"].choice<CapKind>(), tiers_.find(json["tier"]), {rect(json, 0), interval(json, "y0", "y1", 0)}});
  }

  void readSide(JsonView json) {
    json.allowOnly(nameList("tier", "side", "start", "end", "blockers"));
    TierSide side{tiers_.find(json["tier"]), json["side"].choice<Side>(), interval(json, "start", "end")};
    for (const JsonView blocker : json.itemsOf("blockers", kMostTiers)) {
      blocker.allowOnly(nameList("by", "start", "end"));
      side.blockers.push_back({interval(blocker, "start", "end"), tiers_.find(blocker["by"])});
    }
    plan_.sides.push_back(std::move(side));
  }

  void readEdge(JsonView json) {
    json.allowOnly(
        nameList("id", "tier", "side", "start", "end", "startCorner", "endCorner", "bays", "bayWidth", "bayOrigin"));
    const auto corner = [&](const char* key) {
      return kAll<Corner>[json[key].oneOf(std::span(kNames<Corner>).first(ordinal(Corner::Free)))];
    };
    const Interval span = interval(json, "start", "end");
    Edge edge{edges_.declare(json["id"]),
              tiers_.find(json["tier"]),
              json["side"].choice<Side>(),
              span,
              {{corner("startCorner"), corner("endCorner")}},
              BayGrid::even(span, json["bays"].whole(1, kMostCount))};
    if (const auto width = json.find("bayWidth")) edge.bays.width = size(*width, 0);
    if (const auto origin = json.find("bayOrigin")) edge.bays.origin = length(*origin);
    plan_.edges.add(std::move(edge));
  }

  void readZone(JsonView json) {
    json.allowOnly(nameList("edge", "kind", "start", "end", "y0", "y1", "rule"));
    const auto rule = json.find("rule");
    plan_.zones.push_back({edges_.find(json["edge"]), json["kind"].choice<ZoneKind>(), interval(json, "start", "end"),
                           interval(json, "y0", "y1"), rule ? rule->text() : ""});
  }

  void readWallPosition(JsonView json, Placement& placement) const {
    json.allowOnly(nameList("id", "module", "layer", "y0", "y1", "depth", "startCorner", "endCorner", "facing",
                            "variant", "zone", "rule", "edge", "start", "end", "normalOffset"));
    const EdgeIndex index = edges_.find(json["edge"]);
    const Edge& edge = plan_.edges[index];
    placement.edge = index;
    placement.tier = edge.tier;
    placement.side = edge.side;
    placement.span = interval(json, "start", "end");
    placement.depth = size(json["depth"]);
    if (const auto offset = json.find("normalOffset")) placement.normalOffset = length(*offset);
    takeCornersFrom(edge, placement);
  }

  void readRoofPosition(JsonView json, Placement& placement) const {
    json.allowOnly(nameList("id", "module", "layer", "y0", "y1", "depth", "startCorner", "endCorner", "facing",
                            "variant", "rule", "tier", "side", "x", "z", "width"));
    placement.tier = tiers_.find(json["tier"]);
    const auto side = json.find("side");
    placement.standOn(rect(json), side ? side->choice<Side>() : Side::Front);
  }

  void readPlacement(JsonView json) {
    Placement placement{.y = interval(json, "y0", "y1"),
                        .name = {.part = symbols_.intern(placements_.declare(json["id"])), .isWholeId = true},
                        .module = symbols_.intern(json["module"].text()),
                        .layer = json["layer"].choice<Layer>()};
    if (placement.layer == Layer::Roof && !json.find("edge")) {
      readRoofPosition(json, placement);
    } else {
      readWallPosition(json, placement);
    }
    if (const auto corner = json.find("startCorner")) placement.corners[End::Start] = corner->choice<Corner>();
    if (const auto corner = json.find("endCorner")) placement.corners[End::End] = corner->choice<Corner>();
    if (const auto facing = json.find("facing")) placement.facing = facing->choice<MaterialSlot>();
    if (const auto variant = json.find("variant")) placement.variant = symbols_.intern(variant->text());
    if (const auto zone = json.find("zone")) placement.zone = zone->choice<ZoneKind>();
    if (const auto rule = json.find("rule")) placement.rule = symbols_.intern(rule->text());
    plan_.placements.push_back(placement);
  }

  Plan plan_;
  SymbolInterner symbols_;
  Names<TierIndex> tiers_{"tier"};
  Names<EdgeIndex> edges_{"edge"};
  Names<PlacementIndex> placements_{"placement"};
};

}  // namespace

Plan readPlan(JsonView root) { return PlanReader().read(root); }

}  // namespace ashlar
