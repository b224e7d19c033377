#pragma once

#include <map>
#include <set>

#include "core/base/error.h"
#include "core/grammar/overrides.h"
#include "viewer/app/filing.h"
#include "viewer/app/history.h"
#include "viewer/app/output.h"
#include "viewer/app/preferences.h"
#include "viewer/app/saved_cameras.h"
#include "viewer/app/thumbnails.h"
#include "viewer/app/workspace.h"
#include "viewer/render/exposure.h"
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
  Section otherSection;
};

/// Building A of a comparison.
struct Pinned {
  Settings settings;
  Scene scene;
  LayerChoice layers;
  Renderer renderer;
};

/// Everything that the panels read and change.
class Session {
 public:
  Session(Document document, MeshDamage damage, const LayerChoice& layers, Textures files,
          const std::function<void()>& wake);

  /// Shows another document, with a history of its own. Throws InputError, and changes nothing, if it cannot be built.
  void begin(Document document, MeshDamage damage);
  /// One step that can be undone. Throws likewise.
  void edit(Settings settings);
  /// The same, with a notice in place of an error.
  void tryEdit(Settings settings);
  void set(const SettingRow& row, const SettingValue& value);
  void stepHistory(int by);
  [[nodiscard]] bool canStepHistory(int by) const { return history_.canStep(by); }
  void holdHistory(bool isHeld) { history_.hold(isHeld); }
  /// The settings with each one that is not locked drawn afresh.
  [[nodiscard]] Settings randomized(Hash draw) const;
  void pin();
  [[nodiscard]] bool isComparing() const { return pinned && !kit; }

  [[nodiscard]] const Scene& scene() const { return kit ? kit->scene : workspace.scene(); }

  void lookFrom(NamedView named);
  void frameAll();

  /// Keeps a changing building in view, until the user pans or zooms.
  void followScene();

  void select(const std::optional<Subject>& subject);
  /// Selects it and turns the camera to it.
  void goTo(Subject subject);
  void stepFinding(int by);
  void lightRule(const RuleName& rule);
  void clearSelection();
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

  /// For the example that is open: goes to its finding, as soon as there is one.
  void showExample(const Example& example);
  /// Shows the plan as a picture did.
  void restage(const Staging& staging);

  /// Runs `action`, and turns an InputError into a notice.
  void attempt(const std::function<void()>& action);
  /// The same for what runs in every frame: the last notice stays unless it fails.
  void guard(const std::function<void()>& action);

  Workspace workspace;
  std::optional<KitBrowser> kit;
  std::optional<Pinned> pinned;
  std::set<std::string_view> lockedKeys;
  OverrideScope overrideScope = OverrideScope::Bay;
  Preferences preferences;
  Filing filing;
  Thumbnails thumbnails;
  Output output;
  ExportOptions modelOptions;
  glm::ivec2 pictureSize{3840, 2160};
  bool isPictureTransparent = false;
  SavedCameras cameras;
  Textures textures;
  View view;
  Renderer renderer;
  std::optional<float> probed;  ///< the shown field under the pointer, this frame
  bool followsScene = true;
  std::optional<Subject> hovered;   ///< in any view, this frame
  std::optional<Subject> toReveal;  ///< for a list to scroll to, this frame

  bool isEscaping = false;  ///< Escape was pressed this frame
  Notice notice;
  std::map<std::string, ScreenBox> controls;  ///< where the last frame drew them, for the state file

 private:
  void goToAwaitedRule();
  [[nodiscard]] std::vector<Box> outline() const;

  History history_;

  std::string_view awaitedRule_;            // the open example's, until its finding has been shown
  std::pair<std::uint64_t, float> framed_;  // the geometry and the aspect that the camera last followed
};

}  // namespace ashlar
