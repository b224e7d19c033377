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
  void showPlan(const Plan& plan, const LayerChoice& layers, Lod lod = Lod::Full, MeshDamage damage = nullptr);
  /// For the plan last shown.
  void showLayers(const Plan& plan, const LayerChoice& layers);
  void showSpecimen(const Specimen& specimen, bool withDiagram);

  Model mesh;
  Model mass;
  std::vector<Presence> meshPresence;  ///< by instance; empty if all are solid
  std::vector<Presence> massPresence;
  bool picksMesh = true;
  bool isOpenedUp = false;  ///< so that its inside can be seen
  Materials materials{};
  bool showsMesh = true;
  EnumArray<MaterialSlot, bool> hiddenSlots{};
  DrawList overlay;
  std::string caption;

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
