#include "viewer/cli/options.h"

#include <fstream>

#include "core/archetype/library.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/settings/values.h"

namespace ashlar {

Document documentFrom(const Options& options) {
  Settings settings;
  if (!options.preset.empty()) withPlace("--preset", [&] { applyPreset(options.preset, settings); });
  if (!options.file.empty()) {
    Document opened = openDocument(options.file, settings);
    if (std::holds_alternative<Plan>(opened)) {
      if (options.preset.empty() && options.assignments.empty() && options.archetypeFiles.empty()) return opened;
      throw InputError(
          "{}: a plan is taken as it stands, so --preset, --archetype and --set cannot change it; "
          "drop them, or open a settings file",
          options.file);
    }
    settings = std::get<Settings>(std::move(opened));
  }
  for (const std::string& path : options.archetypeFiles) {
    withPlace(path, [&] {
      std::ifstream input = openInput(path);
      useArchetypeFile(settings, JsonDocument(readAll(input)).root());
    });
  }
  for (const std::string& assignment : options.assignments)
    withPlace("--set", [&] { applyAssignment(settings, assignment); });
  return settings;
}

std::size_t requireName(std::string_view option, std::string_view name, std::span<const std::string_view> names) {
  if (const auto index = findName(names, name)) return *index;
  throw InputError("{}: {} is not known; {}", option, quote(name), suggest(name, names));
}

}  // namespace ashlar
