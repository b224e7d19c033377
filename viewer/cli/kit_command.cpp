#include <fmt/core.h>

#include "core/io/files.h"
#include "core/kit/kit.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/picture_options.h"
#include "viewer/cli/report.h"
#include "viewer/cli/sheet.h"
#include "viewer/scene/framing.h"

namespace ashlar {

ExitStatus runKit(const Options& options) {
  if (options.output.empty()) {
    for (const Module& module : kit()) printOut(fmt::format("{:<26}{}\n", module.id, nameOf(module.kind)));
    return ExitStatus::Sound;
  }
  requireExtension(options.output, {".png"});
  constexpr int kColumns = 10;
  const int rows = (static_cast<int>(kit().size()) + kColumns - 1) / kColumns;
  const glm::ivec2 cellSize = sizeFrom(options).value_or(glm::ivec2(2200, 1760)) / glm::ivec2(kColumns, rows);
  const Image sheet = drawSheet(kit().size(), kColumns, cellSize, [](std::size_t number, Scene& scene, View& view) {
    const Module& module = kit()[number];
    scene.showSpecimen(Specimen::of(module), false);
    scene.caption = module.id;
    view.sunBearing = -40;
    view.clouds = 0;
    lookAtSpecimen(module, scene.outline, view);
  });
  writeFile(options.output, [&](std::ostream& output) { writePng(output, sheet, {}); });
  return ExitStatus::Sound;
}

}  // namespace ashlar
