

#include "core/io/settings_json.h"
#include "core/settings/reference.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/report.h"

namespace ashlar {

ExitStatus runSettings(const Options& options) {
  const Document document = documentFrom(options);
  if (!options.json && options.output.empty()) {
    printOut(settingsReference());
    return ExitStatus::Sound;
  }
  protectInput(options, kSettingsFormat);
  writeOut(options, settingsText(settingsOf(document)));
  return ExitStatus::Sound;
}

}  // namespace ashlar
