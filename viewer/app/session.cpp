#include "viewer/app/session.h"

#include <ostream>

#include "core/base/error.h"
#include "core/io/export.h"
#include "core/io/files.h"

namespace ashlar {
namespace {

constexpr float kLoosestFraming = 1.35F;
constexpr Metres kRoomRoundRegion = 6;

Notice saved(const std::filesystem::path& path) { return {"Saved " + std::filesystem::absolute(path).string()}; }

}  // namespace

void Session::lookFrom(NamedView named) {
  view.lookFrom(named, scene().outline);
  followsScene = true;
}

void Session::frameAll() {
  view.camera.frame(scene().outline, view.aspect());
  followsScene = true;
}

void Session::lookAt(const Box& region) {
  const Box room{region.plan.grown(kRoomRoundRegion), region.y.grown(kRoomRoundRegion)};
  view.camera.frame(std::span(&room, 1), view.aspect());
  followsScene = false;
}

void Session::followScene() {
  const auto [edition, aspect] = std::exchange(framed_, {scene().geometryEdition, view.aspect()});
  if (!followsScene || framed_ == std::pair(edition, aspect)) return;
  // A building that shrinks is left small for a while, so that the change shows.
  const float before = view.camera.distance;
  frameAll();
  if (aspect == view.aspect())
    view.camera.distance = std::clamp(before, view.camera.distance, kLoosestFraming * view.camera.distance);
}

void Session::toggle(ViewLayer layer) {
  LayerChoice layers = workspace.layers();
  layers.shown[layer] = !layers.shown[layer];
  workspace.show(layers);
}

void Session::browse(const std::optional<Specimen>& specimen) {
  if (!specimen) {
    if (kit) view.camera = kit->otherCamera;
    kit.reset();
    return;
  }
  const bool isNewModule = !kit || kit->specimen.module != specimen->module;
  if (!kit) kit = KitBrowser{.otherCamera = view.camera};
  kit->specimen = *specimen;
  kit->scene.showSpecimen(*specimen, kit->showsDiagram);
  if (isNewModule) lookFrom(NamedView::Iso);
}

void Session::openFile(const std::string& path) {
  attempt([&] {
    workspace.open(openDocument(path));
    browse(std::nullopt);
    frameAll();
    notice = {"Opened " + path};
  });
}

void Session::saveScreenshot() {
  attempt([&] {
    const Image image = renderer.finishedImage(scene(), view);
    const std::filesystem::path path = unusedPath("ashlar", "png");
    writeFile(path, [&](std::ostream& output) { writePng(output, image, documentText(workspace.document())); });
    notice = saved(path);
  });
}

void Session::saveDocument() {
  attempt([&] {
    const std::filesystem::path path = unusedPath("ashlar", "json");
    writeFile(path, [&](std::ostream& output) { output << documentText(workspace.document()); });
    notice = saved(path);
  });
}

void Session::exportModel() {
  attempt([&] {
    if (!workspace.plan().findings.empty())
      throw InputError("An unsound building is not exported; mend its findings first");
    const std::filesystem::path path = unusedPath("ashlar", "glb");
    exportGlb(path, workspace.document(), workspace.plan(), Lod::Full);
    notice = saved(path);
  });
}

void Session::attempt(const std::function<void()>& action) {
  try {
    notice = {};
    action();
  } catch (const InputError& error) {
    notice = {error.what(), true};
  }
}

}  // namespace ashlar
