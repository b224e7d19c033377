#include <unistd.h>

#include <chrono>

#include "core/base/error.h"
#include "core/grammar/generate.h"
#include "core/io/command_text.h"
#include "core/settings/values.h"
#include "core/sweep/sweep.h"
#include "viewer/cli/commands.h"

namespace ashlar {
namespace {

std::string replayCommand(const Options& options, const Settings& settings) {
  std::string command = options.mesh ? "ashlar check --mesh" : "ashlar check";
  if (!options.preset.empty()) command += " --preset " + shellWord(options.preset);
  for (const std::string& path : options.archetypeFiles) command += " --archetype=" + shellWord(path);
  Options withoutSets = options;
  withoutSets.assignments.clear();
  command += setOptions(settings, std::get<Settings>(documentFrom(withoutSets)));
  if (!options.file.empty()) command += (options.file.starts_with('-') ? " -- " : " ") + shellWord(options.file);
  return command;
}

/// What `--vary` names, or else every setting that the command line does not pin.
std::vector<SettingRow> variedRows(const Options& options) {
  std::vector<SettingRow> rows;
  rows.reserve(settingRows().size());
  for (const std::string& key : options.vary) rows.push_back(withPlace("--vary", [&] { return settingRow(key); }));
  if (!rows.empty()) return rows;
  for (const SettingRow& row : settingRows()) {
    const auto pins = [&](const std::string& assignment) {
      return !setsStructuredKey(assignment) && &rowAssignedBy(assignment) == &row;
    };
    const bool hasOwnArchetype = row.field.type == SettingType::ArchetypeName && !options.archetypeFiles.empty();
    if (!hasOwnArchetype && std::ranges::none_of(options.assignments, pins)) rows.push_back(row);
  }
  return rows;
}

}  // namespace

ExitStatus runSweepCommand(const Options& options) {
  const Document document = documentFrom(options);
  if (std::holds_alternative<Plan>(document))
    throw InputError("{}: a plan has no settings to vary; open a settings file", options.file);
  const Sweep sweep{std::get<Settings>(document), variedRows(options), options.seed, options.count,
                    options.legal ? SampleRange::Legal : SampleRange::Usual};
  const auto judge = [&](const Settings& settings) {
    Plan plan = checkedPlan(settings);
    if (options.mesh) modelFor(options, plan);
    return std::move(plan.findings);
  };
  const bool onTerminal = isatty(STDERR_FILENO) == 1;
  const auto started = std::chrono::steady_clock::now();
  const SweepResult result = runSweep(sweep, judge, [&](std::size_t done) {
    if (onTerminal)
      fmt::print(stderr, "\r{} of {} checked{}", countText(done), countText(sweep.count),
                 done == sweep.count ? "\r\033[K" : "");
  });
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;

  for (const SweepFailure& failure : result.failures) {
    printOut(fmt::format("{}: in {} buildings, such as: {}\n  {}\n", failure.rule, countText(failure.buildings),
                         failure.finding.message, replayCommand(options, failure.smallest)));
  }
  printOut(fmt::format("{} of {} buildings failed, in {:.1f} s\n", countText(result.failedBuildings),
                       countText(sweep.count), taken.count()));
  return result.failures.empty() ? ExitStatus::Sound : ExitStatus::Unsound;
}

}  // namespace ashlar
