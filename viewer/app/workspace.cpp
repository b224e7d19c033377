#include "viewer/app/workspace.h"

#include "core/base/error.h"
#include "core/check/check.h"
#include "core/grammar/effect.h"
#include "core/grammar/generate.h"
#include "core/settings/values.h"

namespace ashlar {

Workspace::Workspace(Document document, const LayerChoice& layers)
    : layers_(layers), effective_(settingRows().size(), true) {
  open(std::move(document));
}

void Workspace::open(Document document) {
  Stopwatch stopwatch;
  const auto* settings = std::get_if<Settings>(&document);
  Plan plan = settings != nullptr ? generatePlan(*settings) : std::get<Plan>(document);
  timings.plan = stopwatch.lap();
  plan.findings = checkPlan(plan);
  timings.check = stopwatch.lap();
  if (!plan.findings.empty() && plan_.findings.empty()) layers_.shown[ViewLayer::Findings] = true;
  try {
    scene_.showPlan(plan, layers_);
  } catch (const InputError&) {
    if (!plan_.tiers.empty()) scene_.showPlan(plan_, layers_);
    throw;
  }
  timings.compile = stopwatch.lap();
  probed_ = settings != nullptr ? 0 : effective_.size();
  plan_ = std::move(plan);
  document_ = std::move(document);
}

void Workspace::set(const SettingRow& row, const SettingValue& value) {
  if (value == row.field.get(settings())) return;
  Settings changed = std::get<Settings>(document_);
  assign(changed, row, value);
  open(std::move(changed));
}

void Workspace::show(const LayerChoice& layers) {
  if (std::exchange(layers_, layers) != layers) scene_.showLayers(plan_, layers_);
}

const Settings& Workspace::settings() const { return isEditable() ? std::get<Settings>(document_) : plan_.settings; }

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
