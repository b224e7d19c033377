#pragma once

#include "viewer/render/exposure.h"

namespace ashlar {

/// Draws `count` pictures in a grid on white. `stage` is given each one's number, and a view of the right size.
Image drawSheet(std::size_t count, int columns, glm::ivec2 cellSize,
                const std::function<void(std::size_t, Scene&, View&)>& stage);

}  // namespace ashlar
