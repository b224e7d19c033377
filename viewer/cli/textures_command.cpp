#include <stb_image_write.h>

#include "core/base/error.h"
#include "core/fields/textures.h"
#include "core/io/files.h"
#include "viewer/cli/commands.h"

namespace ashlar {

ExitStatus runTextures(const Options& options) {
  constexpr int kQuality = 92;  // above 90, colour is not subsampled
  createFolder(options.output);
  for (const TextureSet set : kAll<TextureSet>) {
    for (const TextureMap map : kAll<TextureMap>) {
      const Image image = paintTexture(set, map);
      writeFile(std::filesystem::path(options.output) / (textureStem(set, map) + ".jpg"), [&](std::ostream& output) {
        const auto write = [](void* stream, void* bytes, int count) {
          static_cast<std::ostream*>(stream)->write(static_cast<char*>(bytes), count);
        };
        stbi_write_jpg_to_func(write, &output, image.width, image.height, Image::kChannels, image.pixels.data(),
                               kQuality);
      });
    }
  }
  return ExitStatus::Sound;
}

}  // namespace ashlar
