#pragma once

#include "viewer/app/window.h"
#include "viewer/panels/panels.h"

namespace ashlar {

/// One frame of the viewer, apart from its window: input, panels, and then the pictures.
class Application {
 public:
  explicit Application(Session& session) : session_(session) {}

  /// Within a frame of the UI toolkit. Returns whether another is needed even if nothing happens.
  bool drawFrame(const Events& events);

 private:
  bool drawPictures(bool isUserBusy);
  /// Drafts while the user moves something, and refines once they pause.
  bool advance(Renderer& renderer, const Scene& scene) const;

  Session& session_;
  Panels panels_;
  Stopwatch sinceMove_;
};

}  // namespace ashlar
