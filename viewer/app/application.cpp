#include "viewer/app/application.h"

#include <imgui.h>

#include "viewer/app/exporting.h"
#include "viewer/app/shortcuts.h"

namespace ashlar {
namespace {

constexpr Milliseconds kPause(250);

}  // namespace

void Application::refine(Renderer& renderer, const Scene& scene, const std::function<bool()>& isInTheWay) {
  if (sinceMove_.elapsed() < kPause) return;
  const Stopwatch sample;
  areSamplesSlow_ =
      !renderer.tryToRefine(scene, session_.view, [&] { return sample.elapsed() > kLongestStall && isInTheWay(); });
  if (areSamplesSlow_) sinceMove_.lap();
}

bool Application::catchUp(Renderer& renderer, const Scene& scene) {
  if (!renderer.isCurrent(scene, session_.view)) refine(renderer, scene, [] { return true; });
  renderer.draft(scene, session_.view);
  return !isAsking() && !renderer.isFinished();
}

void Application::refinePictures(const std::function<bool()>& hasInput) {
  const auto goOn = [&](Renderer& renderer, const Scene& scene) {
    if (!isAsking() && renderer.isCurrent(scene, session_.view) && !renderer.isFinished())
      refine(renderer, scene, hasInput);
  };
  goOn(session_.renderer, session_.scene());
  if (session_.pinned && session_.isComparing()) goOn(session_.pinned->renderer, session_.pinned->scene);
}

bool Application::drawPictures(bool isUserBusy) {
  session_.followScene();
  const bool hasChanged = !session_.renderer.isCurrent(session_.scene(), session_.view);
  if (hasChanged && (isUserBusy || ImGui::GetIO().MouseWheel != 0)) sinceMove_.lap();
  const Stopwatch stopwatch;
  const bool needsMore = catchUp(session_.renderer, session_.scene());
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
  return catchUp(pinned.renderer, pinned.scene) || needsMore;
}

bool Application::drawFrame(const Events& events) {
  const bool isUserBusy = ImGui::IsAnyMouseDown();
  if (events.any && areSamplesSlow_) sinceMove_.lap();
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
