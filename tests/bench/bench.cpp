// Times Ashlar and both peers in one run, and prints the Markdown of docs/speed.md.
// Usage: bench [library] [frames] [commands]; all by default.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

#include "core/check/check.h"
#include "core/debug/draw_list.h"
#include "core/grammar/generate.h"
#include "core/io/files.h"
#include "core/io/settings_json.h"
#include "core/mesh/compile.h"
#include "core/mesh/merge.h"
#include "core/settings/sample.h"
#include "tests/bench/timing.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNamedBuildings = 3;

std::vector<Building> buildings() {
  std::vector<Building> list{
      {"default", {}},
      {"large", {.widthBays = 15, .depthBays = 12, .floors = 30, .footprintStyle = FootprintStyle::Courtyard}},
      {"huge", {.widthBays = 30, .depthBays = 24, .floors = 100}}};
  for (int i = 1; i <= 5; ++i)
    list.push_back({fmt::format("random {}", i),
                    sampleSettings({}, settingRows(), Hash().withText("bench").with(i), SampleRange::Usual)});
  return list;
}

nlohmann::json timePeers(const fs::path& scratch) {
  nlohmann::ordered_json list;
  for (const Building& building : buildings()) list.push_back(toJson(building.settings));
  writeText(scratch / "settings.json", list.dump());
  run({"node", "--max-old-space-size=8192", fs::path(ASHLAR_SOURCE_DIR) / "tests/bench/peers.js",
       scratch / "settings.json", scratch / "peers.json"});
  return nlohmann::json::parse(readFile(scratch / "peers.json"));
}

double timeCopy(const SlotMeshes& merged) {
  SlotMeshes copy = merged;
  return median([&] {
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      std::ranges::copy(merged[slot].vertices, copy[slot].vertices.begin());
      std::ranges::copy(merged[slot].indices, copy[slot].indices.begin());
    }
  });
}

void timeLibrary(const Building& building, const nlohmann::json& peer, double skyscraperRate) {
  const Settings& settings = building.settings;
  Plan plan;
  Model model;
  SlotMeshes merged;
  const double planning = median([&] { plan = generatePlan(settings); });
  const double checking = median([&] { plan.findings = checkPlan(plan); });
  const double compiling = median([&] { compile(plan, model); });
  const double edit = median([&] { compile(checkedPlan(settings), model); });
  const double coldEdit = median([&] {
    Model fresh;
    compile(checkedPlan(settings), fresh);
  });
  const double toMerged = median([&] {
    compile(checkedPlan(settings), model);
    merge(model, merged);
  });
  const double rate = 1000 * static_cast<double>(model.triangleCount()) / toMerged;
  const double peerTime = peer["generate"];
  fmt::print(
      "| {} | {} | {} | {:.2f}, {:.2f}, {:.2f} | {:.2f} | {:.0f} | **{:.0f}x** | {:.0f}x | {:.0f} | **{:.1f}x** | "
      "{:.1f}x |\n",
      building.name, countText(model.triangleCount()), countText(peer["triangles"]), planning, checking, compiling,
      edit, peerTime, peerTime / edit, peerTime / coldEdit, rate / 1e6, rate / skyscraperRate,
      toMerged / timeCopy(merged));
}

void benchLibrary(const nlohmann::json& peers) {
  const double skyscraperRate = peers["skyscraperRate"];
  fmt::print(
      "| Building | Triangles | Peer's | Plan, check, compile | Edit | Peer | Sooner | In fresh memory | Merged, M "
      "triangles/s | Over Skyscraper | "
      "Over a copy |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  const std::vector<Building> all = buildings();
  double peerPlanning = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    timeLibrary(all[i], peers["towers"][i], skyscraperRate);
    if (i >= kNamedBuildings)
      peerPlanning += peers["towers"][i]["plan"].get<double>() / static_cast<double>(all.size() - kNamedBuildings);
  }
  constexpr int kSwept = 2000;
  const double sweeping = median([] { run({ASHLAR_PROGRAM, "sweep", "--count", std::to_string(kSwept)}); }) / kSwept;
  fmt::print(
      "\nSkyscraperGenerator's best rate is {:.1f} M triangles/s. `sweep` checks {:.0f} buildings a second, "
      "**{:.0f}x** the peer's `createBuildingPlan`.\n\n",
      skyscraperRate / 1e6, 1000 / sweeping, peerPlanning / sweeping);
}

void runBench(std::span<char*> parts) {
  const auto wants = [&](std::string_view part) { return parts.empty() || std::ranges::count(parts, part) > 0; };
  const fs::path scratch = fs::path(ASHLAR_PROGRAM).parent_path() / "bench-scratch";
  createFolder(scratch);
  fmt::print(stderr, "This takes several minutes. Times are in milliseconds.\n");
  const std::vector<Building> all = buildings();
  const nlohmann::json peers = wants("library") || wants("commands") ? timePeers(scratch) : nlohmann::json();
  if (wants("library")) benchLibrary(peers);
  if (wants("commands")) benchCommands(std::span(all).first(kNamedBuildings), peers["towers"][1]["generate"], scratch);
  if (wants("frames")) benchFrames(std::span(all).first(kNamedBuildings + 2));
  fs::remove_all(scratch);
}

}  // namespace
}  // namespace ashlar

int main(int argc, char** argv) try {
  ashlar::runBench(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
