#pragma once

#include "core/inspect/drawing.h"
#include "viewer/app/session.h"

namespace ashlar {

/// Shows a flat drawing in the rest of the window, with pan, zoom and the shared selection.
class DrawingView {
 public:
  /// Fits the drawing again the next time it is drawn.
  void refit() { isFitted_ = true; }
  void draw(Session& session, const Drawing& drawing, const char* name);

 private:
  void fit(const Drawing& drawing, glm::dvec2 size);
  void steer(glm::dvec2 middle);

  bool isFitted_ = true;
  glm::dvec2 centre_{0};
  double pixelsPerMetre_ = 1;
};

}  // namespace ashlar
