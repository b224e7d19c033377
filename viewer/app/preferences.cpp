#include "viewer/app/preferences.h"

#include <nlohmann/json.hpp>

#include "viewer/app/config.h"
#include "viewer/scene/view_json.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRecent = 10;
constexpr int kLargestWindow = 16'384;

}  // namespace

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

}  // namespace ashlar
