#include "core/io/export.h"

#include "core/io/files.h"
#include "core/io/glb.h"
#include "core/mesh/compile.h"
#include "core/mesh/merge.h"

namespace ashlar {

void exportGlb(const std::filesystem::path& path, const Document& document, const Plan& plan, Lod lod) {
  Model model;
  compile(plan, model, lod);
  SlotMeshes merged;
  merge(model, merged);
  writeFile(path, [&](std::ostream& output) {
    writeGlb(output, merged, materialsOf(plan.settings.materialVariant), documentText(document));
  });
}

}  // namespace ashlar
