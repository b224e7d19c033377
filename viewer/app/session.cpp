#include "viewer/app/session.h"

#include <ostream>

#include "core/base/error.h"
#include "core/io/diagnostics_json.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "viewer/scene/framing.h"

namespace ashlar {
namespace {

constexpr float kLoosestFraming = 1.35F;

Notice saved(const std::filesystem::path& path) { return {"Saved " + std::filesystem::absolute(path).string()}; }

}  // namespace

Session::Session(Document document, const Example* example, const LayerChoice& layers, std::function<void()> wake)
    : workspace(std::move(document), example != nullptr ? example->damageMesh : nullptr, layers, std::move(wake)),
      wantsFindingsShown(!workspace.isPlanSound()),
      awaitedRule_(example != nullptr ? example->rule : "") {}

void Session::lookFrom(NamedView named) {
  view.lookFrom(named, scene().outline);
  followsScene = true;
}

void Session::frameAll() {
  view.camera.frame(scene().outline, view.aspect());
  followsScene = true;
}

void Session::select(const std::optional<Subject>& subject) {
  Focus focus = workspace.focus();
  focus.selected = subject;
  workspace.setFocus(focus);
}

void Session::goTo(Subject subject) {
  if (kit) return;
  select(subject);
  lookAt(workspace.shownPlan(), subject, view);
  followsScene = false;
}

void Session::stepFinding(int by) {
  const auto count = std::ssize(workspace.plan().findings);
  if (count == 0) return;
  const std::optional<Subject> selected = workspace.focus().selected;
  std::ptrdiff_t next = by > 0 ? 0 : count - 1;
  if (selected && selected->kind == Subject::Kind::Finding)
    next = (static_cast<std::ptrdiff_t>(selected->index) + by + count) % count;
  toReveal = {Subject::Kind::Finding, static_cast<std::size_t>(next)};
  goTo(*toReveal);
  wantsFindingsShown = true;
}

void Session::hideSelection() {
  Focus focus = workspace.focus();
  if (!focus.selected) return;
  std::ranges::copy(partiesOf(workspace.plan(), *focus.selected), std::back_inserter(focus.hidden));
  focus.selected.reset();
  workspace.setFocus(focus);
}

void Session::isolateSelection() {
  Focus focus = workspace.focus();
  focus.isolated = focus.isolated == focus.selected ? std::nullopt : focus.selected;
  workspace.setFocus(focus);
}

void Session::showEverything() {
  workspace.setFocus({.selected = workspace.focus().selected, .explosion = workspace.focus().explosion});
}

std::string Session::summaryOf(Subject subject) const {
  const Plan& plan = workspace.plan();
  if (subject.kind == Subject::Kind::Finding) return plan.findings[subject.index].message;
  if (subject.kind != Subject::Kind::Placement) return "";
  return plan.symbols[plan.placements[subject.as<PlacementIndex>()].module];
}

bool Session::takeMeshFindings() {
  const bool hasEnded = workspace.takeMeshFindings();
  if (hasEnded) goToAwaitedRule();
  return hasEnded;
}

void Session::goToAwaitedRule() {
  const std::vector<Finding>& findings = workspace.plan().findings;
  const auto found = std::ranges::find(findings, awaitedRule_, &Finding::rule);
  if (found == findings.end()) return;
  awaitedRule_ = {};
  toReveal = {Subject::Kind::Finding, static_cast<std::size_t>(found - findings.begin())};
  goTo(*toReveal);
  wantsFindingsShown = true;
}

void Session::openExample(const Example& example) {
  attempt([&] {
    // Looking at an example must not cost the user the building in hand.
    if (workspace.isEditable()) setAside = std::get<Settings>(workspace.document());
    workspace.open(example.plan(), example.damageMesh);
    LayerChoice layers = workspace.layers();
    layers.shown[ViewLayer::Uv] = example.damageMesh != nullptr;
    workspace.show(layers);
    frameAll();
    awaitedRule_ = example.rule;
    goToAwaitedRule();
  });
}

void Session::saveDiagnostics() {
  attempt([&] {
    const std::filesystem::path path = unusedPath("ashlar-diagnostics", "json");
    writeFile(path, [&](std::ostream& output) { output << diagnosticsText(workspace.plan(), workspace.scene().mesh); });
    notice = saved(path);
  });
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
    Document document = openDocument(path);
    const std::optional<Settings> inHand = workspace.isEditable() ? std::optional(workspace.settings()) : setAside;
    workspace.open(std::move(document));
    setAside = inHand;
    wantsFindingsShown = !workspace.isPlanSound();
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
    if (!workspace.isPlanSound()) throw InputError("An unsound building is not exported; mend its findings first");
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
