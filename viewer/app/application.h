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
  /// Between frames, once the user pauses: adds a sample to each picture. A slow one gives way to input.
  void refinePictures(const std::function<bool()>& hasInput);

 private:
  bool drawPictures(bool isUserBusy);
  /// Shows a change, as a draft if the user is moving something or a full sample is slow. Returns whether more is to
  /// come.
  bool catchUp(Renderer& renderer, const Scene& scene);
  void refine(Renderer& renderer, const Scene& scene, const std::function<bool()>& isInTheWay);
  [[nodiscard]] bool isAsking() const { return session_.filing.request || session_.filing.awaitingDiscard; }

  Session& session_;
  Panels panels_;
  Stopwatch sinceMove_;
  bool areSamplesSlow_ = false;  ///< and so any input counts as a move
};

}  // namespace ashlar
