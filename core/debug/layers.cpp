#include "core/debug/layers.h"

namespace ashlar {

bool LayerChoice::showsMesh() const {
  return std::ranges::any_of(kAll<ViewLayer>, [&](ViewLayer layer) { return shown[layer] && rowOf(layer).showsMesh; });
}

DrawList drawLayers(const LayerInput& input) {
  DrawList list;
  for (const ViewLayer layer : kAll<ViewLayer>) {
    if (input.choice.shown[layer] && rowOf(layer).draw != nullptr) rowOf(layer).draw(input, list);
  }
  drawSelection(input, list);
  return list;
}

}  // namespace ashlar
