#pragma once

#include "core/debug/layers.h"
#include "core/fields/textures.h"
#include "viewer/cli/options.h"

namespace ashlar {

/// What `--size` asks for, if it is given.
std::optional<glm::ivec2> sizeFrom(const Options& options);

/// `choice`, with what `--layers`, `--hide`, `--lod` and `--explode` ask for.
LayerChoice layersFrom(const Options& options, LayerChoice choice = {});

/// The built-in textures, with those of `--textures` in their place. Throws InputError if one cannot be read.
Textures texturesFrom(const Options& options);

}  // namespace ashlar
