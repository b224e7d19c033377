#pragma once

#include "viewer/app/session.h"
#include "viewer/panels/dialogs.h"
#include "viewer/panels/drawer.h"
#include "viewer/panels/explore_panel.h"
#include "viewer/panels/outliner.h"
#include "viewer/panels/rules_panel.h"
#include "viewer/panels/settings_panel.h"

namespace ashlar {

/// Returns its height.
float drawMenuBar(Session& session);
void drawViewPanel(Session& session);
void drawKitPanel(Session& session);
void drawFindingsPanel(Session& session);
void drawSelectionPanel(Session& session);
void drawHelpPanel(Session& session);
void drawStatusBar(Session& session);

/// Takes the pointer's drags and wheel over the rest of the current window, and sizes the view to it.
void steerCamera(Session& session);

/// For the picture, which is the last item: hovers what is under the pointer, and selects it on a click.
void pickUnderPointer(Session& session, glm::ivec2 pixel, bool isClicked);
void drawHoverOutline(const Session& session, const ScreenBox& picture);

/// Lays the window out: tabs on the left, the picture over a drawer, selection and layers on the right, a status bar.
class Panels {
 public:
  void draw(Session& session);
  /// After the renderer has caught up with what `draw` changed.
  static void drawPicture(const Session& session);

 private:
  void drawLeftPanel(Session& session);

  void drawMiddle(Session& session, const ScreenBox& room);

  SettingsPanel settings_;
  Outliner outliner_;
  Drawer drawer_;
  RulesPanel rules_;
  ExplorePanel explore_;
  Dialogs dialogs_;
};

}  // namespace ashlar
