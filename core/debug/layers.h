#pragma once

#include <span>
#include <string_view>

#include "core/debug/draw_list.h"
#include "core/inspect/rule_usage.h"
#include "core/inspect/subject.h"

namespace ashlar {

enum class ViewLayer : std::uint8_t {
  Lit,
  Topology,
  Edges,
  Ownership,
  Zones,
  Materials,
  Caps,
  Findings,
  Uv,
  Clay,
  Silhouette,
  Wireframe,
  BackFaces,
  Grazing,
  Collision
};

/// What to show. This is view state, and never part of the settings.
struct LayerChoice;

struct LayerInput {
  const Plan& plan;
  const Model& model;
  const LayerChoice& choice;
};

struct LayerRow {
  std::string_view name;
  char key;
  std::string_view help;
  bool showsMesh;  ///< with no such layer on, the others are drawn over plain blocks
  void (*draw)(const LayerInput&, DrawList&);
};

void drawTopology(const LayerInput& input, DrawList& list);
void drawEdges(const LayerInput& input, DrawList& list);
void drawOwnership(const LayerInput& input, DrawList& list);
void drawZones(const LayerInput& input, DrawList& list);
void drawMaterials(const LayerInput& input, DrawList& list);
void drawCaps(const LayerInput& input, DrawList& list);
void drawFindings(const LayerInput& input, DrawList& list);
void drawWireframe(const LayerInput& input, DrawList& list);
void drawBackFaces(const LayerInput& input, DrawList& list);
void drawSelection(const LayerInput& input, DrawList& list);
void drawUv(const LayerInput& input, DrawList& list);
void drawCollision(const LayerInput& input, DrawList& list);
void drawField(Field field, DrawList& list);
inline void drawGrazing(const LayerInput& /*input*/, DrawList& list) {
  list.paint = Paint::Clay;
  list.grazes = true;
}

template <Paint Chosen>
void paintWith(const LayerInput& /*input*/, DrawList& list) {
  list.paint = Chosen;
}

/// In the order of ViewLayer.
inline constexpr auto kLayerRows = std::to_array<LayerRow>({
    {"lit", '0',
     "The finished building in daylight. With no layer that shows the mesh, the mass is drawn as plain blocks.", true,
     nullptr},
    {"topology", '1', "Tiers by role, and the piers under them.", false, drawTopology},
    {"edges", '2', "Exposed edges with their bays and corner kinds, and the blockers inside the mass.", false,
     drawEdges},
    {"ownership", '3', "The rectangle that each placement owns, by ownership layer.", false, drawOwnership},
    {"zones", '4', "Bays that were reserved before the rest were filled.", false, drawZones},
    {"materials", '5', "The mesh by material slot.", true, drawMaterials},
    {"caps", '6', "Decks, soffits, deck edges, connectors and piers: what closes the mass.", false, drawCaps},
    {"findings", '7', "The geometry at fault in each failed invariant, through walls.", false, drawFindings},
    {"uv", '8', "A checker in texture space, to judge the stone's scale.", true, drawUv},
    {"clay", '9', "The mesh in one matt grey, to judge its form.", true, paintWith<Paint::Clay>},
    {"silhouette", 's', "The outline alone.", true, paintWith<Paint::Silhouette>},
    {"wireframe", 'w', "The edges of the triangles.", true, drawWireframe},
    {"back-faces", 'x', "Any face that is seen from behind, in orange. A closed building shows none.", true,
     drawBackFaces},
    {"grazing", 'r', "Clay under a low sun that rakes along the façade in view, to judge its relief.", true,
     drawGrazing},
    {"collision", 'c', "The boxes that `export --engine` gives a game to bump into.", false, drawCollision},
});

constexpr auto namesOf(ViewLayer /*tag*/) {
  std::array<std::string_view, kLayerRows.size()> names;
  std::ranges::transform(kLayerRows, names.begin(), &LayerRow::name);
  return names;
}

constexpr const LayerRow& rowOf(ViewLayer layer) { return kLayerRows[ordinal(layer)]; }

/// What the user is looking into.
struct Focus {
  std::optional<Subject> selected;
  std::optional<Subject> isolated;
  std::vector<Subject> hidden;
  Metres explosion = 0;          ///< the gap between levels
  std::optional<RuleName> rule;  ///< whose work is lit up

  [[nodiscard]] bool isOnFinding() const { return selected && selected->kind == Subject::Kind::Finding; }

  bool operator==(const Focus&) const = default;
};

struct LayerChoice {
  EnumArray<ViewLayer, bool> shown{{true}};
  EnumArray<Layer, bool> hiddenOwners{};
  EnumArray<MaterialSlot, bool> hiddenSlots{};
  std::optional<Field> field;
  Lod lod = Lod::Full;
  Focus focus;

  /// Turns on a layer, or "field:NAME". Throws InputError for any other name.
  void show(std::string_view name);
  /// Of those that are on.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool showsMesh() const;

  bool operator==(const LayerChoice&) const = default;
};

/// Everything that the chosen layers draw.
DrawList drawLayers(const LayerInput& input);

/// A finding's number and rule, above its region.
DebugLabel callOut(const Plan& plan, std::size_t finding);

Colour colourOf(TierRole role);
Colour colourOf(ZoneKind kind);
Colour colourOf(Layer layer);
Colour colourOf(MaterialSlot slot);

}  // namespace ashlar
