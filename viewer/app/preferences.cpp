#include "viewer/app/preferences.h"

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "viewer/scene/view_json.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr std::size_t kMostRecent = 10;
constexpr int kLargestWindow = 16'384;

template <class Read>
void readConfig(const char* name, const Read& read) {
  const fs::path path = configFolder() / name;
  std::error_code ignored;
  if (fs::exists(path, ignored)) withPlace(path.string(), [&] { read(JsonDocument(readFile(path)).root()); });
}

void writeConfig(const char* name, const json& value) {
  createFolder(configFolder());
  writeText(configFolder() / name, value.dump(2, ' ', false, json::error_handler_t::replace));
}

}  // namespace

fs::path configFolder() {
  const char* chosen = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  // The XDG specification has relative paths ignored.
  if (chosen != nullptr && fs::path(chosen).is_absolute()) return fs::path(chosen) / "ashlar";
  return fs::path(home != nullptr ? home : "/") / ".config/ashlar";
}

void Preferences::noteRecent(const fs::path& path) {
  const std::string whole = fs::absolute(path).lexically_normal().string();
  std::erase(recentFiles, whole);
  recentFiles.insert(recentFiles.begin(), whole);
  recentFiles.resize(std::min(recentFiles.size(), kMostRecent));
}

Preferences loadPreferences() {
  Preferences read;
  readConfig("viewer.json", [&](JsonView root) {
    const auto length = [&](const char* key) {
      return static_cast<float>(root[key].number(-kLargestWindow, kLargestWindow));
    };
    read.windowSize = {root["width"].whole(1, kLargestWindow), root["height"].whole(1, kLargestWindow)};
    read.layout = {length("left"), length("right"), length("drawerHeight"), root["tab"].text(), root["drawer"].text()};
    read.view = readView(root["view"]);
    read.viewed = root["viewed"].text();
    for (const JsonView file : root.itemsOf("recent", kMostRecent)) read.recentFiles.push_back(file.text());
  });
  return read;
}

void savePreferences(const Preferences& preferences) {
  const glm::ivec2 size = preferences.windowSize.value_or(glm::ivec2(1));
  const PanelLayout& layout = preferences.layout;
  writeConfig("viewer.json", {{"width", size.x},
                              {"height", size.y},
                              {"left", layout.leftWidth},
                              {"right", layout.rightWidth},
                              {"drawerHeight", layout.drawerHeight},
                              {"tab", layout.tab},
                              {"drawer", layout.drawer},
                              {"view", toJson(preferences.view.value_or(View{}))},
                              {"viewed", preferences.viewed},
                              {"recent", preferences.recentFiles}});
}

SavedCameras loadCameras() {
  SavedCameras cameras;
  readConfig("cameras.json", [&](JsonView root) {
    for (const auto& [name, camera] : root.members()) cameras.emplace(name, readCamera(camera));
  });
  return cameras;
}

void saveCamera(const std::string& name, const std::optional<Camera>& camera) {
  if (findName(kNames<NamedView>, name)) throw InputError("{} is a built-in view; choose another name", quote(name));
  json all = json::object();
  for (const auto& [other, saved] : loadCameras()) all[other] = toJson(saved);
  all.erase(name);
  if (camera) all[name] = toJson(*camera);
  writeConfig("cameras.json", all);
}

}  // namespace ashlar
