#include "core/debug/layers.h"

#include "core/base/error.h"
#include "core/fields/fields.h"

namespace ashlar {

void drawField(Field field, DrawList& list) {
  list.field = field;
  Legend& legend = list.legends.emplace_back(Legend{fmt::format("{}{}", kFieldPrefix, nameOf(field))});
  for (const float value : {1.0F, 0.75F, 0.5F, 0.25F, 0.0F}) {
    const glm::vec<3, std::uint8_t> colour(255.0F * glsl::fieldColour(value));
    legend.entries.push_back({{colour.x, colour.y, colour.z}, Shape::Square, fmt::format("{:.2f}", value)});
  }
}

void LayerChoice::show(std::string_view name) {
  const bool isField = name.starts_with(kFieldPrefix);
  if (isField) name.remove_prefix(kFieldPrefix.size());
  const std::span<const std::string_view> known =
      isField ? std::span<const std::string_view>(kNames<Field>) : kNames<ViewLayer>;
  const std::optional<std::size_t> index = findName(known, name);
  if (!index) throw InputError("{} is not known; {}", quote(name), suggest(name, known));
  isField ? void(field = kAll<Field>[*index]) : void(shown[kAll<ViewLayer>[*index]] = true);
}

std::vector<std::string> LayerChoice::names() const {
  std::vector<std::string> all;
  for (const ViewLayer layer : kAll<ViewLayer>) {
    if (shown[layer]) all.emplace_back(nameOf(layer));
  }
  if (field) all.push_back(fmt::format("{}{}", kFieldPrefix, nameOf(*field)));
  return all;
}

bool LayerChoice::showsMesh() const {
  return field ||
         std::ranges::any_of(kAll<ViewLayer>, [&](ViewLayer layer) { return shown[layer] && rowOf(layer).showsMesh; });
}

DrawList drawLayers(const LayerInput& input) {
  DrawList list;
  for (const ViewLayer layer : kAll<ViewLayer>) {
    if (input.choice.shown[layer] && rowOf(layer).draw != nullptr) rowOf(layer).draw(input, list);
  }
  if (input.choice.field) drawField(*input.choice.field, list);
  drawSelection(input, list);
  return list;
}

}  // namespace ashlar
