#include <fmt/ranges.h>

#include <chrono>

#include "core/base/error.h"
#include "core/grammar/generate.h"
#include "core/io/command_text.h"
#include "core/io/files.h"
#include "core/settings/values.h"
#include "core/sweep/sweep.h"
#include "viewer/cli/commands.h"
#include "viewer/cli/report.h"
#include "viewer/cli/sheet.h"

namespace ashlar {
namespace {

std::string replayCommand(const Options& options, const Settings& settings) {
  std::string command = options.mesh ? "ashlar check --mesh" : "ashlar check";
  if (!options.preset.empty()) command += " --preset " + shellWord(options.preset);
  for (const std::string& path : options.archetypeFiles) command += " --archetype=" + shellWord(path);
  Options withoutSets = options;
  withoutSets.assignments.clear();
  if (!canRereadFile(options)) withoutSets.file.clear();
  command += setOptions(settings, std::get<Settings>(documentFrom(withoutSets)));
  if (canRereadFile(options)) command += (options.file.starts_with('-') ? " -- " : " ") + shellWord(options.file);
  return command;
}

/// What `--vary` names, or else every setting that the command line does not pin.
std::vector<SettingRow> variedRows(const Options& options, const Settings& base) {
  std::vector<SettingRow> rows;
  rows.reserve(settingRows().size());
  for (const std::string& key : options.vary) rows.push_back(withPlace("--vary", [&] { return settingRow(key); }));
  if (!rows.empty()) return rows;
  for (const SettingRow& row : settingRows()) {
    const auto pins = [&](const std::string& assignment) {
      return !setsStructuredKey(assignment) && &rowAssignedBy(assignment) == &row;
    };
    const bool hasOwnArchetype =
        row.field.type == SettingType::ArchetypeName && base.archetypes.contains(base.buildingArchetype);
    if (!hasOwnArchetype && std::ranges::none_of(options.assignments, pins)) rows.push_back(row);
  }
  return rows;
}

/// The values that were drawn, if they are few enough to read.
std::string captionOf(const Sweep& sweep, const Settings& settings) {
  if (sweep.varied.size() > 3) return settings.buildingArchetype;
  std::vector<std::string> values;
  values.reserve(sweep.varied.size());
  for (const SettingRow& row : sweep.varied)
    values.push_back((row.isNumber() ? fmt::format("{} ", row.key) : "") + toText(row.field.get(settings)));
  return fmt::format("{}", fmt::join(values, " · "));
}

/// The smallest case of each broken rule, and then the first buildings of the sweep.
void writeSheet(const std::string& path, const Sweep& sweep, const SweepResult& result) {
  constexpr std::size_t kMostOnASheet = 60;
  const std::size_t failures = result.failures.size();
  const std::size_t count = std::min(kMostOnASheet, failures + sweep.count);
  const int columns = static_cast<int>(std::ceil(std::sqrt(1.6 * static_cast<double>(count))));
  const Image sheet = drawSheet(
      count, std::min(columns, static_cast<int>(count)), {280, 340}, [&](std::size_t number, Scene& scene, View& view) {
        const Plan plan =
            checkedPlan(number < failures ? result.failures[number].smallest : sweep.settingsOf(number - failures));
        LayerChoice layers;
        layers.shown[ViewLayer::Findings] = !plan.findings.empty();
        scene.showPlan(plan, layers);
        scene.title.clear();
        if (number < failures) {
          scene.caption = "breaks " + result.failures[number].rule;
        } else {
          const Settings settings = sweep.settingsOf(number - failures);
          scene.caption = fmt::format("{} · {}", number - failures + 1, captionOf(sweep, settings));
          printOut(fmt::format("{}:{}\n", number - failures + 1, setOptions(settings, sweep.base)));
        }
        view.lookFrom(NamedView::Iso, scene.outline);
      });
  writeFile(path, [&](std::ostream& output) { writePng(output, sheet, {}); });
}

}  // namespace

ExitStatus runSweepCommand(const Options& options) {
  if (!options.sheet.empty()) requireExtension(options.sheet, {".png"});
  const Document document = documentFrom(options);
  if (std::holds_alternative<Plan>(document))
    throw InputError("{}: a plan has no settings to vary; open a settings file", options.file);
  const Sweep sweep{settingsOf(document), variedRows(options, settingsOf(document)), options.seed, options.count,
                    options.legal ? SampleRange::Legal : SampleRange::Usual};
  const auto judge = [&](const Settings& settings) {
    Plan plan = checkedPlan(settings);
    if (options.mesh) modelFor(options, plan);
    return std::move(plan.findings);
  };

  const auto started = std::chrono::steady_clock::now();
  const SweepResult result = runSweep(sweep, judge, [&](std::size_t done) {
    showProgress("checking", static_cast<double>(done) / static_cast<double>(sweep.count));
  });
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;

  for (const SweepFailure& failure : result.failures) {
    printOut(fmt::format("{}: in {} buildings, such as: {}\n  {}\n", failure.rule, countText(failure.buildings),
                         failure.finding.message, replayCommand(options, failure.smallest)));
  }
  printOut(fmt::format("{} of {} buildings failed, in {:.1f} s\n", countText(result.failedBuildings),
                       countText(sweep.count), taken.count()));
  if (!options.sheet.empty()) writeSheet(options.sheet, sweep, result);
  return result.failures.empty() ? ExitStatus::Sound : ExitStatus::Unsound;
}

}  // namespace ashlar
