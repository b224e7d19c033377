#include "viewer/scene/view_json.h"

#include <nlohmann/json.hpp>

namespace ashlar {
namespace {

constexpr double kFarthest = 1e6;

float number(JsonView json, double low = -kFarthest, double high = kFarthest) {
  return static_cast<float>(json.number(low, high));
}

}  // namespace

nlohmann::json toJson(const Camera& camera) {
  return {{"target", {camera.target.x, camera.target.y, camera.target.z}},
          {"distance", camera.distance},
          {"yaw", camera.yaw},
          {"pitch", camera.pitch},
          {"fieldOfView", camera.fieldOfView},
          {"orthographic", camera.orthographic}};
}

Camera readCamera(JsonView json) {
  const std::vector<JsonView> target = json["target"].items(3);
  if (target.size() != 3) json["target"].fail("needs three numbers");
  return {{number(target[0]), number(target[1]), number(target[2])},
          number(json["distance"], kTouching),
          number(json["yaw"]),
          number(json["pitch"], -90, 90),
          number(json["fieldOfView"], 1, 150),
          json["orthographic"].flag()};
}

nlohmann::json toJson(const View& view) {
  return {{"camera", toJson(view.camera)}, {"sun", view.sunBearing}, {"hour", view.hour},
          {"clouds", view.clouds},         {"grid", view.grid},      {"figure", view.figure}};
}

View readView(JsonView json) {
  return {.camera = readCamera(json["camera"]),
          .sunBearing = number(json["sun"]),
          .hour = number(json["hour"], kEarliestHour, kLatestHour),
          .clouds = number(json["clouds"], 0, 1),
          .grid = json["grid"].flag(),
          .figure = json["figure"].flag()};
}

}  // namespace ashlar
