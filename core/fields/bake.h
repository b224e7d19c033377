#pragma once

#include "core/fields/fields.h"
#include "core/fields/form_grid.h"
#include "core/fields/ledge_map.h"
#include "core/mesh/merge.h"

namespace ashlar {

/// Turns merged vertices into what an engine needs: a linear colour that multiplies a plain material and its texture.
class Baker {
 public:
  /// Vertices that instances share cannot be `weathered` by their place, and keep only their tint and cavity.
  Baker(const Plan& plan, const Model& model, bool isWeathered);

  /// What the vertex colours multiply. Its colour is over the texture's mean.
  [[nodiscard]] Material materialOf(MaterialSlot slot) const;

  /// The job's vertices, with the colour in `tint`, and `cavity` as an opaque alpha.
  void bakeVertices(const MergeJob& job, std::span<Vertex> to) const;

 private:
  /// What weathers a vertex by where it is.
  struct Place {
    LedgeMap ledges;
    FormGrid level;
    FormGrid upright;
  };

  const Plan& plan_;
  const Model& model_;
  glsl::Finish finish_;
  SlotMaterials fresh_;
  SlotMaterials base_;
  std::optional<Place> place_;
};

}  // namespace ashlar
