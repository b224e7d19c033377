#pragma once

#include "core/debug/draw_list.h"
#include "core/mesh/model.h"

namespace ashlar {

/// One module on its own, for looking at the kit.
struct Specimen {
  const Module* module;
  ModuleSize size;
  std::string_view variant;
  Lod lod = Lod::Full;

  static Specimen of(const Module& module) { return {&module, module.usual}; }
};

/// Builds it facing the front, with a piece of wall behind it if it needs one. The module's prototypes come first.
void compileSpecimen(const Specimen& specimen, Model& model);

/// Its owned box, anchors and ledges, and its triangles by slot.
DrawList drawSpecimen(const Specimen& specimen, const Model& model);

}  // namespace ashlar
