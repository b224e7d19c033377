#include <fmt/core.h>

#include "core/debug/layers.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

using namespace palette;

constexpr EnumArray<Layer, Colour> kOwnerColours{{kSky, kOrange, kGreen, kPurple, kYellow}};
constexpr EnumArray<ZoneKind, Colour> kZoneColours{{kVermilion, kOrange, kSky, kBlue, kGreen, kPurple}};
constexpr EnumArray<MaterialSlot, Colour> kSlotColours{
    {kGrey, kBlue, kVermilion, kSky, kOrange, kInk, kPurple, kGreen}};

/// Drawn on the wall, layer over layer, so that the picture reads as an elevation from any angle.
void drawOwner(const Plan& plan, const Placement& placement, DrawList& list) {
  const Colour colour = kOwnerColours[placement.layer];
  if (!placement.edge) {
    list.addBox(ownedBox(plan, placement), colour.faded(0.3F), colour.shaded(0.55F));
    return;
  }
  const Box onWall = wallBox(plan, plan.edges[*placement.edge], placement.span, placement.y);
  list.addFace(onWall, placement.side, colour.faded(placement.layer == Layer::Infill ? 0.4F : 0.7F),
               colour.shaded(0.6F));
}

}  // namespace

Colour colourOf(ZoneKind kind) { return kZoneColours[kind]; }
Colour colourOf(Layer layer) { return kOwnerColours[layer]; }
Colour colourOf(MaterialSlot slot) { return kSlotColours[slot]; }

void drawOwnership(const LayerInput& input, DrawList& list) {
  Legend legend{"Ownership"};
  list.panels.reserve(list.panels.size() + input.plan.placements.size());
  for (const Layer layer : kAll<Layer>) {
    if (input.choice.hiddenOwners[layer]) continue;
    std::size_t count = 0;
    for (const Placement& placement : input.plan.placements) {
      if (placement.layer != layer) continue;
      drawOwner(input.plan, placement, list);
      ++count;
    }
    legend.entries.push_back({kOwnerColours[layer], Shape::Square, std::string(nameOf(layer)), countText(count)});
  }
  list.legends.push_back(std::move(legend));
}

void drawZones(const LayerInput& input, DrawList& list) {
  EnumArray<ZoneKind, std::size_t> counts{};
  for (const Zone& zone : input.plan.zones) {
    const Edge& edge = input.plan.edges[zone.edge];
    const Colour colour = kZoneColours[zone.kind];
    const Box box = wallBox(input.plan, edge, zone.span, zone.y);
    ++counts[zone.kind];
    list.addFace(box, edge.side, colour.shaded(runsAlongX(edge.side) ? 1 : 0.86F).faded(0.72F), colour.shaded(0.5F));
    // The bridge itself hides most of the bays that it meets.
    if (zone.kind == ZoneKind::Bridge) list.addOutline(box, colour, 2, Hidden::Show);
  }
  Legend& legend = list.legends.emplace_back(Legend{"Zones"});
  for (const ZoneKind kind : kAll<ZoneKind>) {
    if (counts[kind] > 0)
      legend.entries.push_back({kZoneColours[kind], Shape::Square, std::string(nameOf(kind)), countText(counts[kind])});
  }
}

void drawWireframe(const LayerInput& /*input*/, DrawList& list) { list.showsWires = true; }

void drawBackFaces(const LayerInput& /*input*/, DrawList& list) {
  list.showsBackFaces = true;
  list.legends.push_back({"Back faces", {{kVermilion, Shape::Square, "seen from behind"}}});
}

void drawUv(const LayerInput& /*input*/, DrawList& list) {
  list.paint = Paint::Checker;
  const std::string repeat = fmt::format("{:.2f} m", kTileMetres);
  list.legends.push_back(
      {"Texture, metres per repeat",
       {{kSky, Shape::Square, "atlas tile of 4 × 4", repeat}, {kOrange, Shape::Square, "other slots, 4 × 4", repeat}}});
}

void drawMaterials(const LayerInput& input, DrawList& list) {
  list.paint = Paint::Slots;
  const auto triangles = input.model.trianglesBySlot();
  Legend& legend = list.legends.emplace_back(Legend{"Materials, in triangles"});
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (input.choice.hiddenSlots[slot] || triangles[slot] == 0) continue;
    legend.entries.push_back(
        {kSlotColours[slot], Shape::Square, std::string(nameOf(slot)), countText(triangles[slot])});
  }
}

}  // namespace ashlar
