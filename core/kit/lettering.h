#pragma once

#include <string_view>

#include "core/mesh/writer.h"

namespace ashlar {

/// Whether the kit can carve this character. It carves small letters as capitals.
bool canCarve(char letter);

/// The width of a line, for letters 1 high.
float letteringWidth(std::string_view text);

/// Raised capitals, centred on x = 0, on the plane `z`.
void lettering(MeshWriter& out, const Surface& surface, std::string_view text, float baseline, float size, float z);

}  // namespace ashlar
