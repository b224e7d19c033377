#pragma once

#include <map>
#include <optional>
#include <string>

#include "viewer/scene/camera.h"

namespace ashlar {

using SavedCameras = std::map<std::string, Camera>;
SavedCameras loadCameras();
/// Stores one, or with nothing forgets it. The file is read afresh, since another window may have added to it.
void saveCamera(const std::string& name, const std::optional<Camera>& camera);

}  // namespace ashlar
