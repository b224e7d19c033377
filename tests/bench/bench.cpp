// Times each stage, and both peers, in one run. Prints the Markdown tables of docs/speed.md.
#include <fcntl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

#include "core/check/check.h"
#include "core/grammar/generate.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/mesh/compile.h"
#include "core/mesh/merge.h"
#include "core/settings/sample.h"
#include "viewer/app/stopwatch.h"
#include "viewer/render/headless.h"
#include "viewer/render/renderer.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

struct Building {
  std::string name;
  Settings settings;
};

std::vector<Building> buildings() {
  std::vector<Building> list{
      {"default", {}},
      {"large", {.widthBays = 15, .depthBays = 12, .floors = 30, .footprintStyle = FootprintStyle::Courtyard}},
      {"huge", {.widthBays = 30, .depthBays = 24, .floors = 100}}};
  for (int i = 1; i <= 5; ++i) {
    list.push_back({fmt::format("random {}", i),
                    sampleSettings({}, settingRows(), Hash().withText("bench").with(i), SampleRange::Usual)});
  }
  return list;
}

/// In milliseconds: the median of at least five runs and 0.3 s of them, after one to warm up.
template <class Work>
double median(const Work& work) {
  work();
  std::vector<double> times;
  for (const Stopwatch all; times.size() < 5 || all.elapsed() < Milliseconds(300);) {
    const Stopwatch one;
    work();
    times.push_back(one.elapsed().count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void run(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  if (words[0] == ASHLAR_PROGRAM) posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
  pid_t process = 0;
  int status = posix_spawnp(&process, arguments[0], &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  if (status == 0) waitpid(process, &status, 0);
  if (status != 0) throw std::runtime_error(words[0] + " failed");
}

nlohmann::json timePeers(const fs::path& scratch) {
  nlohmann::ordered_json list;
  for (const Building& building : buildings()) list.push_back(toJson(building.settings));
  std::ofstream(scratch / "settings.json") << list;
  run({"node", "--max-old-space-size=8192", fs::path(ASHLAR_SOURCE_DIR) / "tests/bench/peers.js",
       scratch / "settings.json", scratch / "peers.json"});
  return nlohmann::json::parse(std::ifstream(scratch / "peers.json"));
}

struct Tables {
  std::string stages =
      "| Building | Placements | Triangles | Plan | Check | Compile | Merge | Moving frame | Edit to frame "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n";
  std::string ratios =
      "| Building | Edit | Peer | Peer's triangles | Sooner | In fresh memory | Merged, M triangles/s | Over "
      "Skyscraper |\n|---|--:|--:|--:|--:|--:|--:|--:|\n";
  std::string commands =
      "| Building | `check` | `plan` | `export` | GLB, MB | Plain write | `shot` | `check --mesh` "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n";
};

std::pair<double, double> timeFrames(const Settings& settings) {
  Scene scene;
  scene.showPlan(generatePlan(settings), {});
  View view{.size = {1280, 720}};
  view.lookFrom(NamedView::Iso, scene.outline);
  Renderer renderer;
  const auto draw = [&] {
    view.camera.orbit({1, 0});
    renderer.draft(scene, view);
    glFinish();
  };
  const double moving = median(draw);
  return {moving, median([&] {
            scene.showPlan(checkedPlan(settings), {});
            draw();
          })};
}

void timeLibrary(const Building& building, const nlohmann::json& peer, double skyscraperRate, Tables& tables) {
  const Settings& settings = building.settings;
  Plan plan;
  Model model;
  SlotMeshes merged;
  const double planning = median([&] { plan = generatePlan(settings); });
  const double checking = median([&] { plan.findings = checkPlan(plan); });
  const double compiling = median([&] { compile(plan, model); });
  const double merging = median([&] { merge(model, merged); });
  const double edit = median([&] { compile(checkedPlan(settings), model); });
  const double coldEdit = median([&] {
    Model fresh;
    compile(checkedPlan(settings), fresh);
  });
  const double toMerged = median([&] {
    compile(checkedPlan(settings), model);
    merge(model, merged);
  });
  const auto [moving, editToFrame] = timeFrames(settings);

  const double rate = 1000 * static_cast<double>(model.triangleCount()) / toMerged;
  const double peerTime = peer["generate"];
  tables.stages += fmt::format("| {} | {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.0f} | {:.0f} |\n",
                               building.name, countText(plan.placements.size()), countText(model.triangleCount()),
                               planning, checking, compiling, merging, moving, editToFrame);
  tables.ratios += fmt::format("| {} | {:.2f} | {:.0f} | {} | **{:.0f}x** | {:.0f}x | {:.0f} | **{:.1f}x** |\n",
                               building.name, edit, peerTime, countText(peer["triangles"]), peerTime / edit,
                               peerTime / coldEdit, rate / 1e6, rate / skyscraperRate);
}

void timeCommands(const Building& building, const fs::path& scratch, Tables& tables) {
  const fs::path file = scratch / "building.json";
  std::ofstream(file) << settingsText(building.settings);
  const auto command = [&](std::vector<std::string> words) {
    words.insert(words.begin(), ASHLAR_PROGRAM);
    words.push_back(file);
    return median([&] { run(words); });
  };
  const double exporting = command({"export", "-o", scratch / "out.glb"});
  const std::string bytes(fs::file_size(scratch / "out.glb"), 'x');
  const double writing = median([&] { writeFile(scratch / "plain", [&](std::ostream& output) { output << bytes; }); });
  tables.commands +=
      fmt::format("| {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} |\n", building.name,
                  command({"check"}), command({"plan"}), exporting, static_cast<double>(bytes.size()) / 1e6, writing,
                  command({"shot", "--size", "1280x720", "-o", scratch / "out.png"}), command({"check", "--mesh"}));
}

void runBench(const fs::path& scratch) {
  fs::create_directories(scratch);
  fmt::print(stderr, "Timing the peers, and then Ashlar. This takes a few minutes.\n");
  const nlohmann::json peers = timePeers(scratch);
  const double skyscraperRate = peers["skyscraperRate"];
  const HeadlessContext context;
  Tables tables;
  std::size_t number = 0;
  for (const Building& building : buildings()) {
    timeLibrary(building, peers["towers"][number], skyscraperRate, tables);
    if (number++ < 3) timeCommands(building, scratch, tables);
  }
  constexpr int kSwept = 2000;
  const double sweeping = median([] { run({ASHLAR_PROGRAM, "sweep", "--count", std::to_string(kSwept)}); });
  double peerPlanning = 0;
  for (std::size_t i = 3; i < number; ++i)
    peerPlanning += peers["towers"][i]["plan"].get<double>() / static_cast<double>(number - 3);

  fmt::print("Times are medians, in milliseconds. Frames are drawn by {}.\n\n{}\n{}\n{}\n",
             reinterpret_cast<const char*>(glGetString(GL_RENDERER)), tables.ratios, tables.stages, tables.commands);
  fmt::print(
      "SkyscraperGenerator's best rate is {:.1f} M triangles/s. `sweep` checks {:.0f} buildings a second; the peer "
      "plans {:.0f}.\n",
      skyscraperRate / 1e6, 1000 * kSwept / sweeping, 1000 / peerPlanning);
  fs::remove_all(scratch);
}

}  // namespace
}  // namespace ashlar

int main() try {
  ashlar::runBench(std::filesystem::path(ASHLAR_PROGRAM).parent_path() / "bench-scratch");
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
