#include "viewer/app/application.h"

#include <imgui.h>

#include "viewer/app/exporting.h"
#include "viewer/app/shortcuts.h"

namespace ashlar {

bool Application::advance(Renderer& renderer, const Scene& scene) const {
  constexpr Milliseconds kPause(250);
  // A sample of a huge building can take seconds, and a dialog should answer at once.
  const bool isAsking = session_.filing.request || session_.filing.awaitingDiscard;
  if (isAsking && renderer.isCurrent(scene, session_.view)) return false;
  sinceMove_.elapsed() < kPause ? renderer.draft(scene, session_.view) : renderer.refine(scene, session_.view);
  return !renderer.isFinished();
}

bool Application::drawPictures(bool isUserBusy) {
  session_.followScene();
  const bool hasChanged = !session_.renderer.isCurrent(session_.scene(), session_.view);
  if (hasChanged && (isUserBusy || ImGui::GetIO().MouseWheel != 0)) sinceMove_.lap();
  const Stopwatch stopwatch;
  const bool needsMore = advance(session_.renderer, session_.scene());
  if (hasChanged) {
    glFinish();
    session_.workspace.timings.frame = stopwatch.elapsed();
  }
  if (!session_.pinned || !session_.isComparing()) return needsMore;
  Pinned& pinned = *session_.pinned;
  LayerChoice layers = session_.workspace.layers();
  layers.focus = {};
  if (const LayerChoice before = std::exchange(pinned.layers, layers); before.lod != layers.lod) {
    session_.guard([&] { pinned.scene.showPlan(pinned.scene.plan, layers); });
  } else if (before != layers) {
    pinned.scene.showLayers(layers);
  }
  pinned.scene.overlay.legends.clear();  // B's serve for both
  return advance(pinned.renderer, pinned.scene) || needsMore;
}

bool Application::drawFrame(const Events& events) {
  const bool isUserBusy = ImGui::IsAnyMouseDown();
  session_.holdHistory(isUserBusy);
  session_.thumbnails.beginFrame();
  handleShortcuts(events, session_);
  bool needsMore = session_.filing.reloadChangedFiles();
  needsMore |= !isUserBusy && session_.takeMeshFindings();
  needsMore |= advanceOutput(session_);
  panels_.draw(session_);
  needsMore |= drawPictures(isUserBusy);
  Panels::drawPicture(session_);
  needsMore |= !isUserBusy && session_.workspace.probeEffects();
  return needsMore || session_.thumbnails.isBehind();
}

}  // namespace ashlar
