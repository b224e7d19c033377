#pragma once

#include "core/debug/layers.h"
#include "core/io/json.h"
#include "viewer/scene/view.h"

namespace ashlar {

nlohmann::json toJson(const Camera& camera);
Camera readCamera(JsonView json);

nlohmann::json toJson(const View& view);
View readView(JsonView json);

}  // namespace ashlar
