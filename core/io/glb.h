#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "core/mesh/materials.h"
#include "core/mesh/mesh.h"

namespace ashlar {

/// Writes core glTF 2.0: one mesh, with one primitive and named material for each non-empty slot. Vertex colours hold
/// tint and cavity together. `document` is JSON, and goes into the asset's extras.
void writeGlb(std::ostream& output, const SlotMeshes& meshes, const Materials& materials, std::string_view document);

/// The document in a GLB that `writeGlb` wrote. Reads no geometry. Throws InputError for any other file.
std::string documentInGlb(std::istream& input);

}  // namespace ashlar
