#include <imgui.h>

#include "viewer/app/shortcuts.h"
#include "viewer/app/state_file.h"
#include "viewer/cli/commands.h"
#include "viewer/panels/panels.h"

namespace ashlar {
namespace {

/// The UI toolkit takes a few frames to lay out what an event has changed.
constexpr int kFramesToSettle = 3;

/// Drafts while the user moves something, and refines once they pause.
class Painter {
 public:
  /// Returns whether the pictures need more frames.
  bool draw(Session& session, bool isUserBusy) {
    session.followScene();
    const bool hasChanged = !session.renderer.isCurrent(session.scene(), session.view);
    const bool isMoving = isUserBusy || ImGui::GetIO().MouseWheel != 0;
    if (hasChanged && isMoving) sinceMove_.lap();
    const Stopwatch stopwatch;
    const bool needsMore = advance(session.renderer, session.scene(), session.view);
    if (hasChanged) {
      glFinish();
      session.workspace.timings.frame = stopwatch.elapsed();
    }
    if (!session.pinned || !session.isComparing()) return needsMore;
    Pinned& pinned = *session.pinned;
    LayerChoice layers = session.workspace.layers();
    layers.focus = {};
    if (std::exchange(pinned.layers, layers) != layers) pinned.scene.showLayers(layers);
    return advance(pinned.renderer, pinned.scene, session.view) || needsMore;
  }

 private:
  bool advance(Renderer& renderer, const Scene& scene, const View& view) const {
    constexpr Milliseconds kPause(250);
    sinceMove_.elapsed() < kPause ? renderer.draft(scene, view) : renderer.refine(scene, view);
    return !renderer.isFinished();
  }

  Stopwatch sinceMove_;
};

/// Takes up where the last run left off, as far as that suits what has been opened.
void resume(Session& session, const Options& options) {
  if (const std::optional<View>& last = session.preferences.view) session.view = *last;
  for (const std::string& path : options.archetypeFiles) session.filing.watchArchetype(path);
  session.filing.adopt(options.file);
  session.followsScene = session.filing.file().empty() || session.preferences.viewed != session.filing.file();
  if (!session.workspace.isPlanSound()) session.preferences.layout.tab = "Findings";
}

void runUntilQuit(Window& window, Session& session, const Options& options) {
  Panels panels;
  Painter painter;
  int framesDue = kFramesToSettle;
  for (std::size_t frames = 0; !session.filing.hasQuit(); ++frames) {
    const bool isAtRest = framesDue == 0 && (ImGui::IsAnyMouseDown() || !session.workspace.isCheckingMesh());
    if (isAtRest && !options.stateFile.empty()) writeStateFile(options.stateFile, session, frames);
    const Events events = framesDue == 0 ? window.waitForEvents() : window.pollEvents();
    framesDue = events.any ? kFramesToSettle : std::max(0, framesDue - 1);

    window.beginFrame();
    const bool isUserBusy = ImGui::IsAnyMouseDown();
    session.holdHistory(isUserBusy);
    session.thumbnails.beginFrame();
    handleShortcuts(events, session);
    if (session.filing.reloadChangedFiles() || (!isUserBusy && session.takeMeshFindings())) framesDue = kFramesToSettle;
    panels.draw(session);
    const bool isRefining = painter.draw(session, isUserBusy);
    Panels::drawPicture(session);
    const bool isProbing = !isUserBusy && session.workspace.probeEffects();
    if (isRefining || isProbing || session.thumbnails.isBehind() || (isUserBusy && events.any))
      framesDue = std::max(framesDue, 2);
    window.setTitle(session.filing.title() + " - Ashlar");
    window.endFrame();
  }
}

}  // namespace

ExitStatus runViewer(const Options& options) {
  Document document = documentFrom(options);
  const LayerChoice layers = layersFrom(options);
  const Example* example = exampleFrom(options);
  Textures textures = texturesFrom(options);
  Preferences preferences;
  Notice trouble;
  try {
    preferences = loadPreferences();
  } catch (const InputError& error) {
    trouble = {error.what(), true};
  }
  Window window(options.size.empty() ? preferences.windowSize : sizeFrom(options), options.uiScale);
  Session session(std::move(document), example != nullptr ? example->damageMesh : nullptr, layers, std::move(textures),
                  [&] { window.wake(); });
  session.preferences = std::move(preferences);
  session.attempt([&] { resume(session, options); });
  if (trouble.isError) session.notice = trouble;
  if (example != nullptr) session.showExample(*example);

  runUntilQuit(window, session, options);

  session.browse(std::nullopt);
  session.preferences.windowSize = window.size();
  session.preferences.view = session.view;
  session.preferences.viewed = session.followsScene ? "" : session.filing.file().string();
  savePreferences(session.preferences);
  return ExitStatus::Sound;
}

}  // namespace ashlar
