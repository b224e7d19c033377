#pragma once

#include "core/kit/shapes.h"

// Carving. Each motif rises from the plane `z`, and has no back.
namespace ashlar {

/// A pointed leaf or feather with a raised midrib.
void leaf(MeshWriter& out, const Surface& surface, glm::vec2 root, glm::vec2 tip, float width, float z, float rise);

/// A low dome.
void boss(MeshWriter& out, const Surface& surface, glm::vec2 centre, glm::vec2 radii, float z, float rise,
          int sides = 8);

/// A rounded ridge along a line.
void stem(MeshWriter& out, const Surface& surface, std::span<const glm::vec2> line, float width, float z, float rise);

/// A spiral that starts at the angle `from` and winds inward through `turns`, counter-clockwise if that is positive.
void volute(MeshWriter& out, const Surface& surface, glm::vec2 centre, float radius, float from, float turns, float z,
            float rise);

void rosette(MeshWriter& out, const Surface& surface, glm::vec2 centre, float radius, float z, float rise,
             int petals = 6);

/// A fan of leaves from one root.
void palmette(MeshWriter& out, const Surface& surface, glm::vec2 root, float radius, float z, float rise);

/// An oval shield in a scrolled frame, about the origin, 2 wide and 2 high, rising by 0.22.
void cartouche(MeshWriter& out, const Surface& surface);

}  // namespace ashlar
