#pragma once

#include "core/io/export.h"
#include "core/mesh/model.h"

namespace ashlar {

/// Writes the merged mesh with vertex colours, one object for each slot. Its MTL and textures go beside it, under its
/// name.
void writeObj(const std::filesystem::path& path, const Plan& plan, const Model& model, const ExportOptions& options);

}  // namespace ashlar
