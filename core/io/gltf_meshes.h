#pragma once

#include "core/fields/bake.h"
#include "core/io/export.h"
#include "core/io/gltf_builder.h"

// A model's meshes, materials and textures as glTF. What these are given must last until the builder has written.
namespace ashlar {

void addMergedMesh(GltfBuilder& gltf, const Model& model, const Baker& baker, const ExportOptions& options);

/// Returns the prototype of each mesh. One with no triangles gets none.
std::vector<const Prototype*> addPrototypeMeshes(GltfBuilder& gltf, const Model& model, const Baker& baker,
                                                 const ExportOptions& options);

/// From what the prototype is, and so the same in any building that has it.
std::string meshNameOf(const Prototype& prototype);

/// An accessor's "min" and "max".
std::string boundsText(const LocalBounds& bounds);

}  // namespace ashlar
