#include "core/settings/reference.h"

#include <fmt/core.h>

#include "core/settings/values.h"

namespace ashlar {

std::string settingsReference() {
  const Settings defaults;
  std::string text;
  for (const SettingGroup group : kAll<SettingGroup>) {
    text += fmt::format("{}## {}\n\n| Key | Default | Takes | Does |\n|---|---|---|---|\n", text.empty() ? "" : "\n",
                        nameOf(group));
    for (const SettingRow& row : settingRows()) {
      if (row.group != group) continue;
      const std::string usual = row.usual ? fmt::format(" (usually {} to {})", row.usual->low, row.usual->high) : "";
      text += fmt::format("| `{}` | {} | {}{} | {} |\n", row.key, toText(row.field.get(defaults)),
                          describeLegal(row, defaults), usual, row.help);
    }
  }
  return text;
}

}  // namespace ashlar
