#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "core/grammar/generate.h"
#include "core/io/files.h"
#include "core/io/plan_json.h"
#include "core/io/settings_json.h"
#include "tests/bench/timing.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Cost {
  double milliseconds;
  double megabytes;
};

/// Of the whole process. Those that draw take seconds, and are run once.
Cost costOf(Words words, const fs::path& scratch) {
  const bool draws = words[0] == "shot" || words[0] == "review";
  words.insert(words.begin(), ASHLAR_PROGRAM);
  const double usual = draws ? 0 : median([&] { run(words); });
  // Through GNU time, since a child of this process would start from this one's peak memory.
  words.insert(words.begin(), {"time", "--format=%M", "--output", scratch / "memory"});
  const Stopwatch once;
  run(words);
  return {draws ? once.elapsed().count() : usual, std::stod(readFile(scratch / "memory")) / 1000};
}

std::vector<std::pair<std::string, Cost>> costsOf(const Settings& settings, const fs::path& scratch) {
  const fs::path file = scratch / "building.json";
  writeText(file, settingsText(settings));
  writeText(scratch / "plan.json", planText(checkedPlan(settings)));
  const std::vector<std::pair<std::string, Words>> commands{
      {"`check`", {"check", file}},
      {"`check --mesh`", {"check", "--mesh", file}},
      {"`plan`", {"plan", file}},
      {"`check` of a plan file", {"check", scratch / "plan.json"}},
      {"`diagnostics`", {"diagnostics", file}},
      {"`export --layout shared`", {"export", "--layout", "shared", "-o", scratch / "shared.glb", file}},
      {"`export`", {"export", "-o", scratch / "merged.glb", file}},
      {"`shot`, 1280 x 720", {"shot", "--size", "1280x720", "-o", scratch / "out.png", file}},
      {"`review`", {"review", "-o", scratch / "review", file}}};
  std::vector<std::pair<std::string, Cost>> costs;
  costs.reserve(commands.size());
  for (const auto& [name, words] : commands) costs.emplace_back(name, costOf(words, scratch));
  return costs;
}

void printExportGoals(const std::vector<std::pair<std::string, Cost>>& costs, double peer, const fs::path& scratch) {
  const std::map<std::string, Cost> byName(costs.begin(), costs.end());
  const std::string bytes(fs::file_size(scratch / "merged.glb"), 'x');
  fmt::print(
      "The large building's shared export ({:.1f} MB) is **{:.0f}x** sooner than the peer's `generateBuilding`.\n\n",
      static_cast<double>(fs::file_size(scratch / "shared.glb")) / 1e6,
      peer / byName.at("`export --layout shared`").milliseconds);
  fmt::print("| Its merged export, of {:.0f} MB | `export` | Plain write | Ratio |\n|---|--:|--:|--:|\n",
             static_cast<double>(bytes.size()) / 1e6);
  const fs::path target = scratch / "again.glb";
  for (const bool isNew : {false, true}) {
    const auto prepare = [&] {
      if (isNew) fs::remove(target);
    };
    const double exporting =
        median([&] { run({ASHLAR_PROGRAM, "export", "-o", target, scratch / "building.json"}); }, prepare);
    const double writing = median([&] { std::ofstream(target, std::ios::binary) << bytes; }, prepare);
    fmt::print("| {} | {:.0f} | {:.0f} | **{:.1f}x** |\n", isNew ? "to a new file" : "over the last one", exporting,
               writing, exporting / writing);
  }
  fmt::print("\n");
}

}  // namespace

void run(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  if (words[0] != "node") posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
  pid_t process = 0;
  int status = posix_spawnp(&process, arguments[0], &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  if (status == 0) waitpid(process, &status, 0);
  if (status != 0) throw std::runtime_error(fmt::format("{} failed", fmt::join(words, " ")));
}

void benchCommands(std::span<const Building> buildings, double peerOnLarge, const fs::path& scratch) {
  std::vector<std::vector<std::pair<std::string, Cost>>> costs;
  for (const Building& building : buildings) {
    costs.push_back(costsOf(building.settings, scratch));
    if (building.name == "large") printExportGoals(costs.back(), peerOnLarge, scratch);
  }
  const auto placements = [](const Building& building) {
    return static_cast<double>(generatePlan(building.settings).placements.size());
  };
  fmt::print(
      "| Command | Default | Large | Huge | Huge, MB | Time and memory for {:.0f}x the placements "
      "|\n|---|--:|--:|--:|--:|--:|\n",
      placements(buildings.back()) / placements(buildings.front()));
  for (std::size_t i = 0; i < costs.front().size(); ++i) {
    const Cost small = costs.front()[i].second;
    const Cost huge = costs.back()[i].second;
    fmt::print("| {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.1f}x, {:.1f}x |\n", costs.front()[i].first,
               small.milliseconds, costs[1][i].second.milliseconds, huge.milliseconds, huge.megabytes,
               huge.milliseconds / small.milliseconds, huge.megabytes / small.megabytes);
  }
}

}  // namespace ashlar
