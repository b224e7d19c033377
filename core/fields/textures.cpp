#include "core/fields/textures.h"

#include "core/base/embedded.h"
#include "core/io/files.h"

namespace ashlar {

std::string textureStem(TextureSet set, TextureMap map) { return fmt::format("{}-{}", nameOf(set), nameOf(map)); }

Textures loadTextures(const std::filesystem::path& folder) {
  Textures textures;
  bool hasAny = folder.empty();
  for (const TextureSet set : kAll<TextureSet>) {
    for (const TextureMap map : kAll<TextureMap>) {
      const std::string stem = textureStem(set, map);
      TextureFile& file = textures[set][map] = {stem + ".jpg", std::string(fileBytes(textureFiles(), stem + ".jpg"))};
      for (const auto& [extension, signature] : {std::pair(".jpg", "\xFF\xD8\xFF"), std::pair(".png", "\x89PNG")}) {
        const std::filesystem::path path = folder / (stem + extension);
        std::error_code ignored;
        if (folder.empty() || !std::filesystem::exists(path, ignored)) continue;
        file = {stem + extension, withPlace(path.string(), [&] { return readFile(path); })};
        if (!file.bytes.starts_with(signature))
          throw InputError("{}: this is not a {} file; save it as one", path.string(), extension);
        hasAny = true;
      }
    }
  }
  if (!hasAny)
    throw InputError("{}: there are no textures here; `ashlar textures -o FOLDER` writes a set to start from",
                     folder.string());
  return textures;
}

}  // namespace ashlar
