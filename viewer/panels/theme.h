#pragma once

#include <imgui.h>

#include "core/debug/draw_list.h"

namespace ashlar {

namespace theme {
inline constexpr Colour kAccent{107, 168, 224};
inline constexpr Colour kCaution{240, 184, 84};
inline constexpr Colour kFault{250, 133, 97};
inline constexpr Colour kSound{102, 199, 158};
inline constexpr Colour kFaint{139, 148, 166};
inline constexpr Colour kPaper{236, 237, 238};
}  // namespace theme

inline ImU32 packed(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }

/// Sets fonts, sizes and colours. `scale` enlarges everything; `pixelsPerPoint` only sharpens the text.
void applyTheme(float scale, float pixelsPerPoint);

float uiScale();
/// A length that was designed at a scale of 1.
float scaled(float length);

ImFont* boldFont();

}  // namespace ashlar
