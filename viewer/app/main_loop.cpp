#include <imgui.h>

#include "viewer/app/shortcuts.h"
#include "viewer/app/state_file.h"
#include "viewer/cli/commands.h"
#include "viewer/panels/panels.h"

namespace ashlar {
namespace {

/// The UI toolkit takes a few frames to lay out what an event has changed.
constexpr int kFramesToSettle = 3;

/// Returns whether the picture needs more frames. Refining waits until the user lets go.
bool drawPicture(Session& session, bool isUserBusy) {
  session.followScene();
  const bool hasChanged = !session.renderer.isCurrent(session.scene(), session.view);
  if (!hasChanged && isUserBusy) return false;
  const Stopwatch stopwatch;
  session.renderer.advance(session.scene(), session.view);
  if (hasChanged) {
    glFinish();
    session.workspace.timings.frame = stopwatch.elapsed();
  }
  return !session.renderer.isFinished();
}

}  // namespace

ExitStatus runViewer(const Options& options) {
  Document document = documentFrom(options);
  const LayerChoice layers = layersFrom(options);
  Window window(sizeFrom(options), options.uiScale);
  if (!options.file.empty()) window.setTitle(std::filesystem::path(options.file).filename().string() + " - Ashlar");
  const Example* example = exampleFrom(options);
  Session session(std::move(document), example, layers, [&] { window.wake(); });
  Panels panels;

  int framesDue = kFramesToSettle;
  for (std::size_t frames = 0; window.isOpen(); ++frames) {
    const bool isAtRest = framesDue == 0 && (ImGui::IsAnyMouseDown() || !session.workspace.isCheckingMesh());
    if (isAtRest && !options.stateFile.empty()) writeStateFile(options.stateFile, session, frames);
    const Events events = framesDue == 0 ? window.waitForEvents() : window.pollEvents();
    framesDue = events.any ? kFramesToSettle : std::max(0, framesDue - 1);

    window.beginFrame();
    handleShortcuts(events, session, window);
    const bool isUserBusy = ImGui::IsAnyMouseDown();
    if (!isUserBusy && session.takeMeshFindings()) framesDue = kFramesToSettle;
    panels.draw(session);
    const bool isRefining = drawPicture(session, isUserBusy);
    Panels::drawPicture(session);
    const bool isProbing = !isUserBusy && session.workspace.probeEffects();
    if (isRefining || isProbing || (isUserBusy && events.any)) framesDue = std::max(framesDue, 2);
    window.endFrame();
  }
  return ExitStatus::Sound;
}

}  // namespace ashlar
