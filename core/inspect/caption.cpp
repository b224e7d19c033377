#include "core/inspect/caption.h"

#include <fmt/core.h>

#include "core/check/check.h"
#include "core/debug/draw_list.h"
#include "core/io/settings_json.h"
#include "core/settings/normalize.h"

namespace ashlar {
namespace {

std::string nameOf(const Settings& settings) {
  for (const std::string_view name : presetNames()) {
    Settings preset;
    applyPreset(name, preset);
    preset.seed = settings.seed;
    if (normalize(preset).settings == settings) return fmt::format("preset {}", name);
  }
  return settings.buildingArchetype;
}

}  // namespace

std::string captionOf(const Plan& plan) {
  return fmt::format("{}  ·  seed {}  ·  {}", nameOf(plan.settings), plan.settings.seed,
                     findingsText(plan.findings.size()));
}

}  // namespace ashlar
