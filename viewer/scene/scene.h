#pragma once

#include "core/debug/layers.h"
#include "core/debug/specimen.h"
#include "core/inspect/examples.h"
#include "core/mesh/materials.h"

namespace ashlar {

enum class Presence : std::uint8_t { Solid, Ghost, Gone };

/// All that the renderer draws, as plain data. It counts its changes, so that only those are uploaded.
class Scene {
 public:
  void showPlan(const Plan& shown, const LayerChoice& layers, MeshDamage damage = nullptr);
  /// For the plan last shown, after a change to the layers, or to its findings or weathering.
  void showLayers(const LayerChoice& layers);
  void showSpecimen(const Specimen& specimen, bool withDiagram);

  /// By instance, for any model of the plan. Empty if all are solid.
  [[nodiscard]] std::vector<Presence> presenceOf(const Model& model) const;
  /// Whether it is drawn in daylight, and not as a diagram.
  [[nodiscard]] bool isLit() const {
    return showsMesh && !overlay.field && (overlay.paint == Paint::Materials || overlay.paint == Paint::Clay);
  }

  Plan plan;  ///< as it is drawn, which may be exploded; empty for a lone module
  Focus focus;
  Model mesh;
  Model mass;

  bool picksMesh = true;
  bool isOpenedUp = false;  ///< so that its inside can be seen
  SlotMaterials materials{};
  bool showsMesh = true;
  EnumArray<MaterialSlot, bool> hiddenSlots{};
  DrawList overlay;
  std::string caption;  ///< under a picture on a sheet
  std::string title;    ///< of a diagram, which then gets height marks and a scale bar too

  std::vector<Box> solids;   ///< hide labels, and catch the pointer
  std::vector<Box> outline;  ///< what a camera frames
  Box bounds;
  Point gridOrigin;
  std::optional<Point> figure;  ///< where the person for scale stands

  std::uint64_t geometryEdition = 0;
  std::uint64_t presenceEdition = 0;
  std::uint64_t overlayEdition = 0;
};

}  // namespace ashlar
