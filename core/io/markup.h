#pragma once

#include "core/inspect/diagnostics.h"
#include "core/inspect/drawing.h"

// Pieces of HTML and SVG. All text goes through `escaped`.
namespace ashlar {

/// For content, or for an attribute in double quotes.
std::string escaped(std::string_view text);

/// An `<svg>` element that fits its container. Each area has its id as a tooltip.
/// `textShare` is the height of text, as a share of the drawing's longer side.
std::string svgOf(const Plan& plan, const Drawing& drawing, double textShare);

std::string htmlOf(const DataTable& table);

}  // namespace ashlar
