#pragma once

#include <span>

#include "core/base/rect.h"

namespace ashlar {

inline constexpr std::size_t kMostFootprintRects = 32;

/// Throws InputError, naming the rectangles at fault, unless they make a footprint that the grammar can build on.
/// An empty list stands for the named styles, and passes.
void requireLegalFootprint(std::span<const Rect> rects);

/// The length of wall that two rectangles share: 0 or less if they do not touch side to side.
Metres contactBetween(const Rect& a, const Rect& b);

}  // namespace ashlar
