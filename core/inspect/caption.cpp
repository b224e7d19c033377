#include "core/inspect/caption.h"

#include <fmt/core.h>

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
  const std::size_t count = plan.findings.size();
  return fmt::format("{}  ·  seed {}  ·  {} finding{}", nameOf(plan.settings), plan.settings.seed,
                     count == 0 ? "no" : countText(count), count == 1 ? "" : "s");
}

}  // namespace ashlar
