#pragma once

#include <cstdint>
#include <string_view>

namespace ashlar {

enum class Weight : std::uint8_t { Regular, Bold };

/// The UI typeface, as an OpenType file.
std::string_view fontBytes(Weight weight);

}  // namespace ashlar
