#pragma once

#include "viewer/app/session.h"
#include "viewer/panels/settings_panel.h"

namespace ashlar {

void drawViewPanel(Session& session);
void drawKitPanel(Session& session);
void drawStatusBar(Session& session);

/// Takes the pointer's drags and wheel over the rest of the current window, and sizes the view to it.
void steerCamera(Session& session);

/// Lays the window out: settings or kit on the left, the picture, layers on the right, and a status bar.
class Panels {
 public:
  void draw(Session& session);
  /// After the renderer has caught up with what `draw` changed.
  static void drawPicture(const Session& session);

 private:
  void drawLeftPanel(Session& session);

  SettingsPanel settings_;
  float leftWidth_ = 372;  // at a scale of 1
  float rightWidth_ = 232;
};

}  // namespace ashlar
