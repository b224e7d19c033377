#pragma once

#include <map>

#include "viewer/app/workspace.h"
#include "viewer/render/renderer.h"
#include "viewer/scene/labels.h"

namespace ashlar {

struct Notice {
  std::string text;
  bool isError = false;
};

/// The kit browser's module, with a scene and a camera of its own.
struct KitBrowser {
  Specimen specimen;
  bool showsDiagram = true;
  Scene scene;
  Camera otherCamera;  ///< the building's while the browser is open
};

/// Everything that the panels read and change.
class Session {
 public:
  /// `example` is what the document is the plan of, if anything.
  Session(Document document, const Example* example, const LayerChoice& layers, std::function<void()> wake);

  [[nodiscard]] const Scene& scene() const { return kit ? kit->scene : workspace.scene(); }

  void lookFrom(NamedView named);
  void frameAll();

  /// Keeps a changing building in view, until the user pans or zooms.
  void followScene();

  void select(const std::optional<Subject>& subject);
  /// Selects it and turns the camera to it.
  void goTo(Subject subject);
  void stepFinding(int by);
  void hideSelection();
  void isolateSelection();
  void showEverything();
  /// A few words for a tooltip.
  [[nodiscard]] std::string summaryOf(Subject subject) const;
  /// As the workspace's, and then shows the open example's finding if that is among them.
  bool takeMeshFindings();

  void toggle(ViewLayer layer);
  /// Shows one module in place of the building, or with nothing goes back to it.
  void browse(const std::optional<Specimen>& specimen);

  void openFile(const std::string& path);
  void openExample(const Example& example);
  void saveScreenshot();
  void saveDiagnostics();
  void saveDocument();
  void exportModel();

  /// Runs `action`, and turns an InputError into a notice.
  void attempt(const std::function<void()>& action);

  Workspace workspace;
  std::optional<KitBrowser> kit;
  std::optional<Settings> setAside;  ///< what was open before a file or an example took its place
  View view;
  Renderer renderer;
  bool followsScene = true;
  std::optional<Subject> hovered;   ///< in any view, this frame
  std::optional<Subject> toReveal;  ///< for a list to scroll to, this frame
  bool wantsFindingsShown = false;
  Notice notice;
  std::map<std::string, ScreenBox> controls;  ///< where the last frame drew them, for the state file

 private:
  void goToAwaitedRule();

  std::string_view awaitedRule_;            // the open example's, until its finding has been shown
  std::pair<std::uint64_t, float> framed_;  // the geometry and the aspect that the camera last followed
};

}  // namespace ashlar
