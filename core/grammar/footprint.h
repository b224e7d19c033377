#pragma once

#include <string_view>
#include <vector>

#include "core/settings/settings.h"

namespace ashlar {

struct FootprintPiece {
  std::string name;
  Rect rect;
};

/// Touching rectangles, never merged. The named styles are only ways to make such a list.
using Footprint = std::vector<FootprintPiece>;

Rect boundsOf(const Footprint& footprint);

/// Whether a courtyard block within these bounds has a court of two bays.
bool hasRoomForCourt(const Rect& bounds);

/// The style's pieces, filling `bounds`. A high-rise block is one piece: its caller shrinks the bounds.
Footprint styledFootprint(FootprintStyle style, const Rect& bounds);

/// Four bars round the free court that the settings describe.
Footprint ringFootprint(const Settings& settings, const Rect& bounds);

/// `wanted`, with each side held back where it would leave a piece of `below` too thin or a step in it too short.
Rect limitSetback(const Footprint& below, const Rect& wanted);

/// The footprint with everything outside `bounds` removed, so that its voids stay where they are.
Footprint clipped(Footprint footprint, const Rect& bounds);

}  // namespace ashlar
