#include "core/io/export.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/glb.h"
#include "core/io/obj.h"
#include "core/mesh/compile.h"

namespace ashlar {

void exportModel(const std::filesystem::path& path, const Document& document, const Plan& plan,
                 const ExportOptions& options) {
  const bool isObj = hasExtension(path, ".obj");
  if (isObj && (options.layout != Layout::Merged || options.engine != Engine::None))
    throw InputError("{}: an OBJ holds only the merged layout, and no collision boxes; write a .glb", path.string());
  Model model;
  compile(plan, model, options.lod);
  if (isObj) {
    writeObj(path, plan, model, options);
  } else {
    writeFile(path, [&](std::ostream& output) { writeGlb(output, plan, model, options, documentText(document)); });
  }
}

}  // namespace ashlar
