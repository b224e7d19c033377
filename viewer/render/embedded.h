#pragma once

#include "core/base/embedded.h"

namespace ashlar {

EmbeddedFiles shaderFiles();  ///< shaders/
EmbeddedFiles fontFiles();    ///< from the system's package, in the order of Weight

}  // namespace ashlar
