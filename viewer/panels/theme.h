#pragma once

#include <imgui.h>

namespace ashlar {

namespace theme {
inline const ImVec4 kAccent{0.42F, 0.66F, 0.88F, 1};
inline const ImVec4 kCaution{0.94F, 0.72F, 0.33F, 1};
inline const ImVec4 kFault{0.98F, 0.52F, 0.38F, 1};
inline const ImVec4 kSound{0.40F, 0.78F, 0.62F, 1};
}  // namespace theme

/// Sets fonts, sizes and colours. `scale` enlarges everything; `pixelsPerPoint` only sharpens the text.
void applyTheme(float scale, float pixelsPerPoint);

/// A length that was designed at a scale of 1.
float scaled(float length);

ImFont* boldFont();

}  // namespace ashlar
