#include "viewer/render/texture_arrays.h"

#include <stb_image.h>

#include <memory>

#include "core/base/error.h"
#include "core/mesh/atlas.h"

namespace ashlar {

Image decode(const TextureFile& file) {
  constexpr int kLargestSide = 8192;
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.bytes.data());
  const auto count = static_cast<int>(file.bytes.size());
  Image image;
  const bool isKnown = stbi_info_from_memory(bytes, count, &image.width, &image.height, nullptr) != 0;
  if (isKnown &&
      (std::min(image.width, image.height) < kAtlasColumns || std::max(image.width, image.height) > kLargestSide))
    throw InputError("{}: it is {} x {} pixels; make each side {} to {}", file.name, image.width, image.height,
                     kAtlasColumns, kLargestSide);
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes, count, &image.width, &image.height, nullptr, Image::kChannels), stbi_image_free);
  if (!pixels) throw InputError("{}: the picture cannot be read ({}); save it again", file.name, stbi_failure_reason());
  const std::span all(pixels.get(),
                      static_cast<std::size_t>(std::ptrdiff_t{image.width} * image.height * Image::kChannels));
  image.pixels.assign(all.begin(), all.end());
  return image;
}

gl::Texture uploadCells(const TextureFile& file, TextureSet set, TextureMap map) {
  const Image image = decode(file);
  const glm::ivec2 cells = cellsOf(set);
  const glm::ivec2 size = glm::ivec2(image.width, image.height) / cells;
  gl::Texture texture;
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, map == TextureMap::Albedo ? GL_SRGB8_ALPHA8 : GL_RGBA8, size.x, size.y,
               cells.x * cells.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, image.width);
  for (int cell = 0; cell < cells.x * cells.y; ++cell) {
    const glm::ivec2 corner = size * glm::ivec2(cell % cells.x, cell / cells.x);
    const auto first =
        static_cast<std::size_t>(((std::ptrdiff_t{corner.y} * image.width) + corner.x) * Image::kChannels);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, cell, size.x, size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    &image.pixels[first]);
  }
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  // Averaging the shifted samples filters too, so a sharper level will do.
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -0.7F);
  return texture;
}

}  // namespace ashlar
