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
  Session(Document document, const LayerChoice& layers) : workspace(std::move(document), layers) {}

  [[nodiscard]] const Scene& scene() const { return kit ? kit->scene : workspace.scene(); }

  void lookFrom(NamedView named);
  void frameAll();
  void lookAt(const Box& region);
  /// Keeps a changing building in view, until the user pans or zooms.
  void followScene();

  void toggle(ViewLayer layer);
  /// Shows one module in place of the building, or with nothing goes back to it.
  void browse(const std::optional<Specimen>& specimen);

  void openFile(const std::string& path);
  void saveScreenshot();
  void saveDocument();
  void exportModel();

  /// Runs `action`, and turns an InputError into a notice.
  void attempt(const std::function<void()>& action);

  Workspace workspace;
  std::optional<KitBrowser> kit;
  View view;
  Renderer renderer;
  bool followsScene = true;
  Notice notice;
  std::map<std::string, ScreenBox> controls;  ///< where the last frame drew them, for the state file

 private:
  std::pair<std::uint64_t, float> framed_;  // the geometry and the aspect that the camera last followed
};

}  // namespace ashlar
