#pragma once

#include <filesystem>
#include <functional>

#include "core/io/json.h"

namespace ashlar {

/// `$XDG_CONFIG_HOME/ashlar`, which is `~/.config/ashlar` by default.
std::filesystem::path configFolder();

/// Does nothing if that file is not there.
void readConfig(const char* name, const std::function<void(JsonView)>& read);
void writeConfig(const char* name, const nlohmann::json& value);

}  // namespace ashlar
