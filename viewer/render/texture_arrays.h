#pragma once

#include "core/fields/textures.h"
#include "viewer/render/gl.h"

namespace ashlar {

/// Throws InputError if it is damaged, or too small or large.
Image decode(const TextureFile& file);

/// One layer for each cell, each with mipmaps of its own.
gl::Texture uploadCells(const TextureFile& file, TextureSet set, TextureMap map);

}  // namespace ashlar
