#include "viewer/app/session.h"

#include "core/base/error.h"
#include "core/settings/sample.h"
#include "core/settings/values.h"
#include "viewer/scene/framing.h"

namespace ashlar {
namespace {

constexpr float kLoosestFraming = 1.35F;

}  // namespace

Session::Session(Document document, MeshDamage damage, const LayerChoice& layers, Textures files,
                 const std::function<void()>& wake)
    : workspace(std::move(document), damage, layers, wake),
      filing(*this, wake),
      textures(std::move(files)),
      renderer(textures),
      history_(workspace.document()) {}

void Session::begin(Document document, MeshDamage damage) {
  workspace.open(std::move(document), damage);
  workspace.setFocus({});
  history_ = History(workspace.document());
  awaitedRule_ = {};
  browse(std::nullopt);
  preferences.layout.tab = workspace.isPlanSound() ? "Settings" : "Findings";
  frameAll();
}

void Session::edit(Settings settings) {
  workspace.open(std::move(settings));
  history_.record(workspace.document());
  filing.noteEdit();
}

void Session::tryEdit(Settings settings) {
  attempt([&] { edit(std::move(settings)); });
}

void Session::set(const SettingRow& row, const SettingValue& value) {
  Settings settings = workspace.settings();
  if (value == row.field.get(settings)) return;
  attempt([&] {
    assign(settings, row, value);
    edit(std::move(settings));
  });
}

void Session::stepHistory(int by) {
  const Document* state = history_.step(by);
  if (state == nullptr) return;
  attempt([&] {
    workspace.open(*state);
    filing.noteEdit();
  });
}

Settings Session::randomized(Hash draw) const {
  std::vector<SettingRow> rows;
  std::ranges::copy_if(settingRows(), std::back_inserter(rows),
                       [&](const SettingRow& row) { return !lockedKeys.contains(row.key); });
  return sampleSettings(workspace.settings(), rows, draw, SampleRange::Usual);
}

void Session::pin() {
  Pinned& kept = pinned.emplace(Pinned{workspace.settings(), {}, {}, Renderer(textures)});
  kept.layers.lod = workspace.layers().lod;
  kept.scene.showPlan(workspace.plan(), kept.layers);
}

std::vector<Box> Session::outline() const {
  std::vector<Box> boxes = scene().outline;
  if (pinned && !kit) std::ranges::copy(pinned->scene.outline, std::back_inserter(boxes));
  return boxes;
}

void Session::lightRule(const RuleName& rule) {
  Focus focus = workspace.focus();
  focus.rule = rule;
  workspace.setFocus(focus);
}

void Session::clearSelection() {
  Focus focus = workspace.focus();
  focus.selected.reset();
  focus.rule.reset();
  workspace.setFocus(focus);
}

void Session::lookFrom(NamedView named) {
  view.lookFrom(named, outline());
  followsScene = true;
}

void Session::frameAll() {
  view.camera.frame(outline(), view.aspect());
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
  preferences.layout.tab = "Findings";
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
  bool hasEnded = true;
  guard([&] { hasEnded = workspace.takeMeshFindings(); });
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
  preferences.layout.tab = "Findings";
}

void Session::showExample(const Example& example) {
  LayerChoice layers = workspace.layers();
  layers.shown[ViewLayer::Uv] = example.damageMesh != nullptr;
  workspace.show(layers);
  awaitedRule_ = example.rule;
  goToAwaitedRule();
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
    if (kit) std::tie(view.camera, view.section) = std::tie(kit->otherCamera, kit->otherSection);
    kit.reset();
    return;
  }
  const bool isNewModule = !kit || kit->specimen.module != specimen->module;
  if (!kit) kit = KitBrowser{.otherCamera = view.camera, .otherSection = std::exchange(view.section, {})};
  kit->specimen = *specimen;
  kit->scene.showSpecimen(*specimen, kit->showsDiagram);
  if (isNewModule) lookFrom(NamedView::Iso);
}

void Session::restage(const Staging& staging) {
  View restored = staging.view;
  restored.size = view.size;
  restored.pixelScale = view.pixelScale;
  restored.transparent = false;
  view = restored;
  workspace.show(staging.layers);
  followsScene = false;
}

void Session::attempt(const std::function<void()>& action) {
  notice = {};
  guard(action);
}

void Session::guard(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    notice = {error.what(), true};
  }
}

}  // namespace ashlar
