#include "viewer/cli/options.h"

#include <fmt/ranges.h>

#include <fstream>

#include "core/archetype/library.h"
#include "core/check/mesh_check.h"
#include "core/grammar/effect.h"
#include "core/io/command_text.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/mesh/compile.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

/// Slips whose plain error, that there is no such file, would not help.
void rejectMisplacedNames(const Options& options) {
  for (const std::string& assignment : options.assignments) {
    if (!setsStructuredKey(assignment)) withPlace("--set", [&] { rowAssignedBy(assignment); });
  }
  const auto reject = [](const std::string& word, std::span<const std::string_view> names, std::string_view form) {
    std::error_code ignored;
    if (!findName(names, word) || std::filesystem::exists(word, ignored)) return;
    throw InputError("there is no file {}; did you mean {}{}?", quote(word), form, word);
  };
  reject(options.file, presetNames(), "--preset ");
  for (const std::string& path : options.archetypeFiles) reject(path, archetypeNames({}), "--set buildingArchetype=");
}

}  // namespace

const Example* exampleFrom(const Options& options) {
  if (options.example.empty()) return nullptr;
  return &examples()[requireName("--example", options.example, namesIn(examples(), &Example::name))];
}

Document documentFrom(const Options& options) {
  if (const Example* example = exampleFrom(options)) return example->plan();
  rejectMisplacedNames(options);
  Settings settings;
  if (!options.preset.empty()) withPlace("--preset", [&] { applyPreset(options.preset, settings); });
  if (!options.file.empty()) {
    Document opened = openDocument(options.file, settings);
    if (std::holds_alternative<Plan>(opened)) {
      if (options.preset.empty() && options.assignments.empty() && options.archetypeFiles.empty()) return opened;
      throw InputError(
          "{}: this holds a plan, which is taken as it stands; to use --preset, --archetype or --set, "
          "first get its settings with `ashlar settings FILE -o SETTINGS.json`",
          options.file);
    }
    settings = std::get<Settings>(std::move(opened));
  }
  for (const std::string& path : options.archetypeFiles) {
    withPlace(path, [&] { useArchetypeFile(settings, JsonDocument(readFile(path)).root()); });
  }
  for (const std::string& assignment : options.assignments)
    withPlace("--set", [&] { applySetOption(settings, assignment); });
  return settings;
}

bool canRereadFile(const Options& options) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(options.file, ignored);
}

std::string idleOptionNotes(const Options& options, const Document& document, const Plan& plan) {
  const auto* settings = std::get_if<Settings>(&document);
  if (settings == nullptr) return "";
  std::string notes;
  for (const std::string& assignment : options.assignments) {
    if (setsStructuredKey(assignment)) continue;
    const SettingRow& row = rowAssignedBy(assignment);
    if (!hasEffect(row, *settings, plan))
      notes += fmt::format("note: {} has no effect with the other settings as they are\n", row.key);
  }
  if (options.preset.empty() || !canRereadFile(options)) return notes;
  Options withoutPreset = options;
  withoutPreset.preset.clear();
  if (changedAssignments(*settings, std::get<Settings>(documentFrom(withoutPreset))).empty()) {
    notes += fmt::format("note: --preset has no effect, since {} is applied after it\n", options.file);
  }
  return notes;
}

void protectInput(const Options& options, std::string_view writing) {
  std::error_code ignored;
  const auto isOutput = [&](const std::string& path) {
    return std::filesystem::equivalent(path, options.output, ignored);
  };

  if (std::ranges::any_of(options.archetypeFiles, isOutput) ||
      (isOutput(options.file) && formatOfFile(options.file) != writing)) {
    throw InputError("{}: this would replace the input with another kind of file; choose another name", options.output);
  }
}

std::size_t requireName(std::string_view option, std::string_view name, std::span<const std::string_view> names) {
  if (const auto index = findName(names, name)) return *index;
  throw InputError("{}: {} is not known; {}", option, quote(name), suggest(name, names));
}

void requireExtension(const std::string& path, std::initializer_list<std::string_view> extensions) {
  if (std::ranges::any_of(extensions, [&](std::string_view one) { return hasExtension(path, one); })) return;
  throw InputError("{}: that kind of file cannot be written here; end the name with {}", path,
                   fmt::join(extensions, " or "));
}

Model modelFor(const Options& options, Plan& plan) {
  Model model;
  compile(plan, model, static_cast<Lod>(options.lod.value_or(0)));
  const Example* example = exampleFrom(options);
  const bool isDamaged = example != nullptr && example->damageMesh != nullptr;
  if (isDamaged) example->damageMesh(model);
  if (options.mesh || isDamaged) addMeshFindings(plan, model);
  return model;
}

}  // namespace ashlar
