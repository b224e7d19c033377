#include "viewer/cli/sheet.h"

#include "viewer/cli/report.h"
#include "viewer/render/headless.h"

namespace ashlar {
namespace {

void paste(const Image& cell, glm::ivec2 corner, Image& sheet) {
  const auto at = [](const Image& image, int x, int y) {
    return ((std::ptrdiff_t{y} * image.width) + x) * Image::kChannels;
  };
  for (int y = 0; y < cell.height; ++y)
    std::copy_n(cell.pixels.begin() + at(cell, 0, y), cell.width * Image::kChannels,
                sheet.pixels.begin() + at(sheet, corner.x, corner.y + y));
}

}  // namespace

Image drawSheet(std::size_t count, int columns, glm::ivec2 cellSize,
                const std::function<void(std::size_t, Scene&, View&)>& stage) {
  const int cells = static_cast<int>(count);
  Image sheet = Image::filled(columns * cellSize.x, (cells + columns - 1) / columns * cellSize.y, 255);
  const HeadlessContext context;
  Renderer renderer;
  Scene scene;
  for (int number = 0; number < cells; ++number) {
    View view{.size = cellSize, .samples = 7, .grid = false};
    stage(static_cast<std::size_t>(number), scene, view);
    view.camera.distance *= 1.12F;  // room for the caption
    view.camera.pan({0, 0.1F}, view.aspect());
    paste(finishedImage(renderer, scene, view), cellSize * glm::ivec2(number % columns, number / columns), sheet);
    showProgress("drawing", (number + 1.0) / cells);
  }
  return sheet;
}

}  // namespace ashlar
