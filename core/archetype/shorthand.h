#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace ashlar {

/// A condition or an amount as the editor shows it: `shaft, crown`, or `min 1 every 3`.
std::string shorthandOf(const nlohmann::json& value);
nlohmann::json fromShorthand(std::string_view text);

}  // namespace ashlar
