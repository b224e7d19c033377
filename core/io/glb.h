#pragma once

#include <iosfwd>

#include "core/io/export.h"
#include "core/mesh/model.h"

namespace ashlar {

/// Writes glTF 2.0 with named materials and embedded textures. `document` is JSON, and goes into the asset's extras.
void writeGlb(std::ostream& output, const Plan& plan, const Model& model, const ExportOptions& options,
              std::string_view document);

/// The document in a GLB that `writeGlb` wrote. Reads no geometry. Throws InputError for any other file.
std::string documentInGlb(std::istream& input);

}  // namespace ashlar
