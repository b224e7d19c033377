#include "viewer/cli/picture_options.h"

#include <charconv>

#include "core/base/error.h"
#include "viewer/render/texture_arrays.h"
#include "viewer/scene/view.h"

namespace ashlar {

std::optional<glm::ivec2> sizeFrom(const Options& options) {
  const std::string_view text = options.size;
  if (text.empty()) return std::nullopt;
  const auto side = [&](std::string_view digits) {
    int value = 0;
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value);
    if (error == std::errc{} && stop == std::to_address(digits.end()) && value >= kSmallestSide &&
        value <= kLargestSide)
      return value;
    throw InputError("--size: {} is not allowed; write WIDTHxHEIGHT, each from {} to {}", quote(text), kSmallestSide,
                     kLargestSide);
  };
  const std::size_t by = std::min(text.find_first_of("xX"), text.size() - 1);
  return glm::ivec2{side(text.substr(0, by)), side(text.substr(by + 1))};
}

LayerChoice layersFrom(const Options& options, LayerChoice choice) {
  if (!options.layers.empty()) choice = {.shown = {}, .lod = choice.lod, .focus = choice.focus};
  for (const std::string& name : options.layers) withPlace("--layers", [&] { choice.show(name); });
  if (options.lod) choice.lod = static_cast<Lod>(*options.lod);
  choice.focus.explosion = options.explosion.value_or(choice.focus.explosion);
  std::vector<std::string_view> hideable(kNames<Layer>.begin(), kNames<Layer>.end());
  hideable.insert(hideable.end(), kNames<MaterialSlot>.begin(), kNames<MaterialSlot>.end());
  for (const std::string& name : options.hidden) {
    requireName("--hide", name, hideable);
    for (const Layer layer : kAll<Layer>) choice.hiddenOwners[layer] |= nameOf(layer) == name;
    for (const MaterialSlot slot : kAll<MaterialSlot>) choice.hiddenSlots[slot] |= nameOf(slot) == name;
  }
  return choice;
}

Textures texturesFrom(const Options& options) {
  Textures textures = loadTextures(options.textures);
  if (options.textures.empty()) return textures;
  for (const auto& set : textures) {
    for (const TextureFile& file : set) withPlace(options.textures, [&] { decode(file); });
  }
  return textures;
}

}  // namespace ashlar
