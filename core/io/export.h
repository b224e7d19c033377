#pragma once

#include <filesystem>

#include "core/io/document.h"
#include "core/mesh/mesh.h"

namespace ashlar {

/// Compiles, merges and writes the document's plan as a GLB that carries the document.
void exportGlb(const std::filesystem::path& path, const Document& document, const Plan& plan, Lod lod);

}  // namespace ashlar
