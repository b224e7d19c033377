

#include "core/io/settings_json.h"
#include "core/settings/reference.h"
#include "viewer/cli/commands.h"

namespace ashlar {

ExitStatus runSettings(const Options& options) {
  const Document document = documentFrom(options);
  if (!options.json && options.output.empty()) {
    printOut(settingsReference());
    return ExitStatus::Sound;
  }
  protectInput(options, kSettingsFormat);
  const auto* plan = std::get_if<Plan>(&document);
  writeOut(options, settingsText(plan != nullptr ? plan->settings : std::get<Settings>(document)));
  return ExitStatus::Sound;
}

}  // namespace ashlar
