#include "viewer/app/workspace.h"

#include "core/base/error.h"
#include "core/check/check.h"
#include "core/grammar/effect.h"
#include "core/grammar/generate.h"
#include "core/inspect/explode.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

Focus carriedOver(const Focus& focus, const Plan& from, const Plan& to) {
  const auto carry = [&](const std::optional<Subject>& subject) {
    return subject && subject->kind != Subject::Kind::Finding ? findSubject(to, idOf(from, *subject)) : std::nullopt;
  };
  Focus carried{carry(focus.selected), carry(focus.isolated), {}, focus.explosion, focus.rule};
  for (const Subject hidden : focus.hidden) {
    if (const std::optional<Subject> same = carry(hidden)) carried.hidden.push_back(*same);
  }
  return carried;
}

}  // namespace

Workspace::Workspace(Document document, MeshDamage damage, LayerChoice layers, std::function<void()> wake)
    : layers_(std::move(layers)), effective_(settingRows().size(), true), meshChecker_(std::move(wake)) {
  open(std::move(document), damage);
}

void Workspace::open(Document document, MeshDamage damage) {
  Stopwatch stopwatch;
  const auto* settings = std::get_if<Settings>(&document);
  if (settings != nullptr && takeWeathering(*settings)) return;
  Plan plan = settings != nullptr ? generatePlan(*settings) : std::get<Plan>(document);
  timings.plan = stopwatch.lap();
  plan.findings = checkPlan(plan);
  timings.check = stopwatch.lap();

  LayerChoice layers = layers_;
  layers.focus = carriedOver(layers_.focus, plan_, plan);
  if (!plan.findings.empty() && plan_.findings.empty()) layers.shown[ViewLayer::Findings] = true;
  const auto swapIn = [&] {
    std::swap(plan_, plan);
    std::swap(layers_, layers);
    std::swap(damage_, damage);
  };
  swapIn();
  try {
    showGeometry();
  } catch (const InputError&) {
    swapIn();
    if (!plan_.tiers.empty()) showGeometry();
    throw;
  }
  timings.compile = stopwatch.lap();
  probed_ = settings != nullptr ? 0 : effective_.size();
  document_ = std::move(document);
  isPlanSound_ = plan_.findings.empty();
  ++edition_;
  meshChecker_.invalidate();
}

bool Workspace::takeWeathering(const Settings& requested) {
  const auto weatheredLikeIt = [&](Settings other) {
    for (const SettingRow& row : settingRows()) {
      if (row.isWeathering()) row.field.set(other, row.field.get(requested));
    }
    return other;
  };
  if (plan_.tiers.empty() || !isEditable() || weatheredLikeIt(settings()) != requested) return false;
  validate(requested);
  document_ = requested;
  scene_.plan.settings = plan_.settings = weatheredLikeIt(plan_.settings);
  timings = {};
  ++edition_;
  showLayers();
  return true;
}

void Workspace::showGeometry() {
  scene_.showPlan(plan_, layers_, damage_);
  describeSelection();
}

void Workspace::showLayers() {
  scene_.showLayers(layers_);
  describeSelection();
}

void Workspace::describeSelection() {
  provenance_ = layers_.focus.selected ? provenanceOf(plan_, scene_.mesh, *layers_.focus.selected)
                                       : std::vector<ProvenanceLine>{};
}

bool Workspace::takeMeshFindings() {
  std::optional<std::vector<Finding>> findings = meshChecker_.poll(plan_, damage_);
  if (!findings || findings->empty()) return findings.has_value();
  if (plan_.findings.empty()) layers_.shown[ViewLayer::Findings] = true;
  std::ranges::move(*findings, std::back_inserter(plan_.findings));
  ++edition_;
  scene_.plan.findings = plan_.findings;
  focus().explosion > 0 ? showGeometry() : showLayers();
  return true;
}

Subject Workspace::subjectOf(Source source) const {
  const Subject subject = Subject::of(source);
  // An exploded view has caps of its own.
  return subject.index < countOf(plan_, subject.kind) ? subject : Subject::of(shownPlan().caps[subject.index].tier);
}

void Workspace::setFocus(const Focus& focus) {
  LayerChoice layers = layers_;
  layers.focus = focus;
  show(layers);
}

void Workspace::show(const LayerChoice& layers) {
  const LayerChoice before = std::exchange(layers_, layers);
  if (before == layers) return;
  if (before.focus.explosion == layers.focus.explosion && before.lod == layers.lod) {
    showLayers();
    return;
  }
  try {
    showGeometry();
  } catch (const InputError&) {
    layers_ = before;
    showGeometry();
    throw;
  }
}

const Settings& Workspace::settings() const { return settingsOf(document_); }

bool Workspace::probeEffects() {
  constexpr Milliseconds kSlice(12);
  for (const Stopwatch stopwatch; probed_ < effective_.size() && stopwatch.elapsed() < kSlice; ++probed_) {
    effective_[probed_] = ashlar::hasEffect(settingRows()[probed_], settings(), plan_);
  }
  return probed_ < effective_.size();
}

bool Workspace::hasEffect(const SettingRow& row) const {
  return effective_[static_cast<std::size_t>(&row - settingRows().data())];
}

}  // namespace ashlar
