#include "viewer/app/saved_cameras.h"

#include <nlohmann/json.hpp>

#include "viewer/app/config.h"
#include "viewer/scene/view_json.h"

namespace ashlar {

using nlohmann::json;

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
