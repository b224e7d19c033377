#include <nlohmann/json.hpp>

#include "core/io/plan_json.h"
#include "core/io/settings_json.h"
#include "core/kit/kit.h"

namespace ashlar {
namespace {

using Json = nlohmann::ordered_json;

/// Room for a whole entry at once: an ordered object copies all its members each time it grows.
Json entry() {
  constexpr std::size_t kMostKeys = 18;
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(kMostKeys);
  return json;
}

void put(Json& json, const char* start, const char* end, Interval interval) {
  json[start] = interval.start;
  json[end] = interval.end;
}

void put(Json& json, const Rect& rect) {
  json["x"] = snapCentre(rect.x);
  json["z"] = snapCentre(rect.z);
  json["width"] = snap(rect.x.length());
  json["depth"] = snap(rect.z.length());
}

void put(Json& json, const Box& box) {
  put(json, box.plan);
  put(json, "y0", "y1", box.y);
}

void put(Json& json, const Corners& corners) {
  json["startCorner"] = nameOf(corners[End::Start]);
  json["endCorner"] = nameOf(corners[End::End]);
}

void describe(Json& json, const Plan& /*plan*/, const Tier& tier) {
  json = {{"name", tier.name}, {"role", nameOf(tier.role)}, {"piece", tier.piece}};
  put(json, tier.rect);
  json.update(
      {{"y0", tier.y.start}, {"height", snap(tier.y.length())}, {"floors", tier.floors}, {"inset", tier.inset}});
}

void describe(Json& json, const Plan& /*plan*/, const Support& support) {
  json = {{"x", support.at.x}, {"z", support.at.z}};
  put(json, "y0", "y1", support.y);
}

void describe(Json& json, const Plan& plan, const Cap& cap) {
  json = {{"kind", nameOf(cap.kind)}, {"tier", plan.tiers[cap.tier].name}};
  put(json, cap.box);
}

void describe(Json& json, const Plan& plan, const TierSide& side) {
  json = {{"tier", plan.tiers[side.tier].name}, {"side", nameOf(side.side)}};
  put(json, "start", "end", side.full);
  Json& blockers = json["blockers"] = Json::array();
  for (const Blocker& blocker : side.blockers) {
    blockers.push_back({{"by", plan.tiers[blocker.by].name}, {"start", blocker.span.start}, {"end", blocker.span.end}});
  }
}

void describe(Json& json, const Plan& plan, const Edge& edge) {
  json = {{"id", edge.id}, {"tier", plan.tiers[edge.tier].name}, {"side", nameOf(edge.side)}};
  put(json, "start", "end", edge.span);
  put(json, edge.corners);
  json.update({{"bays", edge.bays.count}, {"bayWidth", edge.bays.width}, {"bayOrigin", edge.bays.origin}});
}

void describe(Json& json, const Plan& plan, const Zone& zone) {
  json = {{"edge", plan.edges[zone.edge].id}, {"kind", nameOf(zone.kind)}};
  put(json, "start", "end", zone.span);
  put(json, "y0", "y1", zone.y);
  if (!zone.rule.empty()) json["rule"] = zone.rule;
}

void describe(Json& json, const Plan& plan, const Placement& placement) {
  json["id"] = placementId(plan, placement);
  json["module"] = plan.symbols[placement.module];
  json["layer"] = nameOf(placement.layer);
  if (placement.edge) {
    json["edge"] = plan.edges[*placement.edge].id;
    put(json, "start", "end", placement.span);
    put(json, "y0", "y1", placement.y);
    json["normalOffset"] = placement.normalOffset;
    json["depth"] = placement.depth;
  } else {
    json["tier"] = plan.tiers[placement.tier].name;
    json["side"] = nameOf(placement.side);
    put(json, Box{ownedBox(plan, placement).plan.snapped(), placement.y});
  }
  put(json, placement.corners);
  json["facing"] = nameOf(placement.facing);
  if (placement.variant != Symbol::Empty) json["variant"] = plan.symbols[placement.variant];
  if (placement.zone) json["zone"] = nameOf(*placement.zone);
  if (placement.rule != Symbol::Empty) json["rule"] = plan.symbols[placement.rule];
}

void describe(Json& json, const Plan& /*plan*/, const Finding& finding) {
  json = {
      {"rule", finding.rule}, {"message", finding.message}, {"cause", finding.cause}, {"subjects", finding.subjects}};
  put(json["region"], finding.region);
}

void describe(Json& json, const Plan& /*plan*/, const Adjustment& adjustment) {
  json = {{"key", adjustment.key},
          {"requested", toJson(adjustment.requested)},
          {"used", toJson(adjustment.used)},
          {"why", adjustment.why}};
}

/// A message may hold a shortened name, cut in the middle of a character.
std::string compact(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

template <class Entries>
void appendList(std::string& text, std::string_view indent, std::string_view key, const Plan& plan,
                const Entries& entries) {
  text += fmt::format("{}\"{}\": [", indent, key);
  for (const auto& item : entries) {
    Json json = entry();
    describe(json, plan, item);
    text.append("\n  ").append(indent).append(compact(json)).append(&item == &entries.back() ? "\n" : ",");
  }
  text.append(entries.empty() ? "" : indent).append("],\n");
}

void appendModules(std::string& text, const Plan& plan) {
  Json usage = Json::object();
  Json unused = Json::array();
  const std::vector<std::size_t> counts = moduleUsage(plan);
  for (const Module& module : kit()) {
    const std::size_t count = counts[kitPosition(module)];
    if (count > 0) usage[std::string(module.id)] = count;
    if (count == 0) unused.push_back(module.id);
  }
  text += fmt::format("    \"moduleUsage\": {},\n    \"unusedModuleIds\": {}\n", compact(usage), compact(unused));
}

}  // namespace

std::string planText(const Plan& plan) {
  std::string text = fmt::format(
      "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"settings\": {},\n  \"bayWidth\": {},\n  \"floorHeight\": "
      "{},\n",
      kPlanFormat, kPlanVersion, compact(toJson(plan.settings)), kBay, kFloorHeight);
  appendList(text, "  ", "tiers", plan, plan.tiers);
  appendList(text, "  ", "supports", plan, plan.supports);
  appendList(text, "  ", "caps", plan, plan.caps);
  appendList(text, "  ", "sides", plan, plan.sides);
  appendList(text, "  ", "edges", plan, plan.edges);
  appendList(text, "  ", "zones", plan, plan.zones);
  appendList(text, "  ", "placements", plan, plan.placements);
  text += "  \"diagnostics\": {\n";
  appendList(text, "    ", "findings", plan, plan.findings);
  appendList(text, "    ", "adjustments", plan, plan.adjustments);
  appendModules(text, plan);
  text += "  }\n}\n";
  return text;
}

std::string verdictText(const Plan& plan) {
  std::string text = "{\n";
  appendList(text, "  ", "findings", plan, plan.findings);
  appendList(text, "  ", "adjustments", plan, plan.adjustments);
  text += fmt::format("  \"sound\": {}\n}}\n", plan.findings.empty());
  return text;
}

}  // namespace ashlar
