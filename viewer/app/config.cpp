#include "viewer/app/config.h"

#include <nlohmann/json.hpp>

#include "core/io/files.h"

namespace ashlar {

namespace fs = std::filesystem;
using nlohmann::json;

fs::path configFolder() {
  const char* chosen = std::getenv("XDG_CONFIG_HOME");
  const char* home = std::getenv("HOME");
  // The XDG specification has relative paths ignored.
  if (chosen != nullptr && fs::path(chosen).is_absolute()) return fs::path(chosen) / "ashlar";
  return fs::path(home != nullptr ? home : "/") / ".config/ashlar";
}

void readConfig(const char* name, const std::function<void(JsonView)>& read) {
  const fs::path path = configFolder() / name;
  std::error_code ignored;
  if (fs::exists(path, ignored)) withPlace(path.string(), [&] { read(JsonDocument(readFile(path)).root()); });
}

void writeConfig(const char* name, const json& value) {
  createFolder(configFolder());
  writeText(configFolder() / name, value.dump(2, ' ', false, json::error_handler_t::replace));
}

}  // namespace ashlar
